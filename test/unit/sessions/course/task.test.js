import { expect } from 'chai';
import { adviceFor } from '../../../../src/sessions/course/advice.js';
import { beadsShown, reduceTask, startTask } from '../../../../src/sessions/course/task.js';
import { forSeeds, moveTo, totalOf } from '../../support/pupil.js';
import { checkHand } from './checks.js';
import { beadsOf, sum } from './support.js';

function taskOf(ask, numbers, { columns = 1, rule, isGuided = false } = {}) {
  const text = numbers.join(' + ').replaceAll('+ -', '- ');
  const problem = { text, start: ask === 'set' ? '0' : `${numbers[0]}`, answer: `${sum(numbers)}` };
  return startTask({ ask, numbers, rule, problem }, columns, '2/5', isGuided, 0);
}

/** A number or a list of columns is a move, a word is an action, and other text is an answer. */
function after(start, ...steps) {
  return steps.reduce((task, step) => {
    if (typeof step === 'string')
      return reduceTask(task, /\d/.test(step) ? { type: 'submit', answer: step } : { type: step }, 0);
    const beads = typeof step === 'number' ? beadsOf(step, task.columns) : step;
    return reduceTask(task, moveTo(task.work.attempt.beads, beads), 0);
  }, start);
}

const said = (...history) =>
  adviceFor(after(...history))
    .sentences.map(
      ({ kind, remark, amount, number, part }) =>
        remark ?? `${kind} ${amount ?? number ?? part ?? ''}`.trim(),
    )
    .join(', ');

describe('a course question on the beads', () => {
  const threeAndFour = taskOf('sum', [3, 4], { rule: 'add-five-4' });

  it('says what was done and what is left', () => {
    expect(said(threeAndFour)).to.equal('first 4');
    expect(said(threeAndFour, 8, 'submit')).to.equal('made 5, next -1');
    expect(said(threeAndFour, 8, 6, 'submit')).to.equal('made 3, wanted 4');
    expect(said(threeAndFour, 8, 3, 'submit')).to.equal('notYet, first 5');
    expect(said(taskOf('sum', [36, 27], { columns: 2 }), 86, 56, 'submit')).to.match(/^made 20, /);
    expect(said(taskOf('set', [3]), 4, 'submit')).to.equal('youMade 4, make 3');
  });

  it('names the row that went wrong in a longer sum', () => {
    const task = taskOf('sum', [1, 5, 2]);
    expect([said(task), said(task, 6, 9, 'submit')]).to.eql(['askSum', 'notYet, lookAt 2']);
  });

  it('counts neither an untouched frame nor a second tap on Check', () => {
    expect([said(threeAndFour, 'submit'), after(threeAndFour, 'submit').slips]).to.eql(['moveFirst', 0]);
    expect(after(threeAndFour, 8, 'submit', 'submit').slips).to.equal(1);
  });

  it('asks for an exchange where the right total is on the spare beads', () => {
    const fiveBelow = [{ heaven: 0, earth: 5 }];
    expect(said(taskOf('sum', [3, 2]), fiveBelow, 'submit')).to.equal('useFive');
    expect(said(taskOf('set', [5]), 5, 6, fiveBelow, 'submit')).to.equal('useFive');
    const twoAbove = [
      { heaven: 0, earth: 0 },
      { heaven: 2, earth: 0 },
    ];
    expect(said(taskOf('sum', [5, 5], { columns: 2 }), twoAbove, 'submit')).to.equal('useTen');
  });

  it('tells only the move, once the spare beads are put back', () => {
    expect(said(taskOf('sum', [3, 4, -2], { isGuided: true }), [{ heaven: 0, earth: 5 }], 0)).to.equal(
      'stroke',
    );
  });

  it('counts the rule in either order, and after a fresh start, but not other moves', () => {
    const outcomeOf = (...history) => after(...history, 'submit').outcome;
    expect([outcomeOf(threeAndFour, 8, 7), outcomeOf(threeAndFour, 2, 7)]).to.eql(['alone', 'alone']);
    expect(outcomeOf(taskOf('sum', [9, 1], { columns: 2, rule: 'add-ten-1' }), 4, 0, 10)).to.equal('alone');
    expect(outcomeOf(taskOf('sum', [2, 1]), 0, 2, 3)).to.equal('alone');
    expect(outcomeOf(taskOf('sum', [2, 1]), 0, 3)).to.equal('not-by-rule');
    expect(said(threeAndFour, 4, 9, 5, 6, 7, 'submit')).to.equal('right, useTheRule');
    const typed = reduceTask(threeAndFour, moveTo(beadsOf(3, 1), beadsOf(7, 1), 'typed'), 0);
    expect(said(typed, 'submit')).to.equal('right, pushYourself');
    expect(said(threeAndFour, 'hint', 8, 7, 'submit', 2)).to.equal('right');
  });

  it('is finished by the hand from any beads, with nothing false said', () => forSeeds(100, checkHand));
});

describe('a course question that is answered by a number', () => {
  it('gives the way after one wrong answer, and the answer after two', () => {
    const task = taskOf('read', [7]);
    expect([said(task), said(task, 'submit'), said(task, '6'), said(task, '6', '8')]).to.eql([
      'askRead',
      'pressNumber',
      'notYet, howToCountFive',
      'notYet, itIs 7',
    ]);
    expect([after(task, '7').outcome, after(task, '6', '7').outcome]).to.eql(['alone', 'helped']);
  });

  it('has help that suits it', () => {
    const tasks = [taskOf('read', [3]), taskOf('read', [23], { columns: 2 }), taskOf('pair', [5, -4])];
    expect(tasks.map((task) => said(task, 'hint'))).to.eql(['howToCount', 'howToReadColumns', 'howToPair']);
    expect([said(tasks[2]), said(taskOf('glance', [3]), 'hint')]).to.eql(['askPair 4', 'askHidden']);
  });

  it('flashes each row in its time, and again when asked', () => {
    let task = taskOf('flash', [2, 5, -1]);
    expect([said(task), after(task, 'tick')]).to.eql(['lookWell', task]);
    const totals = [];
    for (; task.showing; task = reduceTask(task, { type: 'tick' }, task.showing.until))
      totals.push(totalOf(beadsShown(task)));
    expect([totals, totalOf(beadsShown(task))]).to.eql([[0, 2, 7, 6], 6]);
    expect([said(task), said(task, 'again'), said(task, 'again', 'hide')]).to.eql([
      'askTotal',
      'lookWell',
      'askTotal',
    ]);
  });
});
