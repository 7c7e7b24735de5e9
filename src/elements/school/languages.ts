import { readTag } from '../../locales/tags.js';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { drillMessages } from '../../locales/drill.js';
import type { FrameType } from '../../model/frame-types.js';
import type { SchoolView } from './view.js';
import { valueOf } from './widgets.js';

/** Each in its own words, so that a reader can find it from any other. */
export const LANGUAGES: readonly (readonly [tag: string, name: string])[] = [
  ['en', 'English'],
  ['zh-Hans', '简体中文'],
  ['zh-Hant', '繁體中文'],
  ['ja', '日本語'],
  ['ko', '한국어'],
  ['es', 'Español'],
  ['ru', 'Русский'],
  ['ar', 'العربية'],
];

/** The language whose words are used for a tag, such as `es` for `es-MX`. Most tags have none. */
function languageOf(tag: string): string | undefined {
  const { lang } = drillMessages.in(tag);
  return lang !== 'en' || /^en\b/i.test(tag) ? lang : undefined;
}

/** The first of the browser's languages that there are words for. */
export function browserLanguage(): string {
  return navigator.languages.find(languageOf) ?? readTag(navigator.language)?.tag ?? 'en';
}

/** The list has no regions, but they decide how numbers are written: 1.5 in Mexico is 1,5 in Spain. */
export function withRegion(lang: string, pageLang: string): string {
  return [pageLang, ...navigator.languages].find((tag) => languageOf(tag) === lang) ?? lang;
}

/** A globe, which needs no reading. The list lies unseen over it. */
export function languageChooser({ words, lang, change }: SchoolView): TemplateResult {
  const chosen = languageOf(lang) ?? 'en';
  const choose = (event: Event): void =>
    change((school) => ({ ...school, family: { ...school.family, lang: valueOf(event) } }));
  // A page may have registered a language of its own.
  const choices = LANGUAGES.some(([tag]) => tag === chosen) ? LANGUAGES : [...LANGUAGES, [chosen, chosen]];
  return html`<div class="language">
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d="M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18c-5.5 5-5.5 13 0 18 5.5-5 5.5-13 0-18M3 12h18" />
    </svg>
    <select aria-label=${words.say('language')} @change=${choose}>
      ${choices.map(
        ([tag, name]) =>
          html`<option
            value=${tag}
            lang=${tag}
            .selected=${live(tag === chosen)}
            .textContent=${name}
          ></option>`,
      )}
    </select>
  </div>`;
}

export function frameChoices({ words }: SchoolView): (readonly [FrameType, string])[] {
  const named = (frame: FrameType, name: string): readonly [FrameType, string] => [
    frame,
    `${name} \u2066(${frame.replace(/\d/g, (digit) => words.number(digit))})\u2069`,
  ];
  return [
    named('2/5', words.say('suanpan')),
    named('1/4', words.say('soroban')),
    named('1/5', words.say('oldSoroban')),
    named('3/5', words.say('largeSuanpan')),
  ];
}
