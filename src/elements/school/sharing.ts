// The ways that text leaves the page, and comes in. None of them is a request to a server.
import { CodeError, LIMITS } from '../../homework/code.js';
import type { Wording } from '../../locales/translator.js';
import { copyText } from '../lesson/files.js';
import type { SchoolView } from './view.js';

export function copy({ words, tell }: SchoolView, text: string, done: Wording): void {
  tell(copyText(text) ? done : words.word('cannotCopy'));
}

/** A file that is too large is refused before it is read. */
export async function textOfFile(file: File, mostBytes = LIMITS.text): Promise<string> {
  if (file.size > mostBytes) throw new CodeError('too-long');
  return file.text();
}

/**
 * A page that holds the whole school and opens on one homework, for where there is no address to link to.
 * There is none where the school is a part of someone's own bundle.
 */
export async function pageFor(code: string, lang: string): Promise<string | undefined> {
  const script = document.querySelector<HTMLScriptElement>(
    'script#suan-pan-school, script[src$="school.js"]',
  );
  const source = script?.src ? await (await fetch(script.src)).text() : script?.textContent;
  if (!source) return undefined;
  return `<!doctype html>
<html lang="${lang.replace(/[^\w-]/g, '')}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>算盘</title>
<body style="margin: 0; font-family: system-ui, sans-serif">
<suan-pan-school></suan-pan-school>
<script>if (!location.hash) history.replaceState(null, '', '#${code}');<\/script>
<script type="module" id="suan-pan-school">${source.replace(/<(?=\/script|!--)/gi, '\\x3c')}<\/script>`;
}
