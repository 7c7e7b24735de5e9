// The ways that text leaves the page, and comes in. None of them is a request to a server.
import { CodeError, LIMITS } from '../../homework/code.js';
import type { Wording } from '../../locales/translator.js';
import { copyText } from '../lesson/files.js';
import type { SchoolView } from './view.js';

/** Tells whether it worked. */
export function copy({ words, tell }: SchoolView, text: string, done: Wording): boolean {
  const isCopied = copyText(text);
  tell(isCopied ? done : words.word('cannotCopy'));
  return isCopied;
}

/** A file that is too large is refused before it is read. */
async function bytesOf(file: File, most: number): Promise<ArrayBuffer> {
  if (file.size > most) throw new CodeError('too-long');
  // A folder can be dropped, and a file can vanish after it is chosen.
  return file.arrayBuffer().catch(() => Promise.reject(new CodeError('damaged')));
}

/** For codes, which are plain letters and have a checksum, so a wrong guess at the encoding does no harm. */
export async function textOfFile(file: File, mostBytes = LIMITS.text): Promise<string> {
  return new TextDecoder().decode(await bytesOf(file, mostBytes));
}

/** For problems, where a misread sign would make another sum. There is no text if the file is anything but UTF-8. */
export async function utf8OfFile(file: File, mostBytes: number): Promise<string | undefined> {
  const text = await textOfFile(file, mostBytes);
  // Bad bytes become U+FFFD. UTF-16 has zeros, and ISO-2022-JP has escapes.
  return ['\ufffd', '\0', '\x1b'].some((sign) => text.includes(sign)) ? undefined : text;
}

/**
 * A page that holds the whole school and opens on one homework, for where there is no address to link to.
 * There is none where the school is a part of someone's own bundle.
 */
export async function pageFor(code: string, lang: string): Promise<string | undefined> {
  const script = document.querySelector<HTMLScriptElement>(
    'script#suan-pan-school, script[src$="school.js"]',
  );
  const source = script?.src ? await fetchText(script.src) : script?.textContent;
  if (!source) return undefined;
  return `<!doctype html>
<html lang="${lang.replace(/[^\w-]/g, '')}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>算盘</title>
<body style="margin: 0; font-family: system-ui, sans-serif">
<suan-pan-school></suan-pan-school>
<script>if (!location.hash) history.replaceState(null, '', '#${code}');\x3c/script>
<script type="module" id="suan-pan-school">${source.replace(/<(?=\/script|!--)/gi, '\\x3c')}\x3c/script>`;
}

async function fetchText(url: string): Promise<string | undefined> {
  try {
    const response = await fetch(url);
    return response.ok ? await response.text() : undefined;
  } catch {
    return undefined;
  }
}
