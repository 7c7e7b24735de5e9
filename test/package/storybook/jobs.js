// What each story's script is for, tried as a reader would try it. A story with a script must be here.
import assert from 'node:assert/strict';

/** Types into an abacus, or into that of a lesson. */
async function type(page, selector, keys) {
  await page.$eval(selector, (element) => (element.abacus ?? element).focus());
  await page.keyboard.type(keys);
}

async function assertText(page, selector, expected) {
  const text = await page.$eval(selector, (element) => element.textContent);
  if (expected instanceof RegExp) assert.match(text, expected);
  else assert.equal(text, expected);
}

const press = (page, name) => page.locator(`::-p-aria([name="${name}"][role="button"])`).click();

async function drawsFigure(page) {
  assert(await page.$eval('#figure > svg, .example svg', (svg) => svg.getBBox().width > 50));
}

export const jobs = {
  async 'add-a-control-abacus--hex'(page) {
    await type(page, '#colour', 'ff');
    assert.equal(await page.$eval('#colour-digits', (box) => box.value), 'FF');
    await assertText(page, '#colour-value', 'is 255 in decimal.');
    await page.keyboard.type('fffff');
    await assertText(page, '#colour-value', '');

    await page.$eval('#colour-digits', (box) => box.select());
    await page.type('#colour-digits', '100000');
    await assertText(page, '#colour-value', 'is 1048576 in decimal.');
    await page.keyboard.type('z');
    await assertText(page, '#colour-value', '');
  },

  async 'add-a-control-abacus--language'(page) {
    await page.waitForSelector('[lang="eo"] >>> ::-p-text(dek)');
  },

  async 'add-a-control-abacus--forms'(page) {
    for (const [keys, sent] of [
      ['13', ''],
      ['1200', ''],
      ['14', 'Sent dumplings=14'],
    ]) {
      await type(page, '#dumplings', `${keys}\n`);
      await assertText(page, '#order output', sent);
    }
  },

  async 'add-a-control-abacus--required'(page) {
    await press(page, 'Book');
    await assertText(page, '#booking output', '');
    await type(page, '#guests', '4\n');
    await assertText(page, '#booking output', 'Sent guests=4');
  },

  async 'add-a-control-abacus--events'(page) {
    await type(page, '#watched', '5');
    await assertText(page, '#log', /^804 → 5\n\{"column"/);
  },

  async 'add-a-control-abacus--moves'(page) {
    await press(page, 'Show 3 + 4');
    await page.waitForFunction(() => document.querySelector('#sum').value === '7');
  },

  async 'add-a-control-abacus--lesson'(page) {
    await type(page, '#pupil', '80');
    await assertText(page, '#teacher', 'That is 80. Show me 804.');
    await page.keyboard.type('4');
    await assertText(page, '#teacher', 'Yes, that is 804!');
    await page.keyboard.type('5');
    await assertText(page, '#teacher', 'Show me 804.');
    await page.keyboard.press('Backspace');
    await assertText(page, '#teacher', 'Yes, that is 804!');
  },

  async 'add-a-control-theming--fit'(page) {
    await press(page, 'Full screen');
    await page.waitForFunction(() => document.fullscreenElement?.id === 'fitted');
    await page.evaluate(() => document.exitFullscreen());
  },

  async 'add-a-control-column--one-column'(page) {
    await page.click('#digit >>> [part~="heaven"][part~="counted"]');
    await assertText(page, '#worth', '5 × 0 + 3 = 3');
  },

  async 'teach-course--events'(page) {
    await press(page, 'Start');
    await assertText(page, '#last-unit', 'Make 1 to 4: started');
    await press(page, 'I know this');
    const answer = await page.$eval('#followed', ({ problem }) => problem.answer);
    await type(page, '#followed', `${answer}\n`);
    await assertText(page, '#last-answer', `${answer}: right, alone`);
  },

  async 'teach-tutor--events'(page) {
    await type(page, '#drill', '47');
    await page.waitForFunction(() => document.querySelector('#drill').expression === '8 + 7');
    await assertText(page, '#drill-log', '4 + 3 = 7. Here is the next.');
  },

  async 'practise-and-test-trainer--my-rules'(page) {
    await press(page, 'My rules');
    await page.waitForSelector('#pupil >>> ::-p-text(2 weak rules)');
  },

  async 'practise-and-test-trainer--questions'(page) {
    await type(page, '#homework', '804');
    await page.waitForSelector('#results li');
    await assertText(page, '#results', '804: alone');
  },

  async 'practise-and-test-drill--homework'(page) {
    await page.type('[name="pupil"]', 'Mei');
    await press(page, 'Start');
    for (const answer of ['43', '21']) {
      await type(page, 'suan-pan-drill', answer);
      await press(page, 'Answer');
    }
    await press(page, 'Send');
    const { correct, total } = JSON.parse(await page.$eval('#sent', (output) => output.textContent));
    assert.deepEqual({ correct, total }, { correct: 1, total: 2 });
  },
};

export function jobOf({ id, title }) {
  return title === 'Illustrate/Figures' ? drawsFigure : jobs[id];
}
