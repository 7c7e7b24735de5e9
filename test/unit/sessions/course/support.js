// Pupils for the course. They work from the numbers of a question, with their own idea of beads and rules.
import { expect } from 'chai';
import { randomFrom } from '../../../../src/problems/random.js';
import { adviceFor } from '../../../../src/sessions/course/advice.js';
import { courseLesson } from '../../../../src/sessions/course/lesson.js';
import { PATH } from '../../../../src/sessions/course/path.js';
import { dayOf } from '../../../../src/sessions/course/progress.js';
import { EMPTY_STORE, writeStore } from '../../../../src/sessions/store.js';
import { moveTo, partsOf, strokesBetween, withStroke } from '../../support/pupil.js';
import { Device, Tab } from '../../support/storage.js';

export const FRAMES = ['2/5', '1/5', '1/4', '3/5'];
export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;
const MORNING = new Date(2026, 5, 1, 9).getTime();

export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
export const totalsOf = (numbers) => numbers.map((_, index) => sum(numbers.slice(0, index + 1)));
export const unitNamed = (id) => PATH.find((unit) => unit.id === id);

export const beadsOf = (number, columns) =>
  [...`${number}`.padStart(columns, '0')].map((digit) => ({ heaven: Number(digit > 4), earth: digit % 5 }));

/** The rule that one digit calls for, and then `carry` or `borrow` with its rule, if it is more than one bead. */
function needsOfDigit(total, place, change) {
  const before = Math.floor(total / place) % 10;
  const after = (before + change + 10) % 10;
  const isOver = after !== before + change;
  const isTrade = (Math.floor(after / 5) - Math.floor(before / 5)) * ((after % 5) - (before % 5)) < 0;
  const kind = isOver ? (isTrade ? 'mixed' : 'ten') : isTrade ? 'five' : 'direct';
  const rule = `${change > 0 ? 'add' : 'sub'}-${kind}-${Math.abs(change)}`;
  const passed = isOver ? needsOfDigit(total, 10 * place, Math.sign(change)) : [];
  if (passed.length === 0 || passed[0].includes('direct')) return [rule];
  return [rule, change > 0 ? 'carry' : 'borrow', ...passed];
}

/** Each digit of a sum's rows, from the left. */
function digitsOf([first, ...rows]) {
  let total = first;
  return rows
    .flatMap((row) => partsOf(row, { base: 'decimal' }))
    .map((amount) => {
      const place = 10 ** (`${Math.abs(amount)}`.length - 1);
      const needs = needsOfDigit(total, place, amount / place);
      return { needs, to: (total += amount) };
    });
}

export const needsOf = (numbers) => digitsOf(numbers).flatMap(({ needs }) => needs);

/** The totals that good work goes through. */
const stopsOf = ({ ask, numbers }) => (ask === 'sum' ? digitsOf(numbers).map(({ to }) => to) : numbers);

export const deviceWith = (course) =>
  Object.assign(new Device(course ? writeStore({ ...EMPTY_STORE, course }) : null), { now: MORNING });

/** A device on which every unit before this one is mastered. */
export function deviceAt(id, { gap = 32, dueIn = gap } = {}) {
  const review = { gap, due: dayOf(MORNING) + dueIn };
  const done = id ? PATH.slice(0, PATH.indexOf(unitNamed(id))) : PATH;
  const units = done.map((unit) => [unit.id, { stage: 'watch', earned: 0, returns: 0, review }]);
  return deviceWith({ units: Object.fromEntries(units), day: { on: 0, ms: 0, reviews: 0 } });
}

export class Pupil extends Tab {
  /** Each question that was met, as `{ unit, phase, question, day }`. */
  met = [];

  /** `pace` is the milliseconds that each action takes. */
  constructor({ device = deviceWith(), pace = 1500, ...request } = {}) {
    super(courseLesson, device, { frame: '2/5', unit: '', seed: 'a', storageKey: 'key', ...request });
    Object.assign(this, { pace, random: randomFrom(`pupil ${this.request.seed}`) });
  }

  get visit() {
    return this.session.visit;
  }

  get task() {
    return this.visit?.screen.task;
  }

  get beads() {
    return this.task.work.attempt.beads;
  }

  get units() {
    return this.session.progress.units;
  }

  get mastered() {
    const { units } = this;
    return Object.keys(units).filter((id) => units[id].review);
  }

  act(type, details) {
    this.device.now += this.pace;
    return this.do(type, details);
  }

  show(beads, input) {
    return this.act('move', moveTo(this.beads, beads, input));
  }

  /** Goes to a number, one rack at a time. */
  push(number) {
    const strokes = strokesBetween(this.beads, beadsOf(number, this.beads.length));
    for (const stroke of strokes) this.show(withStroke(this.beads, stroke));
    return this;
  }

  /** Hands in the right number. */
  submit() {
    return this.act('submit', { answer: `${sum(this.task.question.numbers)}` });
  }

  /** Lets slides move, and beads or rows be shown. */
  wait() {
    while (courseLesson.wakeAt(this.session) !== undefined && !this.task?.outcome) {
      this.device.now = Math.max(this.device.now, this.session.wakeAt);
      this.do('tick');
    }
    return this;
  }

  /** Meets one screen. `way` is how they go about a question, and they follow the hand if that fails. */
  step(way = rightly) {
    const { unit, phase, screen } = this.wait().visit;
    if (screen.task && !screen.task.outcome) {
      this.met.push({ unit, phase, question: screen.task.question, day: dayOf(this.device.now) });
      way(this);
      if (!this.task.outcome) byTheHand(this);
      expect(this.task.outcome, screen.task.question.problem.text).to.be.a('string');
    }
    return this.act('next');
  }

  /** Opens a unit to work alone. */
  skipTo(unit) {
    return this.act('open', { unit }).act('skip');
  }

  /** Presses the day's button, works until the map comes back, and sleeps. It gives the minutes of work. */
  day(way) {
    const start = this.device.now;
    this.act('next');
    while (this.visit) {
      this.step(way);
      expect(this.device.now - start, 'the day goes on').to.be.below(30 * MINUTE);
    }
    const minutes = (this.device.now - start) / MINUTE;
    this.device.now = start + DAY;
    return minutes;
  }

  /** Works daily until every unit is mastered, and gives each day's minutes. */
  finish(way, mostDays) {
    const days = [];
    while (this.mastered.length < PATH.length) {
      days.push(this.day(way));
      expect(days.length, `still at ${PATH[this.mastered.length]?.id}`).to.be.at.most(mostDays);
    }
    return days;
  }
}

// Ways to go about a question.

export function rightly(pupil) {
  const { work, question } = pupil.task;
  if (work) for (const total of stopsOf(question)) pupil.push(total);
  pupil.submit();
}

/** Ends one bead out. */
export function wrongly(pupil) {
  const { work, question } = pupil.task;
  const answer = sum(question.numbers);
  const wrong = answer % 5 === 4 ? answer - 1 : answer + 1;
  if (work) for (const total of [...stopsOf(question), wrong]) pupil.push(total);
  pupil.act('submit', { answer: `${wrong}` });
}

export function byTheHand(pupil) {
  for (let count = 0; count < 80 && !pupil.task.outcome; count++) {
    if (pupil.task.help === 'none') pupil.act('hint');
    const { move, sentences } = adviceFor(pupil.task);
    const told = sentences.find(({ kind }) => kind === 'itIs');
    if (move) pupil.show(withStroke(pupil.beads, move));
    else if (pupil.task.work) pupil.act('submit');
    else if (told) pupil.act('submit', { answer: `${told.number}` });
    else pupil.act('hint');
  }
}

export const rightIn100 = (share) => (pupil) => (pupil.random(100) < share ? rightly : wrongly)(pupil);

/** Knows which numbers the unit has, and nothing else. */
export function guessing(pupil) {
  const [least, most] = pupil.visit.unit.range;
  const guess = least + pupil.random(most - least + 1);
  if (pupil.task.work) pupil.push(guess);
  pupil.act('submit', { answer: `${guess}` });
}

export function typing(pupil) {
  pupil.show(beadsOf(sum(pupil.task.question.numbers), pupil.beads.length), 'typed').submit();
}

/** Does the sum in the head, clears the frame, and sets the answer. */
export function clearing(pupil) {
  pupil.push(0).push(sum(pupil.task.question.numbers)).submit();
}

/** Counts each row out in ones, as the arrow keys do. */
export function counting(pupil) {
  const [first, ...rows] = pupil.task.question.numbers;
  let total = first;
  for (const row of rows)
    for (let count = 0; count < Math.abs(row); count++)
      pupil.show(beadsOf((total += Math.sign(row)), pupil.beads.length), 'count');
  pupil.submit();
}
