// What must hold of the course. `npm test` tries a few cases of each, and the endurance tests many.
import { expect } from 'chai';
import { adviceFor } from '../../../../src/sessions/course/advice.js';
import { PATH } from '../../../../src/sessions/course/path.js';
import { questionFor } from '../../../../src/sessions/course/questions.js';
import { slidesOf } from '../../../../src/sessions/course/slides.js';
import { reduceTask, startTask } from '../../../../src/sessions/course/task.js';
import { moveTo, pick, totalOf, withStroke } from '../../support/pupil.js';
import {
  beadsOf,
  byTheHand,
  DAY,
  deviceAt,
  FRAMES,
  guessing,
  needsOf,
  Pupil,
  rightly,
  sum,
  totalsOf,
  wrongly,
} from './support.js';

export const SIZES = ['easy', 'usual', 'longer'];
const columnsOf = (unit) => `${unit.range[1]}`.length;

function expectTaught(unit, numbers) {
  const taught = PATH.slice(0, PATH.indexOf(unit) + 1).flatMap(({ rules, passesOn }) => [...rules, passesOn]);
  expect(
    needsOf(numbers).filter((need) => !taught.includes(need)),
    `${unit.id}: ${numbers}`,
  ).to.eql([]);
}

/** Checks as many problems as master the unit. */
export function checkProblems(unit, size, random, count = 5) {
  const needs = [];
  let last;
  for (let index = 0; index < count; index++) {
    const { ask, numbers, problem } = questionFor(unit, { index, size, last }, random);
    const name = `${unit.id}: ${problem.text}`;
    last = problem;
    expect(Number(problem.answer), name).to.equal(sum(numbers));
    const totals = ask === 'pair' ? [sum(numbers)] : totalsOf(numbers);
    expect(Math.min(...totals), name).to.be.at.least(unit.range[0]);
    expect(Math.max(...totals), name).to.be.at.most(unit.range[1]);
    if (ask !== 'sum' && ask !== 'flash') continue;
    expectTaught(unit, numbers);
    expect(new Set(totals).size, name).to.equal(totals.length);
    if (unit.passesOn) expect(needsOf(numbers), name).to.include(unit.passesOn);
    if (index < 5) needs.push(...needsOf(numbers));
  }
  expect(needs, unit.id).to.include.members(unit.rules);
}

function anyStroke(beads, frame, random) {
  const rack = pick(random, ['heaven', 'earth']);
  const most = rack === 'earth' ? Number(frame[2]) : Number(frame[0]) + Number(frame === '2/5');
  return { column: random(beads.length), rack, to: random(most + 1) };
}

/** What a stroke is worth, alone or with the other rack of its column going the same way, as in taking 9 away. */
function amountsOf(move, beads) {
  const after = withStroke(beads, move);
  const rack = move.rack === 'earth' ? 'heaven' : 'earth';
  const from = beads[move.column][rack];
  const counts = [0, 1, 2, 3, 4].filter(
    (to) => (to - from) * (move.to - move.from) > 0 && (rack === 'earth' || to < 2),
  );
  const ends = [after, ...counts.map((to) => withStroke(after, { column: move.column, rack, to }))];
  return ends.map((end) => totalOf(end) - totalOf(beads));
}

function expectTrue({ sentences, move }, beads, { numbers }, name) {
  const total = totalOf(beads);
  if (move) expect(move.from, name).to.equal(beads[move.column][move.rack]).and.not.equal(move.to);
  for (const { kind, amount, number, remark, ...rest } of sentences) {
    const says = `${name} at ${JSON.stringify(beads)}: ${kind} ${amount ?? number ?? remark}`;
    const worths = beads.map(({ heaven, earth }) => 5 * heaven + earth);
    if (kind === 'stroke') expect(rest.move, says).to.eql(move);
    if (kind === 'first' || kind === 'next')
      expect(amount, says).to.be.oneOf(move ? amountsOf(move, beads) : [numbers[1]]);
    if (kind === 'made') expect(totalsOf(numbers).slice(0, -1), says).to.include(total - amount);
    if (kind === 'wanted') expect(amount, says).to.equal(numbers[1]);
    if (kind === 'lookAt') expect(numbers.slice(1), says).to.include(amount);
    if (kind === 'wanted' || kind === 'youMade') expect(total, says).not.to.equal(sum(numbers));
    if (kind === 'youMade' || kind === 'shows') expect(number, says).to.equal(total);
    if (kind === 'make') expect(number, says).to.equal(numbers[0]);
    if (remark === 'pressCheck') expect(beads, says).to.eql(beadsOf(sum(numbers), beads.length));
    if (remark === 'useFive')
      expect(
        beads.some(({ earth }) => earth === 5),
        says,
      ).to.equal(true);
    if (remark === 'useTen') expect(Math.max(...worths), says).to.be.above(9);
  }
}

/** After some right moves and some wrong ones, the hand leads to the answer, and says nothing false on the way. */
export function checkHand(random) {
  const unit = pick(
    random,
    PATH.filter(({ asks }) => ['set', 'sum'].includes(asks[0])),
  );
  const frame = pick(random, FRAMES);
  const question = questionFor(unit, { index: 2 * random(5), size: pick(random, SIZES) }, random);
  const name = `${question.problem.text} on ${frame}`;
  let task = startTask(question, columnsOf(unit), frame, true, 0);
  const beads = () => task.work.attempt.beads;
  const push = (stroke) => (task = reduceTask(task, moveTo(beads(), withStroke(beads(), stroke)), 0));
  const advice = () => {
    const found = adviceFor(task);
    expectTrue(found, beads(), question, name);
    return found;
  };
  for (let count = random(7); count > 0 && advice().move; count--) push(advice().move);
  for (let count = random(5); count > 0; count--) push(anyStroke(beads(), frame, random));
  task = reduceTask(task, { type: 'submit' }, 0);
  for (let count = 0, { move } = advice(); move; count++, { move } = advice()) {
    expect(count, `${name} goes round at ${JSON.stringify(beads())}`).to.be.below(60);
    push(move);
  }
  expect(reduceTask(task, { type: 'submit' }, 0).outcome, name).to.equal('helped');
}

/** Two tabs do anything at all. */
export function checkAnyActions(random, count) {
  const device = deviceAt(pick(random, PATH).id, { gap: 4, dueIn: random(3) });
  const open = () => new Pupil({ device, frame: pick(random, FRAMES), seed: `${random(1000)}` });
  const tabs = [open(), open()];
  const anyUnit = () => pick(random, PATH.slice(0, -2)).id;
  const isAsked = ({ task }) => task && !task.outcome;
  const answer = (way) => (tab) => (tab.visit ? tab.step(way) : tab.act('next'));
  const plain = ['next', 'skip', 'hint', 'again', 'tick', 'submit', 'leave'].map(
    (type) => (tab) => tab.act(type),
  );
  const actions = [
    ...plain,
    ...[rightly, rightly, rightly, wrongly, guessing].map(answer),
    (tab) => tab.skipTo(anyUnit()),
    (tab) => tab.act('type', { typed: '1' }).act('aloud', { isAloud: true }),
    (tab) =>
      tab.task?.work && tab.show(withStroke(tab.beads, anyStroke(tab.beads, tab.request.frame, random))),
    (tab) => tab.update({ ...tab.request, frame: pick(random, FRAMES) }),
    (tab) => tab.update({ ...tab.request, unit: random(4) ? anyUnit() : '' }),
    (tab) => (tabs[tabs.indexOf(tab)] = open()),
    () => (device.isFull = random(3) === 0),
    () => (device.now += pick(random, [DAY, 9 * DAY, -DAY, -60_000, 400 * DAY, -30_000 * DAY])),
    (tab) => {
      if (!isAsked(tab)) return;
      const { units, visit } = tab;
      byTheHand(tab.act('hint'));
      for (const [id, { earned, returns, review }] of Object.entries(units)) {
        expect(tab.units[id], id).to.include({ earned, returns });
        // Moves that were made before the hint may have missed a rule.
        if (tab.task.missed.length === 0) expect(tab.units[id].review?.gap, id).to.equal(review?.gap);
      }
      expect(tab.visit.phase).to.equal(visit.phase);
    },
  ];
  const saved = () => new Pupil({ device }).mastered;
  const expectKept = (before, after) => expect(before.filter((id) => !after.includes(id))).to.eql([]);
  for (let done = 0; done < count; done++) {
    const tab = tabs[Number(random(5) === 0)];
    const [own, stored] = [tab.mastered, saved()];
    pick(random, actions)(tab);
    expectKept(own, tab.mastered);
    expectKept(stored, saved());
    expect(tab.trouble).to.be.oneOf([undefined, 'blocked']);
  }
  for (const tab of tabs) {
    const { turn } = tab.session;
    expect(answer(byTheHand)(tab).session.turn).to.be.above(turn);
  }
}

export function checkSlides(unit, frame) {
  const slides = slidesOf(unit, frame);
  expect(slides.filter(({ isAnswered }) => isAnswered)).to.have.length(unit.examples.length);
  for (const [index, slide] of slides.entries()) {
    const { question, beads, move, isAnswered } = slide;
    if (!question || question.ask === 'pair') continue;
    expectTaught(unit, question.numbers);
    expectTrue(slide, beads, question, unit.id);
    if (move) expect(slides[index + 1].beads, unit.id).to.eql(withStroke(beads, move));
    if (isAnswered) expect(beads).to.eql(beadsOf(sum(question.numbers), beads.length));
    if (slide.sentences[0].kind !== 'noRoom') continue;
    expect(needsOf([totalOf(beads), slide.sentences[0].amount])[0]).not.to.include('direct');
  }
}
