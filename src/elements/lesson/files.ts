// Text that leaves the page as a file or on the clipboard, and the cells of a spreadsheet.
import { toAscii } from '../../model/parse.js';

/** Some spreadsheets will not open a file that has the unseen marks of right-to-left text. */
const DIRECTION_MARKS = /\p{Bidi_Control}/gu;

const TYPES = { csv: 'text/csv', txt: 'text/plain', html: 'text/html' };

export function saveFile(name: string, extension: keyof typeof TYPES, text: string): void {
  const link = document.createElement('a');
  link.download = `${name
    .replace(DIRECTION_MARKS, '')
    .replace(/[\s\\/:*?"<>|]+/g, ' ')
    .trim()}.${extension}`;
  link.href = URL.createObjectURL(new Blob([text], { type: `${TYPES[extension]};charset=utf-8` }));
  link.click();
}

/** Where the language has a decimal comma, semicolons part the cells. */
export function saveCsv(name: string, rows: readonly (readonly string[])[], decimalMark: string): void {
  const quote = (cell: string): string => (/[",;\s]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  const lines = rows.map((row) => `${row.map(quote).join(decimalMark === ',' ? ';' : ',')}\r\n`);
  // Excel takes a file for UTF-8 only if it starts with a byte order mark.
  saveFile(name, 'csv', `\ufeff${lines.join('')}`);
}

/** Tells whether it worked. The Clipboard API would be refused in a sandboxed frame, and over plain HTTP. */
export function copyText(text: string): boolean {
  const handleCopy = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener('copy', handleCopy, true);
  const isCopied = document.execCommand('copy');
  removeEventListener('copy', handleCopy, true);
  return isCopied;
}

/** An apostrophe keeps a spreadsheet from taking the text for a formula. */
export function textCell(words: string): string {
  const plain = words.replace(DIRECTION_MARKS, '').replace(/[\t\r\n]+/g, ' ');
  return /^\s*[=+\-@]/.test(toAscii(plain)) ? `'${plain}` : plain;
}

/** The same for what a person typed. A title or a seed such as 3/4 or 007 would open as a date or a number. */
export function typedCell(words: string): string {
  return textCell(words).replace(/^(?=[\p{Nd}.,(])/u, "'");
}

/** A time by this device's own clock, as in 2026-12-29 10:15. */
export function dateOf(time: number | string): string {
  const date = new Date(time);
  const local = new Date(date.getTime() - 60_000 * date.getTimezoneOffset());
  return local.toISOString().slice(0, 16).replace('T', ' ');
}
