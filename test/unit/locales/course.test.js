// The course's words, as its element puts them together.
import { expect } from 'chai';
import { titleOf, wordBeads, wordSentence } from '../../../src/elements/course/wording.js';
import { courseMessages } from '../../../src/locales/course.js';
import { course as english } from '../../../src/locales/en/course.js';
import { PATH, unitOf } from '../../../src/sessions/course/path.js';
import { isolateRegistry, loadLanguage } from '../support/registry.js';

const BUILT_IN = ['en', 'zh-Hans', 'zh-Hant'];
const SHIPPED = ['ja', 'ko', 'es', 'ru', 'ar'];

const notation = (lang) => ({ lang, base: 'decimal', fingers: 2 });
const title = (id, lang) => titleOf(unitOf(id), notation(lang)).text;

describe('the words of the course', () => {
  isolateRegistry();

  for (const tag of [...BUILT_IN, ...SHIPPED]) {
    it(`give each unit a title of its own in ${tag}`, async () => {
      if (SHIPPED.includes(tag)) await loadLanguage(tag);
      const titles = PATH.map((unit) => titleOf(unit, notation(tag)));
      expect([...new Set(titles.map(({ lang }) => lang))]).to.eql([tag]);
      const texts = titles.map(({ text }) => text);
      expect(texts.filter((text, index) => texts.indexOf(text) !== index)).to.eql([]);
    });

    if (tag === 'en') continue;

    it(`leave nothing in English in ${tag}`, async () => {
      if (SHIPPED.includes(tag)) await loadLanguage(tag);
      const plain = Object.keys(english).filter((key) => typeof english[key] === 'string');
      expect(plain.filter((key) => courseMessages.in(tag).say(key) === english[key])).to.eql([]);
    });
  }

  for (const [tag, forms] of Object.entries({
    es: { 1: 'Repasa una cosa.', 2: 'Repasa 2 cosas.' },
    ru: { 1: 'Повтори 1 урок.', 3: 'Повтори 3 урока.', 5: 'Повтори 5 уроков.' },
    ar: { 1: 'راجع درسًا واحدًا.', 2: 'راجع درسين.', 3: 'راجع 3 دروس.', 11: 'راجع 11 درسًا.' },
  })) {
    it(`make a noun agree with its count in ${tag}`, async () => {
      await loadLanguage(tag);
      for (const [count, text] of Object.entries(forms))
        expect(courseMessages.in(tag).say('plan', { count: Number(count), title: '' })).to.equal(text);
    });
  }

  for (const [tag, texts] of Object.entries({
    ja: ['十の位：ぼうに ついた たまは ないよ。', '一の位：五珠 1こと 一珠 2こが ぼうに ついて いるよ。'],
    es: [
      'Decenas: ninguna cuenta en la barra.',
      'Unidades: la cuenta de arriba y dos cuentas de abajo en la barra.',
    ],
    ar: ['العشرات: لا خرزات عند العارضة.', 'الآحاد: خرزة علوية واحدة وخرزتان سفليتان عند العارضة.'],
  })) {
    it(`tell a screen reader of an empty column and a full one in ${tag}`, async () => {
      await loadLanguage(tag);
      const beads = [
        { heaven: 0, earth: 0 },
        { heaven: 1, earth: 2 },
      ];
      expect(wordBeads(beads, notation(tag)).map(({ text }) => text)).to.eql(texts);
    });
  }

  it('choose each Korean particle by its number', async () => {
    await loadLanguage('ko');
    const pair = (part, whole) => wordSentence({ kind: 'pair', part, whole }, 1, notation('ko')).text;
    expect(pair(3, 5)).to.equal('3하고 2를 모으면 5예요.');
    expect(pair(7, 10)).to.equal('7하고 3을 모으면 10이에요.');
    expect(title('add-five-2-1', 'ko')).to.equal('5로 하는 +2, +1');
    expect(title('add-mixed-6', 'ko')).to.equal('5, 10으로 하는 +6');
  });

  it('keep a sum in its order in Arabic, and count in the page’s digits', async () => {
    await loadLanguage('ar');
    expect(title('sub-five-4', 'ar-EG')).to.equal('\u2066−٤\u200e\u2069 بمساعدة ٥');
    const words = courseMessages.in('ar-EG');
    expect(words.say('dots', { full: 7, empty: 3 })).to.equal('٧ نقاط و٣ حلقات فارغة.');
    expect(words.say('plan', { count: 3, title: '' })).to.equal('راجع ٣ دروس.');
    expect(PATH.map(({ id }) => title(id, 'ar-EG')).join()).not.to.match(/[0-9]/);
  });
});
