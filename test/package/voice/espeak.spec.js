// What eSpeak NG makes of the numbers that a voice is given, against the same numbers written out in words.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { describe, it } from 'node:test';
import { spokenNumber } from '../../../src/elements/lesson/spoken.js';
import { drillMessages } from '../../../src/locales/drill.js';
import '../../../src/locales/ar/index.js';
import '../../../src/locales/es/index.js';
import '../../../src/locales/ja/index.js';
import '../../../src/locales/ko/index.js';
import '../../../src/locales/ru/index.js';

/** `alike` has the sounds that eSpeak gives differently for a digit and for its word, each with what to take it for. */
const LANGUAGES = {
  en: {
    voice: 'en-us',
    numbers: {
      12005: 'twelve thousand five',
      3000017: 'three million seventeen',
      65000000012: 'sixty five billion twelve',
      12500.05: 'twelve thousand five hundred point zero five',
      0.123456789: 'zero point one two three four five six seven eight nine',
    },
  },
  'zh-CN': {
    voice: 'cmn-latn-pinyin',
    numbers: {
      105: 'yi1 bai3 ling2 wu3',
      12005: 'yi1 wan4 er4 qian1 ling2 wu3',
      3000017: 'san1 bai3 wan4 ling2 yi1 shi2 qi1',
      45000000012: 'si4 bai3 wu3 shi2 yi4 ling2 yi1 shi2 er4',
      12.05: 'shi2 er4 dian3 ling2 wu3',
    },
    alike: [[/[\dɜ]/g, '']],
  },
  'zh-TW': {
    voice: 'cmn-latn-pinyin',
    numbers: {
      12005: 'yi1 wan4 er4 qian1 ling2 wu3',
      45000000012: 'si4 bai3 wu3 shi2 yi4 ling2 yi1 shi2 er4',
      12.05: 'shi2 er4 dian3 ling2 wu3',
    },
    alike: [[/[\dɜ]/g, '']],
  },
  ja: {
    voice: 'ja',
    numbers: {
      12005: 'いち まん にせん ご',
      500020005: 'ご おく に まん ご',
      2005: 'にせん ご',
      5240: 'ごせん にひゃく よんじゅう',
      12.05: 'じゅうに てん れい ご',
    },
    alike: [
      [/dʑ/g, 'dz'],
      [/tɕ/g, 'ts'],
      [/ɴ|u\u0303|\u0169/g, 'n'],
      [/ː/g, ''],
      [/(ɯᵝ)+/g, 'u'],
    ],
  },
  ko: {
    voice: 'ko',
    numbers: {
      12005: '만 이 천 오',
      3000014: '삼 백 만 십 사',
      45000000012: '사 백 오 십 억 십 이',
      12500.05: '만 이 천 오 백 점 영 오',
    },
    alike: [
      [/b/g, 'p'],
      [/dʑ/g, 'tɕ'],
      [/ɡ/g, 'q'],
    ],
  },
  es: {
    voice: 'es',
    numbers: {
      12005: 'doce mil cinco',
      500000000000012: 'quinientos billones doce',
      3000017: 'tres millones diecisiete',
      45000000012: 'cuarenta y cinco mil millones doce',
      12500.05: 'doce mil quinientos coma cero cinco',
    },
    alike: [
      [/ɛ/g, 'e'],
      [/ʎ/g, 'ʝ'],
      [/ð/g, 'd'],
    ],
  },
  'es-MX': {
    voice: 'es-419',
    numbers: { 12500: 'doce mil quinientos', 12.5: 'doce punto cinco' },
  },
  // Its digits and its words differ in most vowels and in softness, so the consonants are compared.
  ru: {
    voice: 'ru',
    numbers: {
      12005: 'двенадцать тысяч пять',
      1000000: 'один миллион',
      21000005: 'двадцать один миллион пять',
      500000000000012: 'пятьсот триллионов двенадцать',
      5000017: 'пять миллионов семнадцать',
      45000000012: 'сорок пять миллиардов двенадцать',
      12500.05: 'двенадцать тысяч пятьсот запятая ноль пять',
    },
    alike: [
      [/[aɑeɛiɪoɔuʌyəjʲ]/g, ''],
      [/d/g, 't'],
      [/v/g, 'f'],
    ],
  },
  // Arabic is written without its short vowels, so here too the consonants are compared.
  ar: {
    voice: 'ar',
    numbers: {
      12005: 'اِثْنَا عَشَر أَلْف وَ خَمْسَ',
      3000020: 'ثَلَاثَت مَلَايِين وَ عِشْرُون',
      12.05: 'اِثْنَا عَشَر فاصلة صِفْر خَمْسَ',
    },
    alike: [
      [/[aiuːʔ.-]/g, ''],
      [/χ/g, 'x'],
    ],
  },
};

/** The phonemes of some text, without stress, spaces or doubled sounds. */
function soundsOf(text, { voice, alike = [] }) {
  const ipa = execFileSync('espeak-ng', ['-q', '--ipa', '-v', voice, text], { encoding: 'utf8' });
  assert.doesNotMatch(ipa, /\(en\)|^\s*$/, `eSpeak cannot read ${text}`);
  return alike
    .reduce((sounds, [sound, same]) => sounds.replace(sound, same), ipa.replace(/[ˈˌ\s]/g, ''))
    .replace(/(.)\1+/gu, '$1');
}

for (const [lang, language] of Object.entries(LANGUAGES)) {
  describe(`In ${lang}`, () => {
    for (const [number, words] of Object.entries(language.numbers)) {
      it(`${number} is heard as ${words}`, () => {
        assert.equal(soundsOf(spokenNumber(number, lang), language), soundsOf(words, language));
      });
    }
  });
}

describe('A subtracted row that is less than 1', () => {
  for (const [lang, words] of Object.entries({
    en: 'minus zero point zero five, equals',
    'zh-CN': 'jian3 ling2 dian3 ling2 wu3, deng3 yu2',
    'zh-TW': 'jian3 ling2 dian3 ling2 wu3, deng3 yu2',
    ko: '빼기를 영 점 영 오이면',
    es: 'menos cero coma cero cinco, igual a',
    ru: 'минус ноль запятая ноль пять, равно',
    ar: 'ناقص صِفْر فاصلة صِفْر خَمْسَ، يساوي',
  })) {
    it(`is heard in ${lang} as ${words}`, () => {
      const row = {
        number: spokenNumber('0.05', lang),
        minus: true,
        afterMinus: false,
        first: false,
        last: true,
      };
      const call = drillMessages.in(lang).say('callRow', row);
      assert.equal(soundsOf(call, LANGUAGES[lang]), soundsOf(words, LANGUAGES[lang]));
    });
  }
});

describe('The comparison', () => {
  for (const [lang, written, number] of [
    ['ru', '12 005', 12005],
    ['es-MX', '12,500', 12500],
    ['zh-CN', '105', 105],
  ]) {
    it(`finds that ${written}, as it is written in ${lang}, is misheard`, () => {
      const language = LANGUAGES[lang];
      assert.notEqual(soundsOf(written, language), soundsOf(language.numbers[number], language));
    });
  }
});
