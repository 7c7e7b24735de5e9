import { expect } from 'chai';
import { abacusMessages } from '../../../src/locales/abacus.js';
import { messages as english } from '../../../src/locales/en/index.js';
import { plural, registerLocale } from '../../../src/locales/index.js';
import { registry } from '../../../src/locales/registry.js';
import { AbacusError } from '../../../src/model/error.js';
import { isolateRegistry, loadLanguage } from '../support/registry.js';

// The tags from `qaa` on are set aside for made-up languages.
describe('registerLocale', () => {
  isolateRegistry();

  it('adds a language, whose missing messages are English and say so', () => {
    registerLocale('qaa', { abacus: { name: 'Zib', total: ({ value }) => `${value} zob` } });
    const translator = abacusMessages.in('qaa');
    expect(translator.word('name')).to.eql({ text: 'Zib', lang: 'qaa' });
    expect(translator.say('total', { value: '8' })).to.equal('8 zob');
    expect(translator.word('place', { place: 1, base: 'decimal' })).to.eql({ text: 'tens', lang: 'en' });
  });

  it('merges later calls, and takes text in place of a function', () => {
    registerLocale('qab', { abacus: { name: 'Zib', handle: 'Zab' } });
    const before = abacusMessages.in('qab');
    expect(abacusMessages.in('qab')).to.equal(before);
    registerLocale('QAB', { abacus: { name: 'Zub', total: 'Zob', handle: undefined } });
    const after = abacusMessages.in('qab');
    expect([after.say('name'), after.say('handle'), after.say('total', { value: '8' })]).to.eql([
      'Zub',
      'Zab',
      'Zob',
    ]);
  });

  it('lays a region over its language', () => {
    registerLocale('qac-MX', { abacus: { name: 'Regional' } });
    registerLocale('qac', { abacus: { name: 'General', handle: 'Shared' } });
    expect(abacusMessages.in('qac_mx').word('name')).to.eql({ text: 'Regional', lang: 'qac-MX' });
    expect(abacusMessages.in('qac-MX').word('handle')).to.eql({ text: 'Shared', lang: 'qac' });
    expect(abacusMessages.in('qac-AR').say('name')).to.equal('General');
  });

  it('changes one word of English, or of one Chinese script', () => {
    registerLocale('en', { abacus: { valueMissing: 'Beads, please.' } });
    registerLocale('zh-Hant', { abacus: { name: '珠算盤' } });
    expect(abacusMessages.in('fr').word('valueMissing')).to.eql({ text: 'Beads, please.', lang: 'en' });
    expect(abacusMessages.in('zh-TW').say('name')).to.equal('珠算盤');
    expect(abacusMessages.in('zh-TW').say('total', { value: '8' })).to.equal('總數 8');
    expect(abacusMessages.in('zh').say('name')).to.equal('算盘');
  });

  it("keeps a page's word, whether a shipped language loads before it or after", async () => {
    registerLocale('ja', { abacus: { name: 'Before' } });
    await loadLanguage('ja');
    registerLocale('ja', { abacus: { valueMissing: 'After' } });
    const translator = abacusMessages.in('ja');
    expect([translator.say('name'), translator.say('valueMissing')]).to.eql(['Before', 'After']);
    expect(translator.langOf('total')).to.equal('ja');
  });

  it('takes a whole copy of English', () => {
    registerLocale('qad', english);
    expect(abacusMessages.in('qad').langOf('column')).to.equal('qad');
  });

  it('runs right to left only once such a language is registered', () => {
    expect(abacusMessages.in('ar').dir).to.equal('ltr');
    registerLocale('ar', { abacus: { name: 'معداد' } });
    expect(abacusMessages.in('ar-EG').dir).to.equal('rtl');
  });

  it('tells those who listen, once the words are there', () => {
    const heard = [];
    const listener = () => heard.push(abacusMessages.in('qaa').say('name'));
    registry().listeners.add(listener);
    registerLocale('qaa', { abacus: { name: 'Zib' } });
    registry().listeners.delete(listener);
    expect(heard).to.eql(['Zib']);
  });

  it('shares one registry with another copy of the code', async () => {
    const copy = await import('../../../src/locales/registry.ts?copy');
    const original = await import('../../../src/locales/registry.js');
    expect(copy.addMessages).not.to.equal(original.addMessages);
    copy.addMessages({ tag: 'qae', ids: ['qae-'] }, 'own', { abacus: { name: 'Copy' } });
    expect(abacusMessages.in('qae').say('name')).to.equal('Copy');
  });

  for (const [tag, messages, complaint] of [
    ['not a tag', {}, '“not a tag” is not a language tag'],
    [undefined, {}, '“undefined” is not a language tag'],
    ['qaz', null, '“messages” must be an object'],
    ['qaz', { abacus: 'Zib' }, '“abacus” must be an object'],
    ['qaz', { abacus: { name: 'Zib' }, abakus: {} }, '“abakus” is not a section'],
    [
      'qaz',
      { abacus: { name: 'Zib', toString: 'Zab' } },
      '“toString” is not a message of the abacus section',
    ],
    ['qaz', { abacus: { name: () => 'Zib' } }, '“abacus.name” must be text.'],
    ['qaz', { abacus: { total: 8 } }, '“abacus.total” must be text or a function'],
  ]) {
    it(`says that ${complaint}, and registers nothing`, () => {
      expect(() => registerLocale(tag, messages)).to.throw(AbacusError, complaint);
      expect(abacusMessages.in('qaz').lang).to.equal('en');
    });
  }
});

describe('plural', () => {
  it('follows the language, and falls back on the other form', () => {
    const forms = { one: 'one', few: 'few', other: 'other' };
    expect([1, 3, 5, 21].map((count) => plural('ru', count, forms))).to.eql(['one', 'few', 'other', 'one']);
  });
});
