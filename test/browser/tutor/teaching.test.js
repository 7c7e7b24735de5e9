import { expect } from '@open-wc/testing';
import { arrows, click, find, problemIn, said, shown, textsIn, tutorOf, until } from '../support/lesson.js';
import { columnsOf, part, warnings } from '../support/abacus.js';
import { heard, inChromium, middleOf, press, type } from '../support/person.js';

async function at(step, expression, attributes) {
  const tutor = await tutorOf(expression, attributes);
  tutor.step = step;
  await tutor.updateComplete;
  return tutor;
}

describe('a step', () => {
  it('marks the digit, the columns, and the beads with their direction and finger', async () => {
    const tutor = await at(2, '36 + 75');
    expect(textsIn(tutor, 'mark')).to.eql(['7']);
    expect(arrows(tutor)).to.eql(['-3 earth up', ...Array(3).fill('-2 earth down')]);
    expect(tutor.abacus.highlight.map(({ column }) => column)).to.eql([6, 6, 5]);
    expect(textsIn(tutor, 'li')).to.eql([
      'Index finger: 3 earth beads down, tens',
      'Thumb: 1 earth bead up, hundreds',
    ]);
  });

  it('marks a digit of each factor', async () => {
    const tutor = await at(1, '1,002 × 34');
    expect([textsIn(tutor, 'mark'), textsIn(tutor, '.expression')]).to.eql([['1', '4'], ['1,002 × 34']]);
    expect(said(tutor)).to.contain('Add 1 × 4 = 04');
  });

  for (const [lang, text] of [
    ['en', '七去三进一 qī qù sān jìn yī Add 75 No room for 7: take 3 away and carry 1.'],
    ['zh-CN', '七去三进一 qī qù sān jìn yī 加 75 本档不够加 7：去 3，进 1。'],
    ['zh-TW', '七去三進一 qī qù sān jìn yī 加 75 本檔不夠加 7：去 3，進 1。'],
  ]) {
    it(`has its rhyme, pinyin and reason in ${lang}, in a polite live region`, async () => {
      expect(said(await at(2, '36 + 75', `lang="${lang}"`))).to.contain(text);
    });
  }

  it('points the suspended bead the way that it goes', async () => {
    const heaven = async (step) =>
      arrows(await at(step, '998001 ÷ 999', 'method="traditional"')).filter((arrow) =>
        arrow.includes('heaven'),
      );
    expect([await heaven(4), await heaven(5)]).to.eql([['-5 heaven down'], ['-5 heaven down']]);
  });

  it('in hex is described, with no rhyme', async () => {
    const tutor = await at(1, '9 + C', 'base="hex"');
    expect(said(tutor)).to.contain('Add C No room for C: take 4 away and carry 1.');
  });

  it('says that it is a carry', async () => {
    expect(said(await at(3, '49 + 1'))).to.contain('一下五去四 yī xià wǔ qù sì Add 1 This is the carry.');
  });

  for (const [step, expression, text] of [
    [3, '999 + 1', 'take 9 away and carry 1 in the next step.'],
    [2, '100 − 1', 'with the 1 just borrowed, give 9 back.'],
    [4, '2461 ÷ 64', 'The ones column has moved'],
    [8, '2461 ÷ 64', 'Give back 1 × 6 = 06 With the digit one less'],
    [9, '∛110591', 'Try a digit: 3 × 4² = 48; 46 ÷ 4 → 9'],
  ]) {
    it(`${step} of ${expression} says “${text}”`, async () => {
      expect(said(await at(step, expression))).to.contain(text);
    });
  }

  it('of a root marks the group of digits that is being worked', async () => {
    const marked = async (step) => textsIn(await at(step, '∛12,167'), 'mark').join('');
    expect([await marked(5), await marked(8)]).to.eql(['12', '167']);
  });

  it('can be read on a dark page that has no color-scheme #slow', async () => {
    await expect(
      await at(7, '2461 ÷ 64', 'editable style="background: #111; color: #eee"'),
    ).to.be.accessible();
  });
});

describe('the legend', () => {
  /** The columns whose middles an element spans, counted from the right. */
  function columnsUnder({ abacus }, element) {
    const { left, right } = element.getBoundingClientRect();
    const middles = columnsOf(abacus).map((column) => middleOf(column).x);
    return middles.flatMap((x, index) => (x > left && x < right ? [index - middles.length] : []));
  }

  it('labels the quotient, the remainder and the unit column', async () => {
    const tutor = await at(Infinity, '2461 ÷ 64');
    const marks = [...tutor.shadowRoot.querySelectorAll('.brackets div, .legend b')];
    expect(await shown(tutor)).to.equal('3 8 0 2 9');
    expect(textsIn(tutor, '.labels div, .legend b')).to.eql(['ones', 'quotient', 'remainder 29']);
    expect(marks.map((mark) => columnsUnder(tutor, mark))).to.eql([[-4], [-5, -4], [-3, -2, -1]]);
  });

  it('labels a root', async () => {
    expect(textsIn(await at(Infinity, '√962'), '.labels div')).to.eql(['root', 'remainder 1']);
  });

  it('shows no total for two numbers side by side', async () => {
    const tutor = await at(4, '2461 ÷ 64', 'show-value');
    expect(part(tutor.abacus, 'value').textContent).to.equal('');
  });

  inChromium('leaves no false total to be heard in practice', async () => {
    await at(4, '2461 ÷ 64', 'practice');
    expect(JSON.stringify(await heard()))
      .to.contain('remainder 2461')
      .and.not.contain('2.461');
  });

  inChromium('is heard as the abacus’s name', async () => {
    await at(Infinity, '2461 ÷ 64');
    const images = (await heard()).filter(({ role }) => role === 'image');
    expect(images.map(({ name }) => name)).to.eql(['quotient 38, remainder 29']);
  });
});

describe('the end', () => {
  for (const [expression, attributes, title, text] of [
    ['36 + 75 =', '', '36 + 75 = 111', 'The answer is 111.'],
    ['2461 ÷ 64', '', '2461 ÷ 64', 'The answer is 38, remainder 29.'],
    [
      '77 − 94',
      '',
      '77 − 94 = −17',
      'The answer is −17. The frame shows a complement: 983 is 17 short of the 1000 borrowed.',
    ],
    ['-3 × 4', '', '−3 × 4 = −12', 'The answer is −12. The frame has no sign, so keep the minus in mind.'],
    ['FF ÷ 10', 'base="hex"', 'FF ÷ 10', 'The answer is F, remainder F. In decimal: 15, remainder 15.'],
  ]) {
    it(`of ${expression} says “${text}”`, async () => {
      const tutor = await at(Infinity, expression, attributes);
      expect([textsIn(tutor, '.expression'), said(tutor)]).to.eql([[title], text]);
    });
  }
});

describe('a mistake', () => {
  it('in the attribute is shown, warned of once, and ends with the next good expression', async () => {
    const tutor = await tutorOf('1 ÷ 0');
    expect([tutor.error.code, tutor.solution]).to.eql(['division-by-zero', undefined]);
    expect([problemIn(tutor), warnings.length]).to.eql([tutor.error.message, 1]);
    await tutor.play();
    tutor.expression = '1 ÷ 1';
    await tutor.updateComplete;
    expect([tutor.error, problemIn(tutor)]).to.eql([undefined, '']);
  });

  it('is explained in Chinese, and stays text', async () => {
    const tutor = await tutorOf('1 + <img src=x>', 'lang="zh"');
    expect(problemIn(tutor)).to.equal('第 5 个字的“<”不是数字、括号或运算符号。');
    expect(find(tutor, 'img')).to.equal(null);
  });
});

describe('editable', () => {
  it('works what is typed, and again #slow', async () => {
    const tutor = await tutorOf('', 'editable speed="1000"');
    let completed = 0;
    tutor.addEventListener('tutor-complete', () => completed++);
    find(tutor, 'form input').focus();
    await type('12*34');
    await press('Enter');
    await until(() => completed === 1);
    expect([tutor.expression, await shown(tutor)]).to.eql(['12*34', '4 0 8']);
    await click(tutor, 'Work it');
    await until(() => completed === 2);
  });

  it('explains a mistake beside the field, and keeps the text', async () => {
    const tutor = await tutorOf('', 'editable');
    const input = find(tutor, 'form input');
    input.focus();
    await type('12 + (3');
    await press('Enter');
    expect(problemIn(tutor)).to.equal('“(” at position 6 is never closed.');
    expect([input.value, input.ariaInvalid, warnings]).to.eql(['12 + (3', 'true', []]);
  });

  it('keeps a draft while the lesson moves on', async () => {
    const tutor = await tutorOf('1 + 2', 'editable');
    find(tutor, 'form input').select();
    find(tutor, 'form input').focus();
    await type('7 x');
    await tutor.next();
    expect(find(tutor, 'form input').value).to.equal('7 x');
  });
});

describe('on a phone', () => {
  it('keeps the columns in use in view, and nothing overflows', async () => {
    const tutor = await tutorOf('123456789012345678901234 ÷ 987', 'editable style="width: 320px"');
    for (const step of [0, 20, 25, 90, tutor.solution.steps.length - 1, 1]) {
      tutor.step = step;
      await tutor.updateComplete;
      const { left, right } = tutor.getBoundingClientRect();
      for (const { column } of tutor.abacus.highlight) {
        expect(middleOf(columnsOf(tutor.abacus)[column]).x, `step ${step}`).to.be.within(left, right);
      }
      expect(tutor.scrollWidth).to.equal(320);
    }
  });
});

for (const attributes of ['editable', 'practice']) {
  it(`passes axe with [${attributes}] #slow`, async () => {
    await expect(await at(7, '2461 ÷ 64', attributes)).to.be.accessible();
  });
}
