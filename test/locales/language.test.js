import { expect } from '@open-wc/testing';
import { languageOf, translations } from '../../src/locales/language.ts';

describe('languageOf', () => {
  for (const [language, tags] of Object.entries({
    en: ['', 'en', 'en-HK', 'fr', 'ja', 'zha', 'zu'],
    'zh-Hans': [
      'zh',
      'ZH',
      'zh-CN',
      'zh_CN',
      'zh-SG',
      'zh-Hans',
      'zh-Hans-HK',
      'zh-cmn-Hans',
      'cmn',
      'yue-Hans',
    ],
    'zh-Hant': ['zh-TW', 'zh-tw', 'zh_TW', 'zh-HK', 'zh-MO', 'zh-Hant', 'zh-Hant-CN', 'cmn-Hant-TW', 'yue'],
  })) {
    for (const tag of tags)
      it(`gives ${language} for "${tag}"`, () => expect(languageOf(tag)).to.equal(language));
  }
});

describe('translations', () => {
  it('converts its own text, and not what a page puts into it', () => {
    const words = translations(undefined, (t) => (name) => t`算盘 ${name}`, '盘盤');
    expect(words['zh-Hans']('盘')).to.equal('算盘 盘');
    expect(words['zh-Hant']('盘')).to.equal('算盤 盘');
  });
});
