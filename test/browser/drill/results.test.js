import { aTimeout, expect } from '@open-wc/testing';
import { parseProblems } from '../../../src/exercises.js';
import '../../../src/locales/ar/index.js';
import '../../../src/locales/ru/index.js';
import { registerLocale } from '../../../src/locales/index.js';
import { listen, mount } from '../support/abacus.js';
import { jump, pass, useFakeClock } from '../support/clock.js';
import { drillOf, marksOf, started } from '../support/drill.js';
import { dataOf, submissions } from '../support/form.js';
import { buttonOf, click, find, textsIn, until } from '../support/lesson.js';
import { frameOf, visit } from '../support/page.js';
import { clipboard, mouse, press, type } from '../support/person.js';

const THREE = 'problems="1 + 2; 3 + 4; 5 + 6" answer-by="keypad"';

const formOf = (attributes) =>
  mount(
    `<form><fieldset><suan-pan-drill name="homework" ${attributes}></suan-pan-drill></fieldset></form>`,
    'form',
  );

/** One whole attempt, and a moment to look at its results. */
async function sit(drill, ...answers) {
  drill.start();
  for (const answer of answers) {
    jump(1500);
    drill.submit(answer);
    drill.next();
  }
  drill.finish();
  await pass(1000);
  await drill.updateComplete;
  return drill;
}

describe('a drill’s heading', () => {
  for (const [attributes, heading] of [
    ['rules="five"', 'Small friends: 5 rows of 2 digits'],
    ['rules="earth add-ten-9" digits="1" rows="3"', 'Big friends: 3 rows of 1 digit'],
    ['digits="2-4"', 'Sums: 5 rows of 2–4 digits'],
    ['kind="product" digits="3x2"', 'Multiplication: 3 × 2 digits'],
    ['kind="read"', 'Read the beads: 2 digits'],
    ['kind="square-root"', 'Square roots'],
    ['grade="kyu-10"', 'Abacus test, kyu 10'],
    ['heading="<b>Week 12</b>"', '<b>Week 12</b>'],
  ]) {
    it(`is “${heading}” for ${attributes}`, async () => {
      const drill = await drillOf(attributes);
      const events = listen(drill, 'drill-complete');
      expect(textsIn(drill, '.title')).to.eql([heading]);
      drill.start();
      drill.finish();
      await drill.updateComplete;
      expect([events[0].detail.heading, ...textsIn(drill, '.summary .heading')]).to.eql([heading, heading]);
    });
  }
});

describe('attempts', () => {
  useFakeClock();

  it('are kept, and the summary shows the best and the latest', async () => {
    const drill = await drillOf('count="2" rows="2" answer-by="keypad"');
    const events = listen(drill, 'drill-complete');
    await sit(drill, drill.list[0].answer);
    await sit(drill, '0', '0');
    expect(drill.history).to.eql(events.map(({ detail }) => detail));
    expect(drill.history.map(({ attempt, correct }) => [attempt, correct])).to.eql([
      [1, 1],
      [2, 0],
    ]);
    expect(textsIn(drill, '.attempts :is(dt, dd)')).to.eql([
      'Best',
      '1/2 · 0:02',
      'Attempt 2',
      '0/2 · 0:03',
      'Attempt 1',
      '1/2 · 0:02',
    ]);
    expect(textsIn(drill, 'tbody td')[0]).to.equal(drill.list[0].text);
  });

  it('are not left by a tap that was on its way when the time ran out', async () => {
    const drill = await started(`${THREE} time-limit="5"`);
    await pass(5000);
    await drill.updateComplete;
    for (const label of ['Start again', 'Try the wrong ones again', 'Someone else’s turn']) {
      await click(drill, label);
      await pass(700);
    }
    expect(textsIn(drill, 'h2')).to.eql(['0 of 3 right']);
    await pass(1000);
    await click(drill, 'Start again');
    expect([drill.problem.text, drill.history[0].timedOut]).to.eql(['1 + 2', true]);
  });

  it('are left by a pupil who goes on tapping for three seconds', async () => {
    const drill = await started(`${THREE} time-limit="5"`);
    await pass(5000);
    await drill.updateComplete;
    // These clicks are quick in real time, so on one button a browser would count them as a double click.
    for (const label of ['Start again', 'Someone else’s turn', 'Start again', 'Someone else’s turn']) {
      await click(drill, label);
      await pass(800);
    }
    expect(drill.problem).to.equal(undefined);
    await click(drill, 'Start again');
    expect([drill.problem.text, drill.history.length]).to.eql(['1 + 2', 1]);
  });

  it('are each pupil’s own, and a form sends nothing for the next until they finish', async () => {
    const form = await formOf(`${THREE} test`);
    const drill = await sit(form.elements.homework, '3', '7');
    const sent = () => dataOf(form).homework && JSON.parse(dataOf(form).homework);
    await click(drill, 'Someone else’s turn');
    expect([sent(), drill.history, drill.validity.valueMissing]).to.eql([undefined, [], true]);
    await sit(drill, '3');
    expect(sent()).to.include({ attempt: 1, correct: 1 });
    await click(drill, 'Someone else’s turn');
    await mouse.click(find(drill, '.turns button:last-child'));
    expect([sent().correct, marksOf(drill)]).to.eql([2, ['3 true', '7 true', ' false']]);
  });

  it('show a pupil’s own moves beside the right ones, after a mark and in the summary #slow', async () => {
    const drill = await started('problems="10 + 20 + 10"');
    const names = () =>
      [...drill.shadowRoot.querySelectorAll('.films svg')].map(
        (svg) => svg.getAttribute('aria-label').match(/\d+/)[0],
      );
    for (const total of ['10', '40', '50']) {
      drill.abacus.startAfresh();
      await type(total);
    }
    await press('Enter');
    await click(drill, 'My moves');
    expect(textsIn(drill, '.films figcaption')).to.eql(['My moves', 'The right moves']);
    await press('Enter');
    await until(() => names().join() === '50,40');
    await click(drill, 'Close');
    drill.next();
    await pass(1000);
    await click(drill, 'My moves');
    expect(names()).to.have.length(2);
    await click(drill, 'Close');
    expect(textsIn(drill, 'h2')).to.eql(['0 of 1 right']);
  });
});

describe('the results', () => {
  it('go with an ordinary form, which is invalid until the end', async () => {
    const form = await mount(
      `<form><suan-pan-drill name="homework" ${THREE}></suan-pan-drill><button>Send</button></form>`,
      'form',
    );
    const [drill, sent] = [form.firstChild, submissions(form)];
    const events = listen(drill, 'drill-complete');
    drill.addEventListener('drill-complete', () => form.requestSubmit());
    drill.start();
    drill.submit('3');
    expect(form.checkValidity()).to.equal(false);
    drill.finish();
    expect(sent.map(({ homework }) => JSON.parse(homework))).to.eql([events[0].detail]);
    drill.start();
    expect(form.checkValidity()).to.equal(false);
    drill.name = null;
    await drill.updateComplete;
    expect(form.checkValidity()).to.equal(true);
  });

  it('come back with Back, with no storage key #slow', async () => {
    const frame = await frameOf('homework.html');
    const drill = () => frame.contentDocument.querySelector('suan-pan-drill');
    drill().start();
    drill().submit('3');
    const sent = dataOf(frame.contentDocument.forms[0]);
    // A page that is left while it is still loading gets no place in the history.
    await aTimeout(50);
    await visit(frame, () => frame.contentWindow.location.assign('/test/browser/pages/empty.html'));
    await visit(frame, () => frame.contentWindow.history.back());
    await until(() => drill().shadowRoot?.querySelector('.summary'));
    expect([marksOf(drill()), dataOf(frame.contentDocument.forms[0])]).to.eql([['3 true'], sent]);
  });

  it('are neither worked on nor asked for in a disabled fieldset', async () => {
    const form = await formOf(THREE);
    const drill = form.elements.homework;
    expect([drill.checkValidity(), drill.validationMessage]).to.eql([false, 'Finish the drill first.']);
    form.firstChild.disabled = true;
    await click(drill, 'Start');
    expect([drill.problem, drill.willValidate, form.checkValidity()]).to.eql([undefined, false, true]);
    form.firstChild.disabled = false;
    await click(drill, 'Start');
    expect(drill.problem.text).to.equal('1 + 2');
  });
});

describe('the results for a spreadsheet', () => {
  useFakeClock();

  async function fileOf(attributes, ...answers) {
    jump(new Date(2026, 11, 29, 10, 15) - Date.now());
    const drill = await sit(await drillOf(`${attributes} test`), ...answers);
    const { click } = HTMLAnchorElement.prototype;
    let link;
    HTMLAnchorElement.prototype.click = function () {
      link = { href: this.href, download: this.download };
    };
    find(drill, '.others button').click();
    HTMLAnchorElement.prototype.click = click;
    const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(
      await (await fetch(link.href)).arrayBuffer(),
    );
    return { drill, text, name: link.download, lines: text.split('\r\n') };
  }

  it('are a CSV file with no formula, no date and no rounded number in it', async () => {
    const { name, lines } = await fileOf(
      'problems="-5+8; 12/4; 1234567890123456 + 1" heading="3/4" seed="=1"',
      '3',
      '4',
    );
    expect(name).to.equal('3 4 2026-12-29 10.15.csv');
    expect(lines).to.eql([
      '\ufeffNo.,Problem,"Right answer","Your answer",Right,Seconds,"Rules missed"',
      `1,"'-5+8 =",3,3,1,1.5,`,
      '2,"12/4 =",3,4,0,1.5,',
      `3,"1234567890123456 + 1 =",'1234567890123457,,0,0.0,`,
      '',
      ',"1 of 3 right"',
      ',"Time taken: 0:03"',
      `,Title,'3/4`,
      `,Seed,'=1`,
      ',Date,"2026-12-29 10:15"',
      ',Attempt,1',
      '',
    ]);
    expect((await fileOf('base="hex" problems="1E4 + 1"', '1e5')).lines[1]).to.equal(
      '1,"1E4 + 1 =",0x1E5,0x1E5,1,1.5,',
    );
  });

  it('have semicolons where the comma is decimal, and guard a page’s own words too', async () => {
    registerLocale('de', { drill: { columnNumber: '=HYPERLINK("x")' } });
    const { lines } = await fileOf('lang="de" problems="1.5 + 1"', '2,5');
    expect(lines[0]).to.contain(`"'=HYPERLINK(""x"")";Problem;`);
    expect(lines[1]).to.equal('1;"1,5 + 1 =";"2,5";"2,5";1;"1,5";');
  });

  for (const lang of ['en', 'zh', 'ru', 'ar-EG']) {
    it(`in ${lang} have no direction marks, and paste back as the same problems #slow`, async () => {
      const { drill, text, name } = await fileOf(
        `lang="${lang}" count="4" digits="2-4" time-limit="2"`,
        '7',
        '8',
      );
      expect(text + name).not.to.match(/\p{Bidi_Control}/u);
      const { problems } = parseProblems(text, 'decimal', { decimalComma: lang === 'ru' });
      expect(problems.map(({ answer }) => answer)).to.eql(drill.list.map(({ answer }) => answer));
    });
  }

  it('are copied with negative numbers that stay numbers', async () => {
    const drill = await sit(await drillOf('problems="1 − 1.05; 3 − 7" negative test'), '-0.05', '-4');
    await click(drill, 'Copy');
    const answers = (await clipboard()).split('\n').map((row) => row.split('\t')[3]);
    expect(answers.slice(1, 3)).to.eql(['=-5/100', '-4']);
  });

  it('are copied with numbers that every region reads alike', async () => {
    const drill = await sit(await drillOf('problems="1.5 + 0.05; 3 + 4" test'), '1.55', '8');
    await click(drill, 'Copy');
    expect(buttonOf(drill, 'Copied')).to.exist;
    expect((await clipboard()).split('\n').slice(1, 3)).to.eql([
      '1\t1.5 + 0.05 =\t=155/100\t=155/100\t1\t=15/10\t',
      '2\t3 + 4 =\t7\t8\t0\t=15/10\t',
    ]);
  });
});
