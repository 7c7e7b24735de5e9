// What a drill asks is plain data. This is its one reader.
import { tokensOf } from '../../arithmetic/tokens.js';
import type { Frame } from '../../model/frame.js';
import type { Base } from '../../model/settings.js';
import { frameForAnswers } from '../../problems/answer-frame.js';
import { paperOf } from '../../problems/grades.js';
import { isOnlyNumber, rowsOf, type Problem } from '../../problems/problem.js';
import { readRecipe, type Recipe } from '../../problems/recipe.js';
import { problemsFrom, type MadeProblems, type ProblemSource } from '../problem-source.js';
import type { DrillConfig } from './run.js';

export type Present = 'column' | 'flash' | 'speak';

export type AnswerBy = 'beads' | 'keypad' | 'class';

/** What is asked, and how. */
export interface DrillDescription {
  readonly source: ProblemSource;
  readonly seed: string;
  readonly present: Present;
  readonly interval: number;
  readonly answerBy: AnswerBy;
  readonly isTest: boolean;
  readonly timeLimit?: number;
}

/** The problems that a description gives, and how they will really be asked. */
export interface Plan extends Pick<ProblemSource, 'kind' | 'grade'>, Pick<MadeProblems, 'mistakes'> {
  readonly config: DrillConfig;
  /** The seed of these problems. Where each start has problems of its own, it was drawn for them. */
  readonly seed: string;
  readonly isRandom: boolean;
  /** A grade and a teacher's list have none. */
  readonly recipe?: Recipe;
  readonly present: Present;
  readonly answerBy: AnswerBy;
  /** The most rows that a problem has. */
  readonly mostRows: number;
  /** It is wide enough for the longest answer, so that its width tells nothing of one. */
  readonly answerFrame: Frame;
  /** Whether an answer may have a point, or a minus. They go by what was asked for, and not only by this seed's answers. */
  readonly hasPoint: boolean;
  readonly hasMinus: boolean;
  /** Why the description cannot be met as it is, in English. */
  readonly refusals: readonly string[];
  /** These two say what the description means, however it was typed. Together they are the drill's name in storage. */
  readonly asks: string;
  readonly manner: string;
}

const COPYING_REFUSAL =
  'answer-by="keypad" would only copy a number that is on show to be set. Using "beads".';

/** `listed` gives a list's problems, if they have been read already. */
export function planOf(description: DrillDescription, drawnSeed: string, listed?: readonly Problem[]): Plan {
  const { source, interval } = description;
  // A class hands nothing in, so there is nothing to test or to time.
  const isClass = description.answerBy === 'class';
  const { isTest, timeLimit } = isClass ? { isTest: false, timeLimit: undefined } : description;
  const { kind, grade, ownList, options } = source;
  const { base = 'decimal' } = options;
  const isRandom = !description.seed && !ownList;
  const seed = isRandom ? drawnSeed : description.seed;
  const made: MadeProblems = listed ? { problems: listed, mistakes: [] } : problemsFrom(source, seed);
  const { problems, mistakes, refusal } = made;
  const recipe = ownList || grade || refusal ? undefined : readRecipe(options, base);

  const unspoken = description.present === 'speak' ? whyUnspoken(problems, source, base) : undefined;
  const present = unspoken ? 'column' : description.present;
  const isCopied = present === 'column' && problems.some((problem) => isOnlyNumber(problem, base));
  const answerBy = isClass ? 'class' : kind === 'read' ? 'keypad' : isCopied ? 'beads' : description.answerBy;
  const what = ownList ? meaningOfList(problems, source, base) : recipe ? meaningOfRecipe(recipe) : { grade };
  return {
    config: {
      problems,
      isTest,
      canReturn: isTest && present === 'column',
      timeLimit,
      ...(isClass && { isClass }),
    },
    seed,
    isRandom,
    kind,
    grade,
    recipe,
    mistakes,
    present,
    answerBy,
    mostRows: Math.max(1, ...problems.map((problem) => rowsOf(problem, base)?.length ?? 1)),
    answerFrame: frameForAnswers(problems, { base, frame: '2/5' }),
    ...marksOf(source, problems),
    refusals: [
      ...(refusal ? [refusal.message] : []),
      ...(unspoken ? [`present="speak" cannot ${unspoken}. Using "column".`] : []),
      ...(answerBy === 'beads' && description.answerBy === 'keypad' ? [COPYING_REFUSAL] : []),
    ],
    asks: JSON.stringify({
      base,
      ...what,
      seed: description.seed,
      present,
      isTest,
      timeLimit,
      ...(isClass && { isClass }),
    }),
    manner: present === 'column' ? answerBy : `${answerBy} ${interval}`,
  };
}

function marksOf(
  { options, grade }: ProblemSource,
  problems: readonly Problem[],
): Pick<Plan, 'hasPoint' | 'hasMinus'> {
  const paper = grade && paperOf(grade);
  const isWritten = problems.some(({ text, answer }) => `${text}${answer}`.includes('.'));
  return {
    hasPoint: Boolean(options.decimals || options.roundTo !== undefined || paper?.isExam || isWritten),
    hasMinus: (paper?.sections ?? [options]).some(({ negative }) => negative),
  };
}

function meaningOfRecipe(recipe: Recipe): object {
  const { kind, count, rows, minus, rules, shapes, decimals, roundTo, negative } = recipe;
  return {
    kind,
    count,
    digits: shapes.flat(2),
    ...(kind === 'sum' && { rows, minus, rules }),
    decimals,
    roundTo,
    negative,
  };
}

function meaningOfList(problems: readonly Problem[], { kind }: ProblemSource, base: Base): object {
  const plain = ({ text }: Problem): string =>
    tokensOf(text, base)
      .map(({ sign, quantity }) => sign ?? quantity?.text)
      .join('');
  return { list: problems.map(plain).join(';'), isRead: kind === 'read', roundTo: problems[0]?.roundTo };
}

function whyUnspoken(problems: readonly Problem[], { kind }: ProblemSource, base: Base): string | undefined {
  if (kind === 'read') return 'ask kind="read", whose beads have to be seen';
  if (base === 'hex') return 'read out base="hex", for which a voice has no words';
  const hasBrackets = problems.some(({ text }) => tokensOf(text, base).some(({ sign }) => sign === '('));
  return hasBrackets ? 'read out problems with brackets' : undefined;
}
