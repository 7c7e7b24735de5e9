// Times createProblems() on the built package: node bench/problems.js, or with `papers` for those alone
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { createProblems } from '../dist/exercises.js';
import { median, report, round } from './support.js';

const TARGET_MS = 1000;
/** A digit's cost, against the smallest size's. If it grew with the number of digits, this would be about 60. */
const TARGET_GROWTH = 3;

const TARGET_PAPER_MS = 100;

const PAPERS = ['exam-3', 'exam-2', 'exam-1'];
const RULES = ['', 'five', 'ten mixed'];
const SIZES = [
  { count: 100, rows: 5, digits: 5 },
  { count: 1000, rows: 5, digits: 5 },
  { count: 100, rows: 10, digits: 15 },
  { count: 100, rows: 100, digits: 15 },
];

const medianOf = (runs, measure) => median(Array.from({ length: runs }, measure));

function time(options) {
  const start = performance.now();
  createProblems({ seed: 'bench', ...options });
  return performance.now() - start;
}

/** The first call of a fresh process, before anything is compiled. */
function coldTime(options) {
  return Number(execFileSync(process.execPath, [fileURLToPath(import.meta.url), JSON.stringify(options)]));
}

function speed(rules) {
  const options = { count: 1000, rows: 10, digits: 10, rules };
  const ms = medianOf(7, () => time(options));
  return {
    rules: rules || 'any',
    'median ms': round(ms),
    'first call ms': round(medianOf(3, () => coldTime(options))),
    met: ms < TARGET_MS,
  };
}

function paper(grade) {
  // A paper draws until its numbers fit, so its time depends on the seed.
  const times = Array.from({ length: 51 }, (_, seed) => time({ grade, seed }));
  const first = medianOf(3, () => coldTime({ grade }));
  return {
    grade,
    'median ms': round(median(times)),
    'slowest ms': round(Math.max(...times)),
    'first call ms': round(first),
    met: Math.max(median(times), first) < TARGET_PAPER_MS,
  };
}

function growth(rules) {
  // The sizes take turns, and each keeps its best time, so that a busy spell does not pass for growth.
  const rounds = Array.from({ length: 3 }, () => SIZES.map((size) => time({ ...size, rules })));
  const costs = SIZES.map(
    ({ count, rows, digits }, index) =>
      (1000 * Math.min(...rounds.map((each) => each[index]))) / (count * rows * digits),
  );
  return SIZES.map((size, index) => ({
    rules: rules || 'any',
    ...size,
    'µs a digit': round(costs[index]),
    met: costs[index] <= TARGET_GROWTH * costs[0],
  }));
}

const [, , argument] = process.argv;
if (argument && argument !== 'papers') {
  process.stdout.write(String(time(JSON.parse(argument))));
} else {
  console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`);
  report(`A paper. Target: a median and a first call under ${TARGET_PAPER_MS} ms.`, PAPERS.map(paper));
}
if (!argument) {
  report(`1,000 sums of 10 rows and 10 digits. Target: a median under ${TARGET_MS} ms.`, RULES.map(speed));
  report(
    `Cost per digit. Target: at most ${TARGET_GROWTH} times the smallest size's.`,
    RULES.flatMap(growth),
  );
}
