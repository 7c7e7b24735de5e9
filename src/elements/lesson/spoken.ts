// Numbers as a voice should be given them.
import { drillMessages, type DrillMessages } from '../../locales/drill.js';
import { readTag } from '../../locales/tags.js';

/** The language that a page is read aloud in: its own, region and all, if there are words for it. */
export function spokenLang(page: string): string {
  const spoken = drillMessages.in(page).langOf('callRow');
  const locale = readTag(page);
  const isSpoken = locale?.ids.some((id) => id === spoken || id === readTag(spoken)?.ids[0]);
  return locale && isSpoken ? locale.tag : spoken;
}

/** Whether a voice of the language can say a message. A partial translation may leave it in English. */
export function canSay(key: keyof DrillMessages, lang: string): boolean {
  const words = drillMessages.in(lang);
  const languageOf = (tag: string): string | undefined => readTag(tag)?.ids.at(-1);
  return languageOf(words.langOf(key)) === languageOf(words.langOf('callRow'));
}

/**
 * Unsigned decimal text, such as `12005.25`, as in "12005 point two five". Voices disagree about every mark:
 * they read Russian `12 005` as two numbers and Mexican `12,500` as a decimal, and drop the point of Mandarin `12.5`.
 */
export function spokenNumber(text: string, lang: string): string {
  const [whole, fraction] = text.split('.');
  if (!fraction) return text;
  const words = drillMessages.in(lang);
  if (!canSay('callPoint', lang)) return `${whole}${words.decimalMark}${fraction}`;
  const names = canSay('callDigits', lang) ? words.say('callDigits').split(' ') : [];
  const digits = [...fraction].map((digit) => names[Number(digit)] ?? digit);
  return [whole, words.say('callPoint'), ...digits].join(' ');
}
