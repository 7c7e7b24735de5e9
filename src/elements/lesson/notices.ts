import { html, type TemplateResult } from 'lit';
import type { Mistake } from '../../lists/mistake.js';
import { wordDoubt, wordMistakes } from '../../explain/mistakes.js';
import { sheetMessages } from '../../locales/sheets.js';
import type { Wording } from '../../locales/translator.js';
import type { Base } from '../../model/settings.js';
import type { Settings } from '../shared/settings.js';
import { withLang } from './text.js';

/**
 * One paragraph for each thing that is wrong, because a teacher does not read the console. The `complaints` about
 * attributes are in English, so each follows a sentence in the page's language.
 */
export function noticeLines(
  complaints: readonly string[],
  others: readonly Wording[],
  lang: string,
): TemplateResult[] {
  const lines = [
    ...complaints.map((text) => [sheetMessages.in(lang).word('badOptions'), { text, lang: 'en' }]),
    ...others.map((line) => [line]),
  ];
  return lines.map((line) => html`<p class="problem">${line.map((each) => html`${withLang(each)} `)}</p>`);
}

/** What a teacher is told about an element's `problems`. */
export function listNotices(
  { problems, base }: { readonly problems: string; readonly base: Base },
  settings: Settings,
  mistakes: readonly Mistake[],
  lang: string,
): Wording[] {
  // A page that says `decimal-comma="false"` has made its choice too.
  const isSettled = base === 'hex' || settings.isGiven('decimal-comma');
  return [...(isSettled ? [] : wordDoubt(problems, lang)), ...wordMistakes(mistakes, lang)];
}
