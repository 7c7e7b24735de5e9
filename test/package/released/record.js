// Writes test/data/released from a built checkout of a release: `node test/package/released/record.js path/to/checkout`.
// The data is a promise to users. Record it from a release, and never to make a failing test pass.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { declaredExports } from './declarations.js';
import { elementsIn } from './manifest.js';
import { made, played, solved, stepLine } from './outcomes.js';
import { recordSaves } from './record-saves.js';
import { moduleExports } from './script-exports.js';

const root = resolve(process.argv[2]);
const load = (path) => import(pathToFileURL(join(root, path)));

/** One row to a line, so that a change shows as the rows that it touches. */
function writeRows(name, rows) {
  const text = `[\n${rows.map((row) => JSON.stringify(row)).join(',\n')}\n]\n`;
  writeFileSync(new URL(`../../data/released/${name}.json`, import.meta.url), text);
}

async function recordApi() {
  const { entries, bundles, languageBundles } = await load('scripts/entries.js');
  const elements = elementsIn(JSON.parse(readFileSync(join(root, 'custom-elements.json'), 'utf8')));

  // The manifest gives these only in its prose: a bead's other names, and what a lesson passes on.
  const abacus = elements['suan-pan'];
  for (const { parts } of [abacus, elements['abacus-column']]) parts.push('heaven', 'earth', 'counted');
  for (const lesson of ['tutor', 'trainer', 'drill'].map((name) => elements[`suan-pan-${name}`])) {
    lesson.parts = [...new Set([...lesson.parts, ...abacus.parts])];
    lesson.cssProperties = abacus.cssProperties;
  }

  const values = {};
  for (const { specifier, built } of entries) values[specifier] = Object.keys(await load(built));
  const files = Object.fromEntries(
    [...bundles, ...languageBundles].map(({ file }) => [file, moduleExports(join(root, file))]),
  );
  const english = await load('dist/locales/en/index.js');
  const messages = Object.fromEntries(
    Object.entries(english.messages).map(([section, each]) => [section, Object.keys(each)]),
  );
  const api = { values, declarations: declaredExports(root, entries), files, elements, messages };
  writeFileSync(
    new URL('../../data/released/api.json', import.meta.url),
    `${JSON.stringify(api, null, 2)}\n`,
  );
}

let state = 804;

/** A whole number below the limit, from a fixed sequence (Park and Miller's). */
function below(limit) {
  state = (state * 48_271) % 2_147_483_647;
  return state % limit;
}

/** Expressions of every operation, each with the places that it is cut at. */
function expressionsIn(base) {
  const radix = base === 'hex' ? 16 : 10;
  const digit = (least) => (least + below(radix - least)).toString(radix).toUpperCase();
  const whole = (most) => digit(1) + Array.from({ length: below(most) }, () => digit(0)).join('');
  const fraction = (most) => `${below(3) ? whole(most) : 0}.${digit(0)}${digit(1)}`;
  const nines = (most) =>
    (radix - 1)
      .toString(radix)
      .toUpperCase()
      .repeat(1 + below(most));
  return [
    [`${whole(9)} + ${whole(9)}`, 0],
    [`${whole(6)} − ${whole(6)}`, 0],
    [`${fraction(3)} − ${whole(3)} + ${fraction(4)} − ${whole(2)}`, 0],
    [`${whole(5)} × ${whole(4)}`, 0],
    [`${fraction(2)} × ${fraction(2)}`, 0],
    [`${nines(4)} × ${nines(4)}`, 0],
    [`${whole(8)} ÷ ${whole(4)}`, 0],
    [`${whole(5)} ÷ ${whole(1)}`, below(3)],
    [`${fraction(4)} ÷ ${fraction(2)}`, below(5)],
    [`${nines(3)}${whole(4)} ÷ ${nines(3)}`, below(2)],
    [`√${whole(9)}`, below(3)],
    [`√${fraction(3)}`, below(4)],
    [`∛${whole(9)}`, below(3)],
    [`(${whole(3)} − ${whole(3)}) × ${whole(2)} + ${whole(3)}`, 0],
  ];
}

/** The traditional methods need the second heaven bead, and work only in decimal. */
const SETUPS = [
  { base: 'decimal', frame: '2/5', method: 'modern' },
  { base: 'decimal', frame: '1/5', method: 'modern' },
  { base: 'decimal', frame: '1/4', method: 'modern' },
  { base: 'hex', frame: '2/5', method: 'modern' },
  { base: 'decimal', frame: '2/5', method: 'traditional' },
];

const EDGES = ['0', '7 × 0', '0 ÷ 7', '7 ÷ 0', '7 − 7', '-5 + 8', '3 ÷ 4', '√0', '1000 − 1', '999 + 1'];

const IN_FULL = [
  ['36 + 75', {}],
  ['25 − 40', { frame: '1/4' }],
  ['E7 + 2D', { base: 'hex' }],
  ['47 × 38', {}],
  ['99 × 99', { method: 'traditional' }],
  ['22 ÷ 7', { decimals: 2, frame: '1/5' }],
  ['998001 ÷ 999', { method: 'traditional' }],
  ['√961', {}],
  ['∛42875', {}],
];

async function recordSteps() {
  const { solve } = await load('dist/arithmetic/index.js');
  const rows = [];
  for (const { base, frame, method } of SETUPS) {
    const drawn = Array.from({ length: 12 }, () => expressionsIn(base)).flat();
    for (const [expression, decimals] of [...EDGES.map((edge) => [edge, 0]), ...drawn]) {
      const outcome = await solved(solve, expression, { base, frame, method, decimals });
      rows.push([expression, base, frame, method, decimals, outcome]);
    }
  }
  writeRows('solutions', rows);
  const inFull = IN_FULL.map(([expression, options]) => {
    return { expression, options, steps: solve(expression, options).steps.map(stepLine) };
  });
  writeFileSync(
    new URL('../../data/released/steps.json', import.meta.url),
    `${JSON.stringify(inFull, null, 2)}\n`,
  );
}

async function recordGames() {
  const exercises = await load('dist/exercises.js');
  const starts = [{ seed: 'a' }, { seed: '804' }, { seed: '班级 3B' }, { seed: 'week 12', tally: 4096 }];
  const rows = [];
  for (const base of ['decimal', 'hex'])
    for (let level = 1; level <= exercises.LEVELS.length; level++)
      for (const start of starts) {
        const options = { base, level, ...start };
        rows.push([options, await played(exercises, options)]);
      }
  writeRows('games', rows);
}

async function recordProblems() {
  const { createProblems, GRADES } = await load('dist/exercises.js');
  const sums = ['earth', 'heaven', 'five', 'ten', 'mixed', 'five ten', 'add-five-3'].map((rules) => ({
    rules,
  }));
  const kinds = ['sum', 'set', 'read', 'product', 'quotient', 'square-root', 'cube-root'];
  const recipes = [
    ...GRADES.map((grade) => ({ grade })),
    ...sums,
    { rows: 12, digits: '1-3', minus: 4 },
    ...['decimal', 'hex'].flatMap((base) => kinds.map((kind) => ({ base, kind }))),
  ];
  const rows = [];
  for (const recipe of recipes)
    for (const seed of ['a', '班级 3B']) {
      const options = { ...recipe, seed };
      rows.push([options, await made(createProblems, options)]);
    }
  writeRows('problems', rows);
}

/** Each release's saves are added to those of the earlier ones, which must go on opening too. */
async function addSaves() {
  const path = new URL('../../data/released/saves.json', import.meta.url);
  const earlier = existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : {};
  const commit = execFileSync('git', ['rev-parse', '--short', 'HEAD'], {
    cwd: root,
    encoding: 'utf8',
  }).trim();
  const saves = await recordSaves(readFileSync(join(root, 'dist/cdn/all.global.js'), 'utf8'));
  writeFileSync(path, `${JSON.stringify({ ...earlier, [commit]: saves }, null, 2)}\n`);
}

await recordApi();
await recordSteps();
await recordGames();
await recordProblems();
await addSaves();
