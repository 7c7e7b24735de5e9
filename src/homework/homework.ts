// A homework as plain data, its one reader, and its code.
import { SolveError } from '../arithmetic/error.js';
import { DIVISIONS, MULTIPLICATIONS } from '../arithmetic/methods/index.js';
import type { DivisionMethod, MultiplicationMethod } from '../arithmetic/options.js';
import { MAX_STEPS, stepsExpected, stepsSpent } from '../lists/limits.js';
import { parseProblems } from '../lists/parse-problems.js';
import { check, checkBase, checkNames, checkNumber } from '../model/check.js';
import { AbacusError, catchRefusal, refuse } from '../model/error.js';
import type { FrameType } from '../model/frame-types.js';
import { frameTypesFor, isWhole, MAX_COLUMNS } from '../model/settings.js';
import { createProblems, type ProblemOptions } from '../problems/create.js';
import { DECIMALS, rounded, solveProblem, type Problem } from '../problems/problem.js';
import { randomSeed } from '../problems/random.js';
import { checkRoundTo, KINDS } from '../problems/recipe.js';
import { CodeError, findCodes, pack, unpack } from './code.js';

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

export const LIMITS = { text: 100, problems: 200, rows: 3000, list: 20_000 };

const DAY = 24 * 60 * 60;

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
  // A messenger's preview may show a link cut short, beside the whole one.
  const code = found.find((each) => each.code)?.code;
  if (!code) throw new CodeError(found.length > 0 ? 'damaged' : 'missing');
  return fromFields(await unpack(code)).homework;
}

/** The homework as it will be read back from its code. */
export function settled(draft: Homework & { readonly decimalComma?: boolean }): Homework {
  checkNames(draft, [...FIELDS, 'decimalComma']);
  const { decimalComma, problems = '', ...given } = draft;
  check(typeof problems === 'string', problems, 'a list of problems: use text');
  const replaced: readonly string[] = problems.trim() ? REPLACED_BY_LIST : [];
  const entries = Object.entries(given).filter(
    ([name, value]) => value !== undefined && value !== '' && !replaced.includes(name),
  );
  const homework: Homework = Object.fromEntries(entries);
  const complete = problems.trim()
    ? { ...homework, problems: plainList(problems, homework, decimalComma) }
    : { ...homework, seed: homework.seed ?? randomSeed() };
  problemsOf(complete);
  return complete;
}

/** The one reader. It checks every field, and gives the problems. */
export function problemsOf(homework: Homework): Problem[] {
  const {
    heading = '',
    problems,
    present,
    interval,
    answerBy,
    test,
    timeLimit,
    frame,
    columns,
    multiplication,
    division,
    lang,
    ...options
  } = homework;
  const { base = 'decimal', seed = '' } = options;
  const checkOneOf = (value: unknown, names: readonly string[], what: string): void =>
    check(value === undefined || names.includes(value as string), value, `${what}: use ${names.join(', ')}`);
  const checkWhole = (value: unknown, least: number, most: number, what: string): void =>
    checkNumber(
      value === undefined || isWhole(value, least, most),
      value,
      `${what} from ${least} to ${most}`,
    );

  checkBase(base);
  check(isText(heading, LIMITS.text), heading, `a heading: use text of at most ${LIMITS.text} characters`);
  check(
    typeof seed === 'number' ? Number.isFinite(seed) : isText(seed, LIMITS.text),
    seed,
    `a seed: use text of at most ${LIMITS.text} characters`,
  );
  checkOneOf(options.kind, KINDS, 'a kind');
  checkOneOf(present, ['column', 'flash', 'speak'], 'a way to present');
  checkOneOf(answerBy, ['beads', 'keypad'], 'a way to answer a homework');
  checkOneOf(frame, frameTypesFor(base), `a ${base} frame`);
  checkOneOf(multiplication, Object.keys(MULTIPLICATIONS), 'a multiplication');
  checkOneOf(division, Object.keys(DIVISIONS), 'a division');
  checkWhole(interval, 100, 60_000, 'an interval');
  checkWhole(timeLimit, 0, DAY, 'a timeLimit');
  checkWhole(columns, 1, MAX_COLUMNS, 'a number of columns');
  checkWhole(options.count, 1, LIMITS.problems, 'a count, in a homework,');
  check(test === undefined || typeof test === 'boolean', test, 'a value for test: use true or false');
  check(lang === undefined || isLanguage(lang), lang, 'a language tag, such as es or es-MX');
  if (problems !== undefined) return listed(problems, options);

  check(seed !== '', seed, 'a seed, and a class needs one to get the same problems');
  const { count = 10, rows = 5 } = options;
  if (typeof rows === 'number' && count * rows > LIMITS.rows)
    refuse('too-long', `${count} × ${rows}`, `is too many rows for a homework: the most is ${LIMITS.rows}`);
  return createProblems(options);
}

/** The first item has a bit for each field that is there, and their values follow. */
export function toFields(homework: Homework): unknown[] {
  const given = FIELDS.filter((name) => homework[name] !== undefined);
  return [
    given.reduce((bits, name) => bits + 2 ** FIELDS.indexOf(name), 0),
    ...given.map((name) => homework[name]),
  ];
}

/** These fields are a stranger's, so whatever is wrong with them is damage. */
export function fromFields(fields: unknown): { homework: Homework; problems: Problem[] } {
  const [bits, ...values] = Array.isArray(fields) ? (fields as unknown[]) : [];
  const given = isWhole(bits, 1, 2 ** FIELDS.length - 1)
    ? FIELDS.filter((_, index) => bits & (2 ** index))
    : [];
  if (given.length === 0 || given.length !== values.length) throw new CodeError('damaged');
  const homework: Homework = Object.fromEntries(given.map((name, index) => [name, values[index]]));
  const problems = catchRefusal(() => problemsOf(homework));
  if (problems instanceof AbacusError) throw new CodeError('damaged');
  return { homework, problems };
}

export function isText(value: unknown, most: number): value is string {
  return typeof value === 'string' && value.length <= 2 * most && [...value].length <= most;
}

function isLanguage(tag: unknown): boolean {
  return typeof tag === 'string' && /^[a-z]{2,3}(-[a-z\d]{1,8}){0,4}$/i.test(tag);
}

/** A list with no numbering, answers or layout left in it, which the drill reads as the same problems. */
function plainList(list: string, { base, roundTo, negative }: Homework, decimalComma?: boolean): string {
  const { problems, mistakes } = parseProblems(list, base, { decimalComma, roundTo, negative });
  if (problems.length === 0)
    refuse(
      'bad-setting',
      list,
      `holds no problems to ask. ${mistakes[0]?.message.replace(/\.$/, '') ?? 'Write one on each line'}`,
    );
  const texts = problems.map(({ text }) => text.replace(/\s+/g, ' ').replace(/ ?[=＝].*/, ''));
  const answersOf = (each: readonly Problem[]): string => each.map(({ answer }) => answer).join();
  // Numbers that stand alone may look like numbering, until each has an equals sign.
  const plain = [texts.join('; '), texts.map((text) => `${text} =`).join('\n')].find(
    (form) => answersOf(parseProblems(form, base, { roundTo, negative }).problems) === answersOf(problems),
  );
  return (
    plain ??
    refuse(
      'bad-setting',
      list,
      'can be read in more than one way: write each problem on a line, with = after it',
    )
  );
}

/** A plain list needs no reader of layouts, so no later one can change what a hand-in is marked against. */
function listed(list: unknown, { base = 'decimal', roundTo, negative = false }: ProblemOptions): Problem[] {
  check(
    isText(list, LIMITS.list),
    list,
    `a list for a homework: use text of at most ${LIMITS.list} characters`,
  );
  checkRoundTo(roundTo, base);
  check(typeof negative === 'boolean', negative, 'a value for negative: use true or false');
  const texts = list.split(/; |\n/);
  if (texts.length > LIMITS.problems)
    refuse('too-long', list, `has too many problems for a homework: the most is ${LIMITS.problems}`);
  let steps = 0;
  return texts.map((text) => {
    if (steps + stepsExpected(text) > MAX_STEPS) refuse('too-long', list, 'takes too long to work');
    const solution = solveProblem(text, base, Math.max(DECIMALS, (roundTo ?? 0) + 1));
    steps += stepsSpent(text, solution);
    const isExact =
      !(solution instanceof SolveError) && (solution.remainder === '0' || roundTo !== undefined);
    check(isExact && (negative || !solution.value.startsWith('-')), text, 'a problem that can be asked');
    return rounded({ text, start: '0', answer: solution.value }, roundTo);
  });
}
