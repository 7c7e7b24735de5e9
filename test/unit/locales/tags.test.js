import { expect } from 'chai';
import { abacusMessages } from '../../../src/locales/abacus.js';
import { isolateRegistry } from '../support/registry.js';

describe('the language for a tag', () => {
  isolateRegistry();

  for (const [language, tags] of Object.entries({
    en: ['', 'en', 'en-HK', 'fr', 'ja', 'zha', 'zu', 'und', 'zh-', 'zh TW', '{{lang}}', 'constructor'],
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
      'zh-CN-x-mobile',
      'yue-CN',
      'zh-Latn-pinyin',
      'yue-Hans',
    ],
    'zh-Hant': ['zh-TW', 'zh-tw', 'zh_TW', 'zh-HK', 'zh-MO', 'zh-Hant', 'zh-Hant-CN', 'cmn-Hant-TW', 'yue'],
  })) {
    for (const tag of tags)
      it(`gives ${language} for "${tag}"`, () =>
        expect(abacusMessages.in(tag).langOf('name')).to.equal(language));
  }
});

describe('Traditional Chinese', () => {
  isolateRegistry();

  it('leaves what a page puts into it alone', () => {
    expect(abacusMessages.in('zh-Hant').say('total', { value: '盘' })).to.equal('總數 盘');
  });
});
