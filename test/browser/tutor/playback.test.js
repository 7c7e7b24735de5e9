import { aTimeout, expect, nextFrame } from '@open-wc/testing';
import { buttonOf, click, find, said, shown, textsIn, tutorOf, until } from '../support/lesson.js';
import { listen, part, warnings } from '../support/abacus.js';
import { emulate, inChromium, press } from '../support/person.js';
import { useFakeClock } from '../support/clock.js';
import { checkRunsOfCommands } from './commands.js';

const details = (events) => events.map(({ detail }) => detail);

/** Slow enough that a test can act while the beads are on their way. */
async function midMotion(tutor) {
  await shown(tutor);
  tutor.style.setProperty('--suan-pan-duration', '60s');
  const moved = tutor.next();
  await nextFrame();
  await nextFrame();
  tutor.style.removeProperty('--suan-pan-duration');
  return { moved };
}

describe('the tutor', () => {
  it('starts on a cleared frame, and waits', async () => {
    const tutor = await tutorOf('36 + 75', 'speed="1000"');
    await aTimeout(50);
    expect([tutor.step, await shown(tutor), tutor.solution.value, tutor.error]).to.eql([
      0,
      '0',
      '111',
      undefined,
    ]);
  });

  it('plays a sum to the abacus’s value, and tells the page of each step and of the end', async () => {
    const tutor = await tutorOf('36 + 75', 'speed="1000"');
    const events = listen(tutor.parentNode, 'tutor-step', 'tutor-complete');
    await tutor.play();
    expect(details(events)).to.eql([
      { step: 1 },
      { step: 2 },
      { step: 3 },
      { step: 4 },
      { value: '111', assisted: false },
    ]);
    expect([tutor.abacus.value, await shown(tutor)]).to.eql(['111', '1 1 1']);
    expect(buttonOf(tutor, 'Play')).to.exist;
  });

  for (const [expression, attributes, value] of [
    ['1.25 + 0.5', '', '1.75'],
    ['FF + 1.8', 'base="hex"', '256.5'],
    ['12 × 3.4', 'frame="1/4"', '40.8'],
    ['1200 × 34', 'method="traditional"', '40800'],
    ['1 ÷ 8', 'decimals="3"', '0.125'],
    ['(2 + 3) × √16', '', '20'],
  ]) {
    it(`ends ${expression} with ${value} on the abacus #slow`, async () => {
      const tutor = await tutorOf(expression, `${attributes} speed="1000" autoplay`);
      await until(() => said(tutor).includes('The answer is'));
      expect([tutor.abacus.value, warnings]).to.eql([value, []]);
    });
  }

  it('makes the moves of a step one at a time, in finger order', async () => {
    const tutor = await tutorOf('6 + 8');
    tutor.step = 1;
    const { abacus } = tutor;
    const seen = [];
    const move = abacus.move.bind(abacus);
    abacus.move = (each) => move(each).then(() => seen.push(abacus.value));
    await tutor.next();
    expect(seen).to.eql(['9', '4', '14']);
  });

  it('is worked by its buttons', async () => {
    const tutor = await tutorOf('36 + 75');
    for (const text of ['Back', 'Next', 'Next', 'Next', 'Back']) await click(tutor, text);
    expect([tutor.step, await shown(tutor), textsIn(tutor, '.scrubber')]).to.eql([2, '3 6', ['2 / 4']]);
    tutor.speed = 0.01;
    await click(tutor, 'Play');
    await click(tutor, 'Pause');
    tutor.speed = 1000;
    await aTimeout(50);
    expect(tutor.step).to.equal(2);
  });

  it('is worked by keys alone, and keeps the focus at the end', async () => {
    const tutor = await tutorOf('36 + 75');
    buttonOf(tutor, 'Back').focus();
    await press('Tab', 'Tab', 'Enter', ' ', ...Array(3).fill('Shift+Tab'), 'ArrowDown');
    expect([tutor.step, tutor.speed]).to.eql([2, 2]);
    await press('Shift+Tab', 'ArrowRight');
    expect(await shown(tutor)).to.equal('1 0 6');
    await press(...Array(4).fill('Tab'), 'Enter', 'Enter');
    expect([tutor.step, tutor.shadowRoot.activeElement.textContent.trim()]).to.eql([4, 'Next']);
    expect(find(tutor, '[type=range]').value).to.equal('4');
  });

  it('plays again from the end', async () => {
    const tutor = await tutorOf('1 + 2', 'speed="1000"');
    tutor.step = Infinity;
    const steps = listen(tutor, 'tutor-step');
    await tutor.play();
    expect(details(steps)).to.eql([{ step: 0 }, { step: 1 }, { step: 2 }]);
  });

  it('steps at once, and does not play, while it is off the page', async () => {
    const tutor = Object.assign(document.createElement('suan-pan-tutor'), {
      expression: '36 + 75',
      speed: 1000,
    });
    await tutor.next();
    await tutor.play();
    (await tutorOf('')).replaceWith(tutor);
    expect([tutor.step, await shown(tutor), Boolean(buttonOf(tutor, 'Play'))]).to.eql([1, '3 0', true]);
  });

  it('completes an expression that moves no bead', async () => {
    const tutor = await tutorOf('0 × 5');
    const events = listen(tutor, 'tutor-complete');
    await tutor.play();
    expect([details(events), said(tutor)]).to.eql([[{ value: '0', assisted: false }], 'The answer is 0.']);
  });

  it('plays on when a listener echoes the step, and stops when one pauses', async () => {
    const tutor = await tutorOf('36 + 75', 'speed="1000"');
    tutor.addEventListener('tutor-step', ({ detail }) =>
      detail.step < 3 ? (tutor.step = detail.step) : tutor.pause(),
    );
    await tutor.play();
    expect([tutor.step, await shown(tutor)]).to.eql([3, '1 0 6']);
  });

  inChromium('plays to the end under reduced motion', async () => {
    await emulate({ 'prefers-reduced-motion': 'reduce' });
    const tutor = await tutorOf('36 + 75', 'speed="1000" style="--suan-pan-duration: 60000s"');
    await tutor.play();
    expect(await shown(tutor)).to.equal('1 1 1');
  });
});

describe('in mid-motion', () => {
  const interruptions = {
    'a seek': [(tutor) => (tutor.step = 4), '1 1 1'],
    'a step back': [(tutor) => tutor.previous(), '3 6'],
    'a pause': [(tutor) => tutor.pause(), '1 0 6'],
    'the next step': [(tutor) => tutor.next(), '1 1 1'],
    'a new expression': [(tutor) => (tutor.expression = '12 × 34'), '0'],
    'a new base': [(tutor) => (tutor.base = 'hex'), '0'],
    'a move on the page': [(tutor) => tutor.parentNode.append(tutor), '1 0 6'],
  };
  for (const [name, [interrupt, beads]] of Object.entries(interruptions)) {
    it(`${name} lands on the right beads`, async () => {
      const tutor = await tutorOf('36 + 75');
      tutor.step = 2;
      const { moved } = await midMotion(tutor);
      expect(tutor.abacus.value).to.equal('6');
      const interrupted = interrupt(tutor);
      await moved;
      await tutor.updateComplete;
      for (const column of tutor.abacus.shadowRoot.querySelectorAll('abacus-column')) {
        for (const slide of column.shadowRoot.getAnimations()) slide.finish();
      }
      await interrupted;
      await aTimeout(20);
      expect(await shown(tutor)).to.equal(beads);
    });
  }
});

describe('commands in any order', () => {
  useFakeClock();

  // The endurance suite makes more runs.
  it('any seeded run of commands leaves the beads of the step that it reports #slow', () =>
    checkRunsOfCommands(5));
});

describe('settings', () => {
  it('reach the abacus, whose parts the page can style', async () => {
    const tutor = await tutorOf('1 + 2', 'frame="1/5" columns="3" sound show-value show-digits show-places');
    tutor.insertAdjacentHTML('afterend', '<style>suan-pan-tutor::part(frame) { order: 7 }</style>');
    expect(tutor.abacus).to.include({
      frame: '1/5',
      columns: 3,
      sound: true,
      showValue: true,
      showDigits: true,
      showPlaces: true,
    });
    expect(getComputedStyle(part(tutor.abacus, 'frame')).order).to.equal('7');
  });

  it('take `columns` as a minimum', async () => {
    expect((await tutorOf('123456 + 1', 'columns="3"')).abacus.columns).to.equal(6);
  });

  it('may arrive in any order, before the element is defined too', async () => {
    const template = document.createElement('template');
    template.innerHTML = '<suan-pan-tutor expression="1"></suan-pan-tutor>';
    const tutor = Object.assign(template.content.firstChild, { expression: 'FF + 1', base: 'hex', step: 2 });
    (await tutorOf('')).replaceWith(tutor);
    expect([await shown(tutor), tutor.solution.digits, warnings]).to.eql(['15 15', '100', []]);
  });

  it('fall back with a warning that names them', async () => {
    const tutor = await tutorOf('1 + 2', 'speed="-1" method="old"');
    tutor.step = 'soon';
    expect([tutor.speed, tutor.method, tutor.step]).to.eql([1, 'modern', 0]);
    expect(warnings.join()).to.match(/speed got “-1”.*method got “old”.*step got “soon”/);
  });
});
