import { assert } from 'chai';
import { isSettingUp, valueOn } from '../../../../src/sessions/drill/drill-frame.js';
import { enteredIn, isEntered, recordingsOnShow } from '../../../../src/sessions/drill/entered.js';
import { takesSign } from '../../../../src/sessions/drill/session.js';
import { signSlipOf } from '../../../../src/sessions/drill/sign-slip.js';
import { openingOf } from '../../../../src/sessions/scene.js';
import { DrillPupil, requestFor } from './support.js';

function signed(list, how, options) {
  const { source } = requestFor(list).description;
  const pupil = new DrillPupil(list, {
    ...how,
    source: { ...source, options: { ...source.options, negative: true, ...options } },
  });
  pupil.start();
  return pupil;
}

const valueOf = (pupil) => valueOn(pupil.session.drillFrame);

describe('work on an open problem', () => {
  for (const [beads, as] of [
    [15, 'size'],
    [985, 'complement'],
  ])
    it(`keeps ${beads} as the ${as} of −15 through a reload, a skip and a jump`, () => {
      const pupil = signed('25 − 40; 30 − 47', { isTest: true }).move([beads]);
      pupil.do('read', { as });
      assert.strictEqual(valueOf(pupil.reopened()), '-15');
      pupil.do('skip');
      assert.deepEqual([valueOf(pupil), pupil.session.drillFrame.readAs], ['0', 'positive']);
      assert.deepEqual(recordingsOnShow(pupil.run), {});
      const later = pupil.reopened();
      later.do('go', { index: 0 });
      assert.strictEqual(valueOf(later), '-15');
      later.answer('-15');
      assert.deepEqual([Object.keys(later.run.recordings), later.run.entered], [['0'], undefined]);
    });

  it('keeps typed text, unless it is far too long', () => {
    const pupil = signed('25 − 40; 30 − 47', { isTest: true, answerBy: 'keypad' });
    pupil.do('type', { text: '−1' });
    pupil.do('skip');
    assert.deepEqual(enteredIn(pupil.run), {});
    pupil.do('skip');
    assert.strictEqual(enteredIn(pupil.reopened().run).typed, '−1');
    pupil.do('type', { text: '1'.repeat(201) });
    assert.strictEqual(enteredIn(pupil.run).typed, '');
  });

  it('is neither judged nor kept if it gets no answer', () => {
    const pupil = signed('25 + 40; 30 − 47', { isTest: true }).move([25, 75]);
    pupil.do('skip');
    pupil.move([30]).do('read', { as: 'size' });
    pupil.do('finish');
    assert.deepEqual([pupil.run.recordings, pupil.run.missed, pupil.run.entered], [{}, {}, undefined]);
  });

  it('is checked when it is read', () => {
    assert.deepEqual([{}, null, { typed: 1 }, { readAs: 'x' }].map(isEntered), [true, false, false, false]);
  });
});

describe('the reading of the beads', () => {
  it('names a slip of the sign or the complement, and no other', () => {
    const slipOf = (list, beads, given = `${beads}`) => {
      const pupil = signed(list).move([beads]);
      pupil.answer(given);
      return signSlipOf(pupil.session);
    };
    assert.strictEqual(slipOf('25 − 40', 15), 'sign');
    assert.strictEqual(slipOf('40 − 25', 15, '-15'), 'sign');
    assert.strictEqual(slipOf('25 − 40', 985), 'complement');
    assert.strictEqual(slipOf('25 − 40', 985, '-985'), 'complement');
    assert.strictEqual(slipOf('25 − 40', 984), undefined);
    assert.strictEqual(slipOf('25 − 40', 985, '7'), undefined);
    assert.strictEqual(slipOf('3 − 7', 6), undefined);
  });

  it('has no sign for a plain product or quotient', () => {
    const lists = ['2 + 3', '(2 − 5) × 3', '12 × 3', '12 ÷ 3'];
    assert.deepEqual(
      lists.map((list) => takesSign(signed(list).session)),
      [true, true, false, false],
    );
  });

  it('tells a dividend from a quotient that is set at once', () => {
    const pupil = signed('1476 ÷ 12');
    const frame = pupil.session.drillFrame;
    assert.strictEqual(isSettingUp({ ...frame, beads: openingOf(frame.solution).beads }), true);
    assert.strictEqual(isSettingUp({ ...frame, beads: frame.solution.steps.at(-1).beads }), false);
  });
});

describe('Show me', () => {
  it('ends with the beads at the rounded answer, and no remainder', () => {
    const endOf = (list, roundTo) => {
      const pupil = signed(list, {}, { roundTo });
      pupil.answer('77');
      pupil.do('seek', { step: Infinity });
      return valueOn({ ...pupil.session.drillFrame, beads: pupil.scene.beads });
    };
    assert.deepEqual(
      [endOf('7 ÷ 2', 0), endOf('2 ÷ 3', 2), endOf('1.21 + 1.2', 1), endOf('9.5 + 0.46', 1)],
      ['4', '0.67', '2.4', '10'],
    );
  });
});

describe('a class', () => {
  it('takes back a Next, the last one too, and goes to another problem', () => {
    const teacher = signed('1 + 2; 3 + 4', { answerBy: 'class' });
    for (const at of [0, 1]) {
      teacher.answer('');
      teacher.do('back');
      teacher.do('proceed');
      teacher.do('back');
      assert.deepEqual([teacher.run.at, teacher.phase], [at, 'marked']);
      teacher.do('proceed');
    }
    teacher.start();
    teacher.do('go', { index: 1 });
    assert.strictEqual(teacher.problem.answer, '7');
  });
});
