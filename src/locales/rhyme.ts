import { toTraditional, type Language } from './language.js';
import { RULE_PAIRS } from './rules.js';

/** Every character that a rhyme uses, each before its sound. */
const SOUNDS =
  '一yī二èr三sān四sì五wǔ六liù七qī八bā九jiǔ十shí上shàng下xià去qù进jìn退tuì还huán逢féng添tiān作zuò余yú倍bèi加jiā见jiàn无wú除chú';

export function pinyinOf(rhyme: string): string {
  return [...rhyme].map((character) => SOUNDS.match(`${character}([a-ǜ]+)`)?.[1]).join(' ');
}

/** The rhyme in the reader's script. English readers get Simplified. */
export function rhymeIn(language: Language, rhyme: string): string {
  return language === 'zh-Hant' ? toTraditional(rhyme, RULE_PAIRS) : rhyme;
}
