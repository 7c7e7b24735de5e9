// A homework as plain data, its one reader, and its code.
import { DIVISIONS, MULTIPLICATIONS } from '../arithmetic/methods/index.js';
import type { DivisionMethod, MultiplicationMethod } from '../arithmetic/options.js';
import { check, checkBase, checkNames, checkNumber } from '../model/check.js';
import { AbacusError, catchRefusal, refuse } from '../model/error.js';
import type { FrameType } from '../model/frame-types.js';
import { frameTypesFor, isWhole, MAX_COLUMNS } from '../model/settings.js';
import { createProblems, PROBLEM_OPTIONS, type ProblemOptions } from '../problems/create.js';
import { GRADES } from '../problems/grades.js';
import type { Problem } from '../problems/problem.js';
import { randomSeed } from '../problems/random.js';
import { checkRoundTo, KINDS, readRecipe } from '../problems/recipe.js';
import { CodeError, findCodes, pack, toLetters, unpack } from './code.js';
import { drillAsks, linesOf, readPlainList, toPlainList } from './plain-list.js';
import { sha256 } from './sha256.js';

/** The drill's properties that say what is asked and how, and the language. */
export interface Homework extends ProblemOptions {
  readonly heading?: string;
  readonly problems?: string;
  readonly present?: 'column' | 'flash' | 'speak';
  readonly interval?: number;
  readonly answerBy?: 'beads' | 'keypad';
  readonly test?: boolean;
  readonly timeLimit?: number;
  readonly frame?: FrameType;
  readonly columns?: number;
  readonly multiplication?: MultiplicationMethod;
  readonly division?: DivisionMethod;
  readonly lang?: string;
}

/** A code names a field by its place in this list, so a new one may only be added at the end. */
// prettier-ignore
const FIELDS = [
  'heading', 'seed', 'rules', 'count', 'rows', 'digits', 'kind', 'lang', 'frame', 'present', 'interval', 'answerBy',
  'test', 'timeLimit', 'minus', 'grade', 'problems', 'decimals', 'roundTo', 'negative', 'base', 'columns',
  'multiplication', 'division',
] as const;

/** The options of `createProblems()` that a list of problems takes the place of. */
const REPLACED_BY_LIST = ['count', 'rows', 'digits', 'minus', 'rules', 'grade', 'decimals'] as const;

export const LIMITS = { text: 100, problems: 200, rows: 3000, list: 20_000, option: 2000 };

const DAY = 24 * 60 * 60;

/** Letters and digits of a digest: 119 bits. */
const ID_LENGTH = 20;

/**
 * Gives a homework as a code of letters and digits, to put after the `#` of a link. It adds a seed where there is
 * none, and puts a list in as the problems that were read from it. It throws an `AbacusError` that names a bad option.
 */
export async function writeHomework(
  homework: Homework & { readonly decimalComma?: boolean },
): Promise<string> {
  return pack('H', toFields(settled(homework)));
}

/** Reads the first homework in a code, a link, or any text. It throws an `AbacusError` if that is cut, changed or too new. */
export async function readHomework(text: string): Promise<Homework> {
  check(typeof text === 'string', text, 'a code or a link: use text');
  const found = findCodes(text).filter(({ kind }) => kind === 'H');
  const [first] = found;
  if (!first) throw new CodeError('missing');
  // A messenger's preview may show a link cut short, before the whole one. Another homework must not stand in for it.
  const code = found.find((each) => each.code && each.start === first.start)?.code;
  if (!code) throw new CodeError('damaged');

  const homework = fromFields(await unpack(code));
  const problems = orDamaged(() => problemsOf(homework));
  if (homework.problems !== undefined && !drillAsks(problems, homework.problems, homework))
    throw new CodeError('damaged');
  return homework;
}

/** The homework as it will be read back from its code. */
export function settled(draft: Homework & { readonly decimalComma?: boolean }): Homework {
  checkNames(draft, [...FIELDS, 'decimalComma']);
  const { decimalComma, problems = '', ...given } = draft;
  check(typeof problems === 'string', problems, 'a list of problems: use text');
  const isList = problems.trim() !== '';
  const replaced: readonly string[] = isList ? REPLACED_BY_LIST : [];
  const options: Homework = Object.fromEntries(
    Object.entries(given).filter(
      ([name, value]) => value !== undefined && value !== '' && !replaced.includes(name),
    ),
  );
  const homework = isList
    ? { ...options, problems: toPlainList(problems, options, decimalComma) }
    : { seed: randomSeed(), ...options };
  problemsOf(homework);
  return homework;
}

/** The one reader. It checks every field, and gives the problems. */
export function problemsOf(homework: Homework): Problem[] {
  checkHomework(homework);
  if (homework.problems !== undefined) return readPlainList(homework.problems, homework);
  return createProblems(Object.fromEntries(PROBLEM_OPTIONS.map((name) => [name, homework[name]])));
}

/** All that can be told without making the problems, which may be slow. */
function checkHomework(homework: Homework): void {
  const { heading = '', seed = '', base = 'decimal', test = false, negative = false, lang } = homework;
  const shortText = `use text of at most ${LIMITS.text} characters`;
  checkBase(base);
  check(isText(heading, LIMITS.text), heading, `a heading: ${shortText}`);
  check(Number.isFinite(seed) || isText(seed, LIMITS.text), seed, `a seed: ${shortText}`);
  checkOneOf(homework.kind, KINDS, 'a kind');
  checkOneOf(homework.grade, GRADES, 'a grade');
  checkOneOf(homework.present, ['column', 'flash', 'speak'], 'a way to present');
  checkOneOf(homework.answerBy, ['beads', 'keypad'], 'a way to answer a homework');
  checkOneOf(homework.frame, frameTypesFor(base), `a ${base} frame`);
  checkOneOf(homework.multiplication, Object.keys(MULTIPLICATIONS), 'a multiplication');
  checkOneOf(homework.division, Object.keys(DIVISIONS), 'a division');
  checkWhole(homework.interval, 100, 60_000, 'an interval');
  checkWhole(homework.timeLimit, 0, DAY, 'a timeLimit');
  checkWhole(homework.columns, 1, MAX_COLUMNS, 'a number of columns');
  checkWhole(homework.count, 1, LIMITS.problems, 'a count, in a homework,');
  checkRoundTo(homework.roundTo, base);
  check(typeof test === 'boolean', test, 'a value for test: use true or false');
  check(typeof negative === 'boolean', negative, 'a value for negative: use true or false');
  check(lang === undefined || isLanguage(lang), lang, 'a language tag, such as es or es-MX');
  if (homework.problems === undefined) checkMade(homework);
  else checkListed(homework);
}

function checkMade(homework: Homework): void {
  const { seed = '', base = 'decimal' } = homework;
  check(seed !== '', seed, 'a seed, and a class needs one to get the same problems');
  const { count, rows } = readRecipe(homework, base);
  if (count * rows > LIMITS.rows)
    refuse('too-long', `${count} × ${rows}`, `is too many rows for a homework: the most is ${LIMITS.rows}`);
  for (const name of ['rules', 'digits'] as const) {
    if (String(homework[name]).length > LIMITS.option)
      refuse('too-long', name, `is too long for a homework: the most is ${LIMITS.option} characters`);
  }
}

function checkListed(homework: Homework): void {
  const { problems } = homework;
  check(
    isText(problems, LIMITS.list),
    problems,
    `a list for a homework: use text of at most ${LIMITS.list} characters`,
  );
  if (linesOf(problems).length > LIMITS.problems)
    refuse('too-long', problems, `has too many problems for a homework: the most is ${LIMITS.problems}`);
  for (const name of REPLACED_BY_LIST) check(homework[name] === undefined, name, 'an option of a list');
}

function checkOneOf(value: unknown, names: readonly string[], what: string): void {
  check(value === undefined || names.includes(value as string), value, `${what}: use ${names.join(', ')}`);
}

function checkWhole(value: unknown, least: number, most: number, what: string): void {
  checkNumber(value === undefined || isWhole(value, least, most), value, `${what} from ${least} to ${most}`);
}

/**
 * It names what a homework holds, since two browsers may pack that into different codes. A checksum would not do:
 * anyone could make an easier homework with the same one, and have it filed with the class's.
 */
export function idOf(homework: Homework): string {
  return toLetters(sha256(JSON.stringify(toFields(homework)))).slice(-ID_LENGTH);
}

/** The first item has a bit for each field that is there, and their values follow. */
export function toFields(homework: Homework): unknown[] {
  const given = FIELDS.filter((name) => homework[name] !== undefined);
  const bits = given.reduce((sum, name) => sum + bitOf(name), 0);
  return [bits, ...given.map((name) => homework[name])];
}

/** It is quick, as it makes no problems. */
export function fromFields(fields: unknown): Homework {
  const list: unknown[] = Array.isArray(fields) ? fields : [];
  const [bits, ...values] = list;
  if (!isWhole(bits, 1, 2 ** FIELDS.length - 1)) throw new CodeError('damaged');
  const given = FIELDS.filter((name) => bits & bitOf(name));
  if (given.length !== values.length) throw new CodeError('damaged');
  const homework: Homework = Object.fromEntries(given.map((name, index) => [name, values[index]]));
  orDamaged(() => checkHomework(homework));
  return homework;
}

function bitOf(name: (typeof FIELDS)[number]): number {
  return 2 ** FIELDS.indexOf(name);
}

/** A code's fields are a stranger's, so whatever is wrong with them is damage. */
function orDamaged<T>(read: () => T): T {
  const result = catchRefusal(read);
  if (result instanceof AbacusError) throw new CodeError('damaged');
  return result;
}

export function isText(value: unknown, most: number): value is string {
  if (typeof value !== 'string' || value.length > 2 * most) return false;
  // A letter of a rarer script is two units of a string.
  return value.length <= most || [...value].length <= most;
}

function isLanguage(tag: unknown): boolean {
  return typeof tag === 'string' && /^[a-z]{2,3}(-[a-z\d]{1,8}){0,4}$/i.test(tag);
}
