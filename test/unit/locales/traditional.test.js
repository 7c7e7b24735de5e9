import { readFile } from 'node:fs/promises';
import { expect } from 'chai';
import { Converter } from 'opencc-js/cn2t';
import { messages } from '../../../src/locales/en/index.js';

const convert = Converter({ from: 'cn', to: 'tw' });

/** Where readers of Traditional Chinese have a word or a spelling that OpenCC does not give. */
const OWN_WORDS = {
  drill: { 全屏: '全螢幕', 公佈: '公布' },
  school: {
    文件: '檔案',
    鏈接: '連結',
    打印: '列印',
    粘貼到: '貼到',
    粘貼: '貼上',
    設備: '裝置',
    消息: '訊息',
    計算器: '計算機',
    存儲: '儲存',
  },
};

const toTraditional = (text, section) =>
  Object.entries(OWN_WORDS[section] ?? {}).reduce(
    (result, [word, own]) => result.replaceAll(word, own),
    convert(text),
  );

/** Every run of Chinese characters in a file. Reading the file reaches each branch of each message. */
async function chineseIn(language, section) {
  const file = section.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  const source = await readFile(
    new URL(`../../../src/locales/${language}/${file}.ts`, import.meta.url),
    'utf8',
  );
  return source.match(/\p{sc=Han}+/gu);
}

// This catches a change made to one script alone. Where the two should differ, add to OWN_WORDS.
describe('the Traditional text', () => {
  for (const section of Object.keys(messages)) {
    it(`of ${section} is what OpenCC makes of the Simplified`, async () => {
      const simplified = await chineseIn('zh-Hans', section);
      expect(simplified).to.have.length.above(10);
      expect(await chineseIn('zh-Hant', section)).to.eql(
        simplified.map((text) => toTraditional(text, section)),
      );
    });
  }
});
