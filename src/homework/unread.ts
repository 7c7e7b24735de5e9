// What is left of a chat once the hand-ins that could be read are taken out. It shows whose the others are.
import { findCodes, lettersOf } from './code.js';

const countHandIns = (text: string): number => findCodes(text).filter(({ kind }) => kind === 'A').length;

/** A message starts with a line such as “Week 1 · Mei”. */
const isHeading = (line: string): boolean => line.includes(' · ');

/** `read` has the codes that were read. Where the `damaged` ones cannot be parted from those, it gives the whole text. */
export function unreadIn(text: string, read: readonly string[], damaged: number): string {
  if (read.length === 0) return text;
  const rest = linesBetween(text.split('\n'), read)
    .map((lines) => withoutChatter(lines).join('\n'))
    .filter((piece) => countHandIns(piece) > 0)
    .join('\n')
    .trim();
  return countHandIns(rest) === damaged ? rest : text;
}

/** The runs of lines that hold no part of these codes. A messenger may have broken a code over several. */
function linesBetween(lines: readonly string[], codes: readonly string[]): string[][] {
  const letters = lines.map(lettersOf);
  const all = letters.join('');
  const isRead = new Uint8Array(all.length);
  for (const code of codes)
    for (let at = all.indexOf(code); at >= 0; at = all.indexOf(code, at + code.length))
      isRead.fill(1, at, at + code.length);

  const runs: string[][] = [[]];
  let start = 0;
  for (const [index, { length }] of letters.entries()) {
    if (isRead.subarray(start, start + length).includes(1)) runs.push([]);
    else runs.at(-1)?.push(lines[index] as string);
    start += length;
  }
  return runs;
}

/** Drops what comes before the first message, and the heading of the next one, which was read. */
function withoutChatter(lines: readonly string[]): readonly string[] {
  const [first, last] = [lines.findIndex(isHeading), lines.findLastIndex(isHeading)];
  if (first < 0) return lines;
  const isSpare = (part: readonly string[]): boolean => countHandIns(part.join('\n')) === 0;
  return lines.slice(
    isSpare(lines.slice(0, first)) ? first : 0,
    isSpare(lines.slice(last)) ? last : undefined,
  );
}
