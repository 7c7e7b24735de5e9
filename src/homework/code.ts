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

const MESSAGES: Record<CodeTrouble, string> = {
  missing: 'There is no homework in this text.',
  damaged: 'The code has been cut or changed.',
  newer: 'The code is from a later version.',
  'too-long': `The text is too long: the most is ${LIMITS.text} characters, with ${LIMITS.codes} codes of ${LIMITS.code}.`,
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
}

export async function pack(kind: CodeKind, data: unknown): Promise<string> {
  const bytes = new TextEncoder().encode(JSON.stringify(data));
  const packed = await new Response(
    new Blob([bytes]).stream().pipeThrough(new CompressionStream('deflate-raw')),
  ).arrayBuffer();
  const [mark, body] = [`sPn${kind}${VERSION}`, toLetters(new Uint8Array(packed))];
  const code = `${mark}${checksumOf(mark + body)}${body}zqPn${kind}`;
  if (bytes.length > LIMITS.unpacked || code.length > LIMITS.code) throw new CodeError('too-long');
  return code;
}

/** The data of a code that `findCodes()` gave. */
export async function unpack(code: string): Promise<unknown> {
  if (code.charAt(MARK_LENGTH - 1) !== VERSION) throw new CodeError('newer');
  const bytes = fromLetters(code.slice(MARK_LENGTH + CHECKSUM_LENGTH, -MARK_LENGTH));
  let size = 0;
  // A few thousand characters can unpack to many megabytes, so it is stopped on the way.
  const limited = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, output) =>
      (size += chunk.length) > LIMITS.unpacked ? output.error() : output.enqueue(chunk),
  });
  try {
    return await new Response(
      new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate-raw')).pipeThrough(limited),
    ).json();
  } catch {
    throw new CodeError(size > LIMITS.unpacked ? 'too-long' : 'damaged');
  }
}

/** Every code in a text, in order. Messengers break lines, quote them and escape spaces, so only letters and digits count. */
export function findCodes(text: string): Found[] {
  if (text.length > LIMITS.text) throw new CodeError('too-long');
  const letters = text.normalize('NFKC').replace(/%[\dA-F]{2}|[^\dA-Z]/gi, '');
  const found: Found[] = [];
  let open: { kind: CodeKind; index: number } | undefined;
  for (const { 1: opens, 3: closes, index } of letters.matchAll(MARKS)) {
    const code = open && closes === open.kind ? letters.slice(open.index, index + MARK_LENGTH) : undefined;
    if (open)
      found.push({ kind: closes === 'A' ? 'A' : open.kind, code: code && isWhole(code) ? code : undefined });
    else if (closes) found.push({ kind: closes as CodeKind });
    open = opens ? { kind: opens as CodeKind, index } : undefined;
    if (found.length > LIMITS.codes) throw new CodeError('too-long');
  }
  return open ? [...found, { kind: open.kind }] : found;
}

/** A short name for a code, or for any text. */
export function checksumOf(text: string): string {
  // FNV-1a. The platform's digests are missing on a page that is served over plain HTTP.
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return write(BigInt(hash >>> 0), CHECKSUM_LENGTH);
}

function isWhole(code: string): boolean {
  const bodyStart = MARK_LENGTH + CHECKSUM_LENGTH;
  const checked = code.slice(0, MARK_LENGTH) + code.slice(bodyStart, -MARK_LENGTH);
  return code.length <= LIMITS.code && code.slice(MARK_LENGTH, bodyStart) === checksumOf(checked);
}

function toLetters(bytes: Uint8Array): string {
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
    for (let index = length - 1; index >= 0; index--)
      bytes.push(Number((number >> BigInt(8 * index)) & 255n));
  }
  return Uint8Array.from(bytes);
}

function write(number: bigint, length: number): string {
  let letters = '';
  for (let rest = number; letters.length < length; rest /= 62n)
    letters = ALPHABET.charAt(Number(rest % 62n)) + letters;
  return letters;
}
