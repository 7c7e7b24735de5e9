import { readFile } from 'node:fs/promises';
import { expect } from 'chai';
import { Converter } from 'opencc-js/cn2t';
import { messages } from '../../../src/locales/en/index.js';

const toTraditional = Converter({ from: 'cn', to: 'tw' });

/** Every run of Chinese characters in a file. Reading the file reaches each branch of each message. */
async function chineseIn(language, section) {
  const file = section.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  const source = await readFile(
    new URL(`../../../src/locales/${language}/${file}.ts`, import.meta.url),
    'utf8',
  );
  return source.match(/\p{sc=Han}+/gu);
}

// This catches a change made to one script alone. Where the two should differ, make an exception here.
describe('the Traditional text', () => {
  for (const section of Object.keys(messages)) {
    it(`of ${section} is what OpenCC makes of the Simplified`, async () => {
      const simplified = await chineseIn('zh-Hans', section);
      expect(simplified).to.have.length.above(10);
      expect(await chineseIn('zh-Hant', section)).to.eql(simplified.map((text) => toTraditional(text)));
    });
  }
});
