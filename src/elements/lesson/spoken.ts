// Numbers as a voice should be given them.
import { drillMessages, type DrillMessages } from '../../locales/drill.js';
import { plural } from '../../locales/helpers.js';
import { readTag } from '../../locales/tags.js';

/** The Chinese words for powers of ten, the greatest first. */
const CHINESE_UNITS = [
  { zeros: 8, 'zh-Hans': '亿', 'zh-Hant': '億' },
  { zeros: 4, 'zh-Hans': '万', 'zh-Hant': '萬' },
  { zeros: 3, 'zh-Hans': '千', 'zh-Hant': '千' },
  { zeros: 2, 'zh-Hans': '百', 'zh-Hant': '百' },
  { zeros: 1, 'zh-Hans': '十', 'zh-Hant': '十' },
];

/**
 * Powers of ten that are given as words, the greatest first. From digits alone, eSpeak counts Japanese in thousands,
 * calls one Russian million a thousand, and reads the longest numbers digit by digit.
 */
const LARGE_UNITS: Partial<Record<string, { zeros: number; forms: Parameters<typeof plural>[2] }[]>> = {
  ja: [
    { zeros: 12, forms: { other: 'ちょう' } },
    { zeros: 8, forms: { other: 'おく' } },
    { zeros: 4, forms: { other: 'まん' } },
  ],
  ru: [
    { zeros: 12, forms: { one: 'триллион', few: 'триллиона', other: 'триллионов' } },
    { zeros: 9, forms: { one: 'миллиард', few: 'миллиарда', other: 'миллиардов' } },
    { zeros: 6, forms: { one: 'миллион', few: 'миллиона', other: 'миллионов' } },
  ],
  es: [{ zeros: 12, forms: { one: 'billón', other: 'billones' } }],
};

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
  const [integer = '', fraction] = text.split('.');
  const whole = spokenWhole(integer, lang);
  if (!fraction) return whole;
  const words = drillMessages.in(lang);
  const mark = words.decimalMark === ',' ? 'callComma' : 'callPoint';
  if (!canSay(mark, lang)) return `${whole}${words.decimalMark}${fraction}`;
  const names = canSay('callDigits', lang) ? words.say('callDigits').split(' ') : [];
  const digits = [...fraction].map((digit) => names[Number(digit)] ?? digit);
  return [whole, words.say(mark), ...digits].join(' ');
}

/** Chinese is spelled out, because eSpeak reads the digits 105 as 一百五, which means 150. */
function spokenWhole(digits: string, lang: string): string {
  const id = readTag(lang)?.ids.at(-1) ?? '';
  if (id === 'zh-Hans' || id === 'zh-Hant') return inChinese(digits, id).replace(/^一十/, '十');
  const unit = LARGE_UNITS[id.split('-')[0] as string]?.find(({ zeros }) => digits.length > zeros);
  if (!unit) return digits;
  const [head, rest] = [digits.slice(0, -unit.zeros), digits.slice(-unit.zeros).replace(/^0+/, '')];
  return `${head} ${plural(lang, Number(head), unit.forms)} ${spokenWhole(rest, lang)}`.trim();
}

function inChinese(digits: string, script: 'zh-Hans' | 'zh-Hant'): string {
  const unit = CHINESE_UNITS.find(({ zeros }) => digits.length > zeros);
  if (!unit) return '零一二三四五六七八九'.charAt(Number(digits));
  const head = inChinese(digits.slice(0, -unit.zeros), script) + unit[script];
  const rest = digits.slice(-unit.zeros).replace(/^0+/, '');
  if (!rest) return head;
  return head + (rest.length < unit.zeros ? '零' : '') + inChinese(rest, script);
}
