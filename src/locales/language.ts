export type Language = 'en' | 'zh-Hans' | 'zh-Hant';

/** The same words in every language. */
export type Translations<Words> = Readonly<Record<Language, Words>>;

/** The nearest language that we speak to a `lang` attribute's. */
export function languageOf(tag: string): Language {
  if (!/^(zh|cmn|yue)([-_]|$)/i.test(tag)) return 'en';
  return !/hans/i.test(tag) && /hant|^yue(?!.cn)|[-_](tw|hk|mo)/i.test(tag) ? 'zh-Hant' : 'zh-Hans';
}

/** A template tag that writes Simplified Chinese in one script, and leaves what is put into it alone. */
export type Script = (text: TemplateStringsArray, ...values: (string | number)[]) => string;

/** Rewrites text by a list of pairs: a Simplified character, and then its Traditional form. */
export function toTraditional(text: string, pairs: string): string {
  return text.replace(/\p{sc=Han}/gu, (character) => {
    const at = pairs.indexOf(character);
    return at % 2 === 0 ? pairs.charAt(at + 1) : character;
  });
}

/** Both scripts from one text, so that they cannot drift apart. The tests check `pairs` against OpenCC. */
export function translations<Words>(
  en: Words,
  chinese: (t: Script) => Words,
  pairs: string,
): Translations<Words> {
  const script =
    (changes: string): Script =>
    (text, ...values) =>
      String.raw({ raw: text.map((part) => toTraditional(part, changes)) }, ...values);
  return { en, 'zh-Hans': chinese(script('')), 'zh-Hant': chinese(script(pairs)) };
}
