import { expect } from 'chai';
import { school as english } from '../../../src/locales/en/school.js';
import { schoolMessages } from '../../../src/locales/school.js';
import { isolateRegistry, loadLanguage } from '../support/registry.js';

const BUILT_IN = ['zh-Hans', 'zh-Hant'];
const SHIPPED = ['ja', 'ko', 'es', 'ru', 'ar'];

/** Names that Spanish spells as English does. */
const SHARED = { es: ['suanpan', 'soroban'] };

async function wordsIn(tag) {
  if (SHIPPED.includes(tag)) await loadLanguage(tag);
  return schoolMessages.in(tag);
}

describe('the words of the school', () => {
  isolateRegistry();

  for (const tag of [...BUILT_IN, ...SHIPPED]) {
    it(`leave nothing in English in ${tag}`, async () => {
      const words = await wordsIn(tag);
      const plain = Object.keys(english).filter((key) => typeof english[key] === 'string');
      expect(plain.filter((key) => words.say(key) === english[key])).to.eql(SHARED[tag] ?? []);
    });

    it(`name a control as it is labelled in ${tag}`, async () => {
      const words = await wordsIn(tag);
      expect(words.say('doubtfulMark', { number: '1.250' })).to.include(words.say('decimalComma'));
      expect(words.say('seeMore')).to.include(words.say('more').split(/[:：]/)[0]);
    });
  }

  for (const [tag, forms] of Object.entries({
    es: { 1: '1 entrega añadida.', 2: '2 entregas añadidas.' },
    ru: { 3: 'Добавлено 3 работы.', 11: 'Добавлено 11 работ.', 21: 'Добавлена 21 работа.' },
    ar: { 1: 'أُضيف تسليم واحد.', 2: 'أُضيف تسليمان.', 3: 'أُضيف 3 تسليمات.', 11: 'أُضيف 11 تسليمًا.' },
  })) {
    it(`make a noun agree with its count in ${tag}`, async () => {
      const words = await wordsIn(tag);
      for (const [count, text] of Object.entries(forms))
        expect(words.say('addedHandIns', { count: Number(count) })).to.equal(text);
    });
  }

  it('choose a Korean particle by its number', async () => {
    const words = await wordsIn('ko');
    const made = (after) => words.say('rowMade', { before: '5', after, due: '9' });
    expect(made('13')).to.include('13으로 ');
    expect(made('17')).to.include('17로 ');
  });

  it('keep a name in its order in Arabic, and count in the page’s digits', async () => {
    await loadLanguage('ar');
    const words = schoolMessages.in('ar-EG');
    const title = (name) => words.say('wrongAnswer', { name, number: '٣' });
    expect(title('7 + 8')).to.equal('«\u20667 + 8\u2069»، المسألة ٣');
    expect(title(words.say('atAttempt', { name: 'Mei', attempt: '٢' }))).to.equal(
      '«\u2066Mei\u2069»، المحاولة ٢، المسألة ٣',
    );
    for (const key of ['minutes', 'tooFewDigits', 'listTooLong', 'someLeftOut', 'knownHandIns', 'pupilCount'])
      expect(words.say(key, { count: 15 }), key).to.include('١٥');
  });
});
