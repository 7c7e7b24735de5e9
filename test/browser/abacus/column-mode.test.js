import { expect } from '@open-wc/testing';
import { mount } from '../support/abacus.js';
import { press, type } from '../support/person.js';

async function focused(attributes) {
  const abacus = await mount(`<form><suan-pan name="n" columns="4" ${attributes}></suan-pan></form>`);
  abacus.focus();
  return abacus;
}

const noticeOf = (abacus) => abacus.shadowRoot.querySelector('.notice')?.textContent;

describe('digits typed column by column', () => {
  it('are refused past the last column, and Backspace takes the refusal back', async () => {
    const abacus = await focused('');
    await press('Home');
    await type('12345');
    expect([abacus.value, abacus.validity.valid]).to.eql(['1234', false]);
    expect(noticeOf(abacus)).to.contain('“12345”');
    await press('Backspace');
    expect([abacus.value, abacus.validity.valid]).to.eql(['1234', true]);
    await press('Backspace', '9');
    expect(abacus.value).to.equal('1239');
  });

  for (const [text, attributes, notice] of [
    ['-5', '', '“-5” is negative'],
    ['1,5', 'decimals="1"', '“,5” is not a decimal number'],
    ['1.5', '', '“.5” needs more decimal places'],
    ['1e3', '', '“e3” is not a decimal number'],
    ['1.250', 'lang="de" decimals="1"', '“.250” is not a decimal number'],
    ['123456', '', '“123456” has more digits'],
    ['2636', 'value="2500" active-places="0 1"', '“636” would change a locked column'],
  ])
    it(`drop no character of ${text}`, async () => {
      const abacus = await focused(attributes);
      await press('Home');
      await type(text);
      expect(noticeOf(abacus)).to.contain(notice);
      expect(new FormData(abacus.form).get('n')).to.equal('');
    });

  it('are refused in a locked column, unless it holds that digit', async () => {
    const abacus = await focused('value="2500" active-places="0 1"');
    await press('Home', '2', '6');
    expect(noticeOf(abacus)).to.contain('locked');
    await press('Home', '2', '5', '3', '6');
    expect([abacus.value, abacus.validity.valid]).to.eql(['2536', true]);
  });
});

it('a number that starts with its locked digits gets no notice on the way, but cannot be sent', async () => {
  const abacus = await focused('value="2500" active-places="0 1"');
  await type('253');
  expect([noticeOf(abacus), abacus.validity.valid]).to.eql([undefined, false]);
  await type('6');
  expect([abacus.value, abacus.validity.valid]).to.eql(['2536', true]);
});
