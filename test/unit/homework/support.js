import { deflateRawSync } from 'node:zlib';
import { expect } from 'chai';
import { checksumOf, toLetters } from '../../../src/homework/code.js';
import { writeHandIn } from '../../../src/homework/hand-in.js';
import { problemsOf, toFields } from '../../../src/homework/homework.js';
import { AbacusError } from '../../../src/model/error.js';
import { randomFrom } from '../../../src/problems/random.js';
import { writeMoves } from '../../../src/sessions/drill/recording.js';
import {
  adding,
  beadByBead,
  beadsFor,
  partsOf,
  pick,
  planOf,
  SOLVE_SETTINGS,
  strokesBetween,
} from '../support/pupil.js';

export const WEEK = { heading: 'Week 12', rules: 'five', seed: 'a' };
export const START = Date.UTC(2026, 8, 1);
export const nameOf = ({ heading }) => heading ?? 'Sums';

/** Runs a test that awaits with each of some seeds, and names the one that fails. */
export async function eachSeed(count, test) {
  for (let seed = 0; seed < count; seed++) {
    try {
      await test(randomFrom(`school ${seed}`), seed);
    } catch (error) {
      error.message = `Seed ${seed}: ${error.message}`;
      throw error;
    }
  }
}

export const lettersFrom = (first, count, random) =>
  String.fromCodePoint(...Array.from({ length: count }, () => first[0] + random(first[1] - first[0] + 1)));

export const CJK = [0x4e00, 0x9fa5];

/** A well-framed code of any text, packed as another browser might. */
export function framed(kind, json, { version = 1, level = 9, bytes = deflateRawSync(json, { level }) } = {}) {
  const [mark, body] = [`sPn${kind}${version}`, toLetters(bytes)];
  return `${mark}${checksumOf(mark + body)}${body}zqPn${kind}`;
}

export const homeworkCode = (homework) => framed('H', JSON.stringify(toFields(homework)));

/** What a hand-in's code holds, with no answers given. */
export function handInData(homework = WEEK, changes = {}) {
  const each = (value) => Array(homework.count ?? 10).fill(value);
  const plain = { fields: toFields(homework), pupil: 'Ann', sender: 'abcde', attempt: 1, startedAt: START };
  const rest = {
    timeFactor: 1,
    timedOut: false,
    given: each(''),
    times: each(900),
    missed: each(''),
    recordings: {},
  };
  return Object.values({ ...plain, ...rest, ...changes });
}

export const handInCode = (homework, changes) => framed('A', JSON.stringify(handInData(homework, changes)));

/** A sum worked one bead at a time. */
export function recordingOf({ rows }, random) {
  const amounts = rows.flatMap((row) => partsOf(Number(row), SOLVE_SETTINGS));
  const hands = (before, after) => planOf(before, beadByBead(strokesBetween(before, after)));
  let ms = 0;
  const moves = adding(beadsFor(0), amounts, SOLVE_SETTINGS, hands).map((beads) => ({
    beads,
    input: 'finger',
    ms: (ms += 300 + random(900)),
  }));
  return {
    frame: '2/5',
    columns: 5,
    decimals: 0,
    moves: writeMoves(moves),
    slip: { row: random(5), from: random(20) },
  };
}

const MISSED = ['add-five-3', 'sub-five-2', 'add-ten-7', 'sub-ten-9', 'add-mixed-6', 'sub-mixed-8'];

/** A pupil's attempt, with some answers wrong, and its code. */
export async function handIn(homework, options = {}) {
  const {
    pupil = 'Ann',
    sender = 'abcde',
    wrong = [],
    random = randomFrom(pupil),
    start = START,
    ...rest
  } = options;
  const { problems = problemsOf(homework), recordings: given, ...changes } = rest;
  const results = problems.map((problem, index) => {
    const correct = !wrong.includes(index);
    const missed = correct ? [] : [pick(random, MISSED)];
    return {
      problem,
      given: correct ? problem.answer : `${problem.answer}1`,
      correct,
      ms: 4000 + random(40_000),
      missed,
    };
  });
  const recordings =
    given ?? Object.fromEntries(wrong.map((index) => [index, recordingOf(problems[index], random)]));
  const outcome = {
    attempt: 1,
    startedAt: new Date(start).toISOString(),
    timeFactor: 1,
    timedOut: false,
    results,
    ...changes,
  };
  return { outcome, recordings, code: await writeHandIn({ homework, pupil, sender, recordings }, outcome) };
}

export async function refusalOf(action) {
  let error;
  try {
    await action();
  } catch (thrown) {
    error = thrown;
  }
  expect(error, error?.stack).to.be.instanceOf(AbacusError);
  return error;
}

export const troubleWith = async (action) => (await refusalOf(action)).trouble;
