// Checks that `npm test` runs briefly, and the endurance suite at length.
import { expect } from 'chai';
import {
  openFile,
  readArrivals,
  readBackup,
  readProgress,
  writeBackup,
  writeProgress,
} from '../../../src/homework/files.js';
import { readFullHandIns } from '../../../src/homework/hand-in.js';
import { problemsOf, settled, toFields } from '../../../src/homework/homework.js';
import { readHandIns, readHomework, writeHomework } from '../../../src/homework/index.js';
import { parseProblems } from '../../../src/lists/parse-problems.js';
import { AbacusError, catchRefusal } from '../../../src/model/error.js';
import { readMoves } from '../../../src/sessions/drill/recording.js';
import { problemsFrom } from '../../../src/sessions/problem-source.js';
import { isProfile } from '../../../src/sessions/school/family.js';
import { newRegister, withArrival } from '../../../src/sessions/school/register.js';
import { withRestored } from '../../../src/sessions/school/restore.js';
import { isRegister } from '../../../src/sessions/school/saved-register.js';
import { data } from '../support/data.js';
import { pick } from '../support/pupil.js';
import { CJK, framed, handIn, handInData, lettersFrom, nameOf, refusalOf, WEEK } from './support.js';

const some = (random, choices) =>
  Object.fromEntries(
    Object.entries(choices).flatMap(([name, values]) => (random(2) ? [[name, pick(random, values)]] : [])),
  );

const ASKED = [
  { count: [1, 3], rows: [2, 4], digits: [1, '2-3'], minus: [0, 1] },
  { count: [2], rules: ['five ten', ['ten', 'five']] },
  { count: [3], decimals: [1, 2], roundTo: [0, 1], negative: [true, false] },
  { count: [2], kind: ['product', 'quotient', 'read', 'square-root'] },
  { count: [2], base: ['hex', 'decimal'] },
  { grade: ['kyu-3'] },
];
const HOW = {
  heading: ['Week 12', '<b>"&\\', '𠮷田\u202e\n', '\ud83d'],
  present: ['column', 'flash', 'speak'],
  interval: [100, 60_000],
  answerBy: ['beads', 'keypad'],
  test: [true, false],
  timeLimit: [0, 420],
  frame: ['2/5', '3/5'],
  columns: [1, 100],
  multiplication: ['kong-pan', 'liu-tou'],
  division: ['gui-chu'],
  lang: ['ja', 'zh-Hant-TW'],
};

/** As the drill's properties come to its reader. */
function drillProblems({
  problems,
  seed,
  kind,
  count,
  rows,
  digits,
  minus,
  rules,
  decimals,
  roundTo,
  negative,
  grade,
  base,
}) {
  const options = { kind, count, rows, digits, minus, rules, decimals, roundTo, negative, grade, base };
  return problemsFrom({ options, ownList: problems }, `${seed}`).problems;
}

/** Gives the names of the fields that it tried. */
export async function checkRoundTrip(random) {
  const homework = {
    ...some(random, pick(random, ASKED)),
    ...some(random, HOW),
    seed: pick(random, ['a', 0, 1.5, '週']),
  };
  expect(await readHomework(await writeHomework(homework))).to.eql(homework);

  const problems = drillProblems(homework);
  const how = { attempt: 1 + random(9), timeFactor: pick(random, [1, 1.5, 10]), timedOut: random(2) === 0 };
  const pupil = pick(random, ['Ann', 'مريم', '𠮷'.repeat(40)]);
  const { code, outcome } = await handIn(homework, { pupil, problems, wrong: [0], recordings: {}, ...how });
  const ms = outcome.results.reduce((sum, result) => sum + result.ms, 0);
  const totals = { ms, total: problems.length, correct: problems.length - 1 };
  expect(await readHandIns(code)).to.eql({
    handIns: [{ homework, pupil, ...outcome, ...totals }],
    damaged: 0,
  });
  return Object.keys(homework);
}

// prettier-ignore
const ENTRIES = [
  '1', '2', '3', '804', '1,250', '1.5', '1,5 + 2', '12 + 34', '5 − 9', '−5 + 9', '(1 + 2) × 3', '2 × (3 + 4) =', '10 ÷ 3',
  '56 : 7', '1 1/2 + 2', '7 + 8 = 15', '7 + 8 = ?', '7 + 8 = __', '1 + 2;3 + 4', '"1 + 2; 3"', '1 + 2；', 'FF + 1', 'A',
  '√144', '１２＋３４＝', '١٢ + ٣', '1 000 + 2', '12\t+ 5', '3 · 4', '+ 7', '- 3', '(4)', '1e3 + 1', '12 x 4', '$5 + $6', 'Sums',
];

/** Gives whether the list had any problems. */
export async function checkList(random) {
  const label = pick(random, [() => '', () => '', (n) => `${n}. `, (n) => `(${n}) `]);
  const pool = pick(random, [ENTRIES, ENTRIES, ENTRIES.slice(0, 6)]);
  const lines = Array.from({ length: 1 + random(5) }, (_, index) => label(index + 1) + pick(random, pool));
  const list = lines.join(pick(random, ['\n', '\r\n', '; ', '\n\n']));
  const options = pick(random, [{}, {}, { base: 'hex' }, { roundTo: 1 }, { negative: true }]);
  const decimalComma = random(3) === 0;
  const { base, ...rest } = options;
  const typed = parseProblems(list, base, { ...rest, decimalComma }).problems;
  const draft = { problems: list, decimalComma, ...options };
  const homework = catchRefusal(() => settled(draft));
  const what = JSON.stringify(draft);
  expect(homework instanceof AbacusError, what).to.equal(typed.length === 0);
  if (typed.length === 0) return false;

  const asked = drillProblems(homework);
  expect(
    asked.map(({ answer }) => answer),
    what,
  ).to.eql(typed.map(({ answer }) => answer));
  expect(problemsOf(homework), what).to.eql(asked);
  const { code } = await handIn(homework, { problems: asked });
  expect((await readHandIns(code)).handIns[0].results.map(({ problem }) => problem)).to.eql(asked);
  return true;
}

/** Every way to spoil a code at one place. A cut leaves at least one of the marks, or there would be nothing to find. */
function spoilt(code, at, random) {
  const letter = pick(
    random,
    [...'019AHZaqsz'].filter((each) => each !== code[at]),
  );
  const [head, tail] = [code.slice(0, at), code.slice(at + 1)];
  const texts = [head + letter + tail, `${head}-${tail}`, head + tail];
  const inserted = head + letter + code.slice(at);
  if (!inserted.includes(code)) texts.push(inserted);
  if (at >= 5) texts.push(head);
  if (tail.length >= 5) texts.push(tail);
  return texts;
}

export async function checkDamage(homeworkCode, handInCode, random) {
  for (let at = 0; at < homeworkCode.length; at++) {
    for (const text of spoilt(homeworkCode, at, random)) await refusalOf(() => readHomework(text));
  }
  for (let at = 0; at < handInCode.length; at++) {
    for (const text of spoilt(handInCode, at, random)) {
      const { handIns, damaged } = await readHandIns(text);
      if (handIns.length > 0 || damaged !== 1)
        expect.fail(`${text} gave ${handIns.length} and ${damaged} damaged`);
    }
  }
}

// prettier-ignore
const ODD = [
  'null', 'true', '0', '-0', '-1', '1.5', '1e308', '1e999', '9007199254740991', '""', '" "', '"\\u200b\\u3164"', '"__proto__"',
  '"constructor"', '"hex"', '"kyu-1"', '[]', '[null]', '[[]]', '{}', '{"__proto__":{"a":1}}', '{"toString":1,"valueOf":1}',
  '{"length":1e9}', `"${'9'.repeat(5000)}"`, `${'['.repeat(20_000)}${']'.repeat(20_000)}`,
];

/** The JSON of a value, with something odd in one place, or under one more key. */
function mutated(value, random) {
  const HOLE = '<hole>';
  const withHole = (node) => {
    const keys = Object(node) === node ? Object.keys(node) : [];
    if (keys.length === 0 || random(12) === 0) return HOLE;
    const key = random(12) === 0 ? pick(random, ['0', '99', 'constructor', 'extra']) : pick(random, keys);
    return Object.assign(Array.isArray(node) ? [...node] : { ...node }, { [key]: withHole(node[key]) });
  };
  return JSON.stringify(withHole(value)).replace(`"${HOLE}"`, () => pick(random, ODD));
}

const HOSTS = [
  {
    ...WEEK,
    count: 2,
    rows: 3,
    digits: 2,
    minus: 1,
    kind: 'sum',
    base: 'decimal',
    decimals: 0,
    negative: false,
  },
  { ...Object.fromEntries(Object.entries(HOW).map(([name, [value]]) => [name, value])), seed: 'a', count: 2 },
  { problems: '1 + 2; 3 × 4', roundTo: 1, negative: true, kind: 'sum' },
];

async function readOrRefuse(read, check) {
  let result;
  try {
    result = await read();
  } catch (error) {
    if (error instanceof AbacusError) return;
    throw error;
  }
  await check(result);
}

const restored = async (text) =>
  withRestored(newRegister(0), await readBackup(openFile(text)?.class, nameOf));

/** Whatever a reader accepts must be safe to use, to store and to back up. */
export async function checkHostile(random) {
  const host = pick(random, HOSTS);
  await readOrRefuse(
    () => readHomework(framed('H', mutated(toFields(host), random))),
    (homework) => expect(problemsOf(homework)).to.eql(drillProblems(homework)),
  );

  const recordings = {
    1: { frame: '2/5', columns: 5, decimals: 0, moves: '0f/4.01', slip: { row: 0, from: 0 } },
  };
  const two = { given: ['3', '1'], times: [1, 2], missed: ['', 'add-five-3'], recordings };
  const code = framed('A', mutated(handInData(host, two), random));
  const { handIns, damaged } = await readFullHandIns(code);
  expect(handIns.length + damaged).to.equal(1);
  for (const each of handIns) {
    Object.values(each.recordings).forEach(readMoves);
    const register = (await readArrivals(code, nameOf)).arrivals.reduce(withArrival, newRegister(0));
    expect(isRegister(JSON.parse(JSON.stringify(register)))).to.equal(true);
    expect((await restored(writeBackup(register))).entries).to.eql(register.entries);
  }

  await readOrRefuse(
    () => restored(mutated(data('school-backup-v1'), random)),
    (register) => expect(isRegister(JSON.parse(JSON.stringify(register)))).to.equal(true),
  );
  await readOrRefuse(
    () => readProgress(openFile(mutated(data('school-progress-v1'), random))?.pupil),
    (progress) => expect(isProfile(JSON.parse(writeProgress(progress)).pupil.profile)).to.equal(true),
  );
}

const SCRIPTS = [
  [0x61, 0x7a],
  [0x430, 0x44f],
  [0x627, 0x64a],
  [0x905, 0x939],
  CJK,
  [0xac00, 0xd7a3],
  [0x20000, 0x2a6d6],
];

/** Gives the two lengths. */
export async function checkSizes(random, seed) {
  const heading = lettersFrom(SCRIPTS.at(-1 - (seed % SCRIPTS.length)), 30, random);
  const sums = {
    heading,
    seed: `k${seed}x7m`,
    kind: 'sum',
    count: 10,
    rows: 5,
    digits: 2,
    lang: 'zh-Hant',
    frame: '2/5',
  };
  const how = { present: 'flash', interval: 1500, answerBy: 'keypad', test: true, timeLimit: 420 };
  const link = await writeHomework({ ...sums, ...how, minus: 1, rules: 'five ten mixed' });
  expect(link.length).to.be.at.most(330);

  const { code, recordings } = await handIn(sums, {
    pupil: lettersFrom(CJK, 4, random),
    wrong: [1, 4, 8],
    random,
  });
  expect(code.length).to.be.at.most(950);
  const [read] = (await readFullHandIns(code)).handIns;
  const beadsOf = (all) =>
    Object.entries(all).map(([index, each]) => [index, each.slip, readMoves(each).map(({ beads }) => beads)]);
  expect(beadsOf(read.recordings)).to.eql(beadsOf(recordings));
  return [link.length, code.length];
}
