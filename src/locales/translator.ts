import type { Base } from '../model/settings.js';
import { Numerals, type NumberOptions } from './numerals.js';
import { readNumber } from './read.js';
import { registry, type MessagesByKey } from './registry.js';
import { directionOf, ENGLISH_ID, readTag } from './tags.js';

/** A section's messages in the languages that need no registering. */
export interface BuiltIn<Messages> {
  readonly en: Messages;
  readonly 'zh-Hans': Messages;
  readonly 'zh-Hant': Messages;
}

/** Text, with the tag of the language that it is really in. */
export interface Wording {
  readonly text: string;
  readonly lang: string;
}

/** One place to look for a message. */
interface Source {
  readonly lang: string;
  readonly messages: MessagesByKey;
}

/** What a caller gives a message. The translator adds `write`. */
type ParamsOf<Message> = Message extends (params: infer Params) => string
  ? [params: Omit<Params, 'write'>]
  : [];

const BUILT_IN_TAGS = new Map<string, keyof BuiltIn<unknown>>([
  [ENGLISH_ID, 'en'],
  ['zh-Hans', 'zh-Hans'],
  ['zh-Hant', 'zh-Hant'],
]);

/** One section's messages, and the way to write and read numbers, for one `lang` attribute. */
export class Translator<Messages extends MessagesByKey> {
  /** The language in use: the closest to the page's that has this section's messages, or some of them. */
  readonly lang: string;
  /** The direction of that language. */
  readonly dir: 'ltr' | 'rtl';

  readonly numerals: Numerals;

  /** The closest first. The last is English, which has every message. */
  readonly #sources: Source[] = [];

  constructor(section: string, builtIn: BuiltIn<Messages>, tag: string) {
    const { languages } = registry();
    const locale = readTag(tag);
    const ids = locale?.ids ?? [];
    for (const id of new Set([...ids, ENGLISH_ID])) {
      const registered = languages.get(id);
      for (const layer of ['own', 'shipped'] as const) {
        const messages = registered?.[layer][section];
        if (messages) this.#sources.push({ lang: registered.tag, messages });
      }
      const lang = BUILT_IN_TAGS.get(id);
      if (lang) this.#sources.push({ lang, messages: builtIn[lang] });
    }

    this.lang = this.#sources[0]?.lang ?? 'en';
    const inUse = readTag(this.lang);
    this.dir = inUse ? directionOf(inUse) : 'ltr';

    // Numbers follow the page even where its words are missing. English and Chinese write a point in every region.
    this.numerals = new Numerals(ids.some((id) => BUILT_IN_TAGS.has(id)) ? undefined : locale?.tag);
  }

  /** A message, in the closest language that has it. */
  say<Key extends keyof Messages & string>(key: Key, ...[params]: ParamsOf<Messages[Key]>): string {
    const message = this.#sourceOf(key).messages[key];
    if (typeof message !== 'function') return String(message);
    const write = (count: number): string => this.number(`${count}`);
    return String(message({ ...params, write } as never));
  }

  /** The tag of the language that `say()` gives this message in. */
  langOf(key: keyof Messages & string): string {
    return this.#sourceOf(key).lang;
  }

  /** A message together with the language that it is in, for marking it on the page. */
  word<Key extends keyof Messages & string>(key: Key, ...params: ParamsOf<Messages[Key]>): Wording {
    return { text: this.say(key, ...params), lang: this.langOf(key) };
  }

  /** What stands between the whole part and the fraction. */
  get decimalMark(): string {
    return this.numerals.decimalMark;
  }

  /** Writes decimal text, such as `1234.5`, as the language does. */
  number(text: string, options?: NumberOptions): string {
    return this.numerals.write(text, options);
  }

  /** Turns a number that a person typed into text for `parse()`, or throws an `AbacusError`. */
  readNumber(typed: string, base: Base): string {
    return readNumber(typed, base, this.numerals);
  }

  #sourceOf(key: string): Source {
    return this.#sources.find(({ messages }) => messages[key] !== undefined) as Source;
  }
}
