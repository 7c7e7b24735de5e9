// Data as a run of letters and digits that survives a messenger: a mark, a checksum, the packed data, and an end mark.
// Every later version must keep this frame, so that an earlier release can tell a newer code from a damaged one.
import { AbacusError } from '../model/error.js';

/** `H` is a homework, and `A` a pupil's answers. */
export type CodeKind = 'H' | 'A';

export type CodeTrouble = 'missing' | 'damaged' | 'newer' | 'too-long';

const VERSION = '1';

export const LIMITS = { text: 10_000_000, codes: 5000, code: 40_000, unpacked: 200_000 };

const ALPHABET = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** 32 bytes fit in 43 of those characters with almost nothing to spare. */
const BLOCK = { bytes: 32, characters: 43 };
const CHECKSUM_LENGTH = 6;

/** No language spells anything like these, even with its spaces taken out. */
const MARKS = /sPn([HA])(\d)|zqPn([HA])/g;
const MARK_LENGTH = 5;
const BODY_START = MARK_LENGTH + CHECKSUM_LENGTH;

/** What a link or an e-mail's HTML makes of a break or a quote mark. These have letters and digits of their own. */
const ESCAPES = /%(?:25){0,3}[\dA-F]{2}|<w?br ?\/?>|&(?:gt|nbsp|shy|#x?[\dA-F]{1,6});/gi;

/** A browser unpacks each piece that it is given in one go, and a piece can grow a thousandfold. */
const PIECE_BYTES = 1024;

const MESSAGES: Record<CodeTrouble, string> = {
  missing: 'There is no homework in this text.',
  damaged: 'The code has been cut or changed.',
  newer: 'The code is from a later version.',
  'too-long': 'This is too much to read at once. Give it in smaller parts.',
};

/** A refusal that a pupil or a teacher may see, so it says which kind it is. */
export class CodeError extends AbacusError {
  constructor(readonly trouble: CodeTrouble) {
    super(trouble === 'too-long' ? 'too-long' : 'bad-code', '', MESSAGES[trouble]);
  }
}

/** A code that was found in a text. One that is cut or changed has no `code`. */
export interface Found {
  readonly kind: CodeKind;
  readonly code?: string;
  /** Its mark and the start of its checksum, or nothing if those were cut off. */
  readonly start?: string;
}

export async function pack(kind: CodeKind, data: unknown): Promise<string> {
  // About one hand-in in 40,000 spells a mark by chance. A space in front gives the same data in other letters.
  for (let json = JSON.stringify(data); ; json = ` ${json}`) {
    const bytes = new TextEncoder().encode(json);
    if (bytes.length > LIMITS.unpacked) throw new CodeError('too-long');
    const packed = new Blob([bytes]).stream().pipeThrough(new CompressionStream('deflate-raw'));
    const body = toLetters(new Uint8Array(await new Response(packed).arrayBuffer()));
    const mark = `sPn${kind}${VERSION}`;
    const code = `${mark}${checksumOf(mark + body)}${body}zqPn${kind}`;
    if (code.length > LIMITS.code) throw new CodeError('too-long');
    if (code.match(MARKS)?.length === 2) return code;
  }
}

/** The data of a code that `findCodes()` gave. `onBytes` hears the size of each piece as it is unpacked. */
export async function unpack(code: string, onBytes?: (count: number) => void): Promise<unknown> {
  if (code.charAt(MARK_LENGTH - 1) !== VERSION) throw new CodeError('newer');
  const bytes = fromLetters(code.slice(BODY_START, -MARK_LENGTH));
  const { readable, writable } = new DecompressionStream('deflate-raw');
  // Whatever stops the writing also stops the reading, where it is reported.
  writeInPieces(bytes, writable.getWriter()).catch(() => {});

  const reader = readable.getReader();
  const decoder = new TextDecoder();
  let json = '';
  let size = 0;
  try {
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      size += piece.value.length;
      onBytes?.(piece.value.length);
      if (size > LIMITS.unpacked) {
        await reader.cancel();
        throw new CodeError('too-long');
      }
      json += decoder.decode(piece.value, { stream: true });
    }
    return JSON.parse(json);
  } catch {
    throw new CodeError(size > LIMITS.unpacked ? 'too-long' : 'damaged');
  }
}

async function writeInPieces(
  bytes: Uint8Array<ArrayBuffer>,
  writer: WritableStreamDefaultWriter<BufferSource>,
): Promise<void> {
  for (let start = 0; start < bytes.length; start += PIECE_BYTES)
    await writer.write(bytes.subarray(start, start + PIECE_BYTES));
  await writer.close();
}

/** Every code in a text, in order. A whole one is given once, however often it is quoted. */
export function findCodes(text: string): Found[] {
  if (text.length > LIMITS.text) throw new CodeError('too-long');
  const letters = lettersOf(text);
  const found: Found[] = [];
  const seen = new Set<string>();
  const add = (each: Found): void => {
    if (each.code && seen.has(each.code)) return;
    if (each.code) seen.add(each.code);
    if (found.push(each) > LIMITS.codes) throw new CodeError('too-long');
  };

  let open: { kind: CodeKind; start: string; index: number } | undefined;
  for (const { 1: opens, 3: closes, index } of letters.matchAll(MARKS)) {
    if (open) {
      const { kind, start } = open;
      const code = letters.slice(open.index, index + MARK_LENGTH);
      // Where the two marks disagree, it may have been a hand-in, and the teacher must hear of that.
      add(
        closes === kind && isWhole(code)
          ? { kind, start, code }
          : { kind: closes === 'A' ? 'A' : kind, start },
      );
    } else if (closes) {
      add({ kind: closes as CodeKind });
    }
    const start = letters.slice(index, index + MARK_LENGTH + CHECKSUM_LENGTH / 2);
    open = opens ? { kind: opens as CodeKind, start, index } : undefined;
  }
  if (open) add({ kind: open.kind, start: open.start });
  return found;
}

/** Messengers break lines, quote them and escape spaces, so only letters and digits count. They may be full-width. */
export function lettersOf(text: string): string {
  return text
    .replace(ESCAPES, '')
    .replace(/[^\dA-Za-z０-９Ａ-Ｚａ-ｚ]+/g, '')
    .normalize('NFKC');
}

/** It finds accidents, and is no defence against someone who means to change a code. */
export function checksumOf(text: string): string {
  // FNV-1a, which never misses a single changed character.
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return write(BigInt(hash >>> 0), CHECKSUM_LENGTH);
}

function isWhole(code: string): boolean {
  const checked = code.slice(0, MARK_LENGTH) + code.slice(BODY_START, -MARK_LENGTH);
  return code.length <= LIMITS.code && code.slice(MARK_LENGTH, BODY_START) === checksumOf(checked);
}

export function toLetters(bytes: Uint8Array): string {
  let letters = '';
  for (let start = 0; start < bytes.length; start += BLOCK.bytes) {
    const block = bytes.subarray(start, start + BLOCK.bytes);
    const number = block.reduce((sum, byte) => sum * 256n + BigInt(byte), 0n);
    letters += write(number, Math.ceil((block.length * BLOCK.characters) / BLOCK.bytes));
  }
  return letters;
}

function fromLetters(letters: string): Uint8Array<ArrayBuffer> {
  const bytes: number[] = [];
  for (let start = 0; start < letters.length; start += BLOCK.characters) {
    const block = [...letters.slice(start, start + BLOCK.characters)];
    const number = block.reduce((sum, letter) => sum * 62n + BigInt(ALPHABET.indexOf(letter)), 0n);
    const length = Math.floor((block.length * BLOCK.bytes) / BLOCK.characters);
    const hex = number.toString(16).padStart(2 * length, '0');
    for (let index = 0; index < length; index++)
      bytes.push(parseInt(hex.slice(2 * index, 2 * index + 2), 16));
  }
  return Uint8Array.from(bytes);
}

function write(number: bigint, length: number): string {
  let letters = '';
  for (let rest = number; letters.length < length; rest /= 62n)
    letters = ALPHABET.charAt(Number(rest % 62n)) + letters;
  return letters;
}
