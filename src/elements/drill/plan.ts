import { tokensOf } from '../../arithmetic/tokens.js';
import type { Frame } from '../../model/frame.js';
import type { Base } from '../../model/settings.js';
import { isOnlyNumber, rowsOf, type Problem } from '../../problems/problem.js';
import type { DrillConfig } from '../../sessions/drill/run.js';
import { frameForAnswers } from '../lesson/pictures.js';
import { problemsFrom, type MadeProblems, type ProblemSource } from '../lesson/problem-source.js';

export type Present = 'column' | 'flash' | 'speak';

export type AnswerBy = 'beads' | 'keypad';

/** What the page asks for. A drill starts afresh when any of it changes. */
export interface DrillRequest {
  readonly source: ProblemSource;
  readonly seed: string;
  readonly present: Present;
  readonly isTest: boolean;
  readonly timeLimit?: number;
}

/** The problems that a request gives, and how they will be asked. */
export interface Plan extends Pick<ProblemSource, 'kind' | 'grade'>, Pick<MadeProblems, 'mistakes'> {
  readonly config: DrillConfig;
  readonly present: Present;
  /** The one way to answer, where the other would make no sense. */
  readonly answerBy?: AnswerBy;
  /** The most rows that a problem has. */
  readonly mostRows: number;
  /** It is wide enough for the longest answer, so that its width tells nothing of one. */
  readonly answerFrame: Frame;
  /** Why the request cannot be met as it is, in English. */
  readonly refusals: readonly string[];
}

export function planOf(
  { source, seed, present: asked, isTest, timeLimit }: DrillRequest,
  ownSeed: string,
): Plan {
  const {
    kind,
    grade,
    options: { base = 'decimal' },
  } = source;
  const { problems, mistakes, refusal } = problemsFrom(source, seed || ownSeed);
  const unspoken = asked === 'speak' ? whyUnspoken(problems, source, base) : undefined;
  const present = unspoken ? 'column' : asked;
  const isCopied = present === 'column' && problems.some((problem) => isOnlyNumber(problem, base));
  return {
    config: { problems, isTest, canReturn: isTest && present === 'column', timeLimit },
    kind,
    grade,
    mistakes,
    present,
    answerBy: kind === 'read' ? 'keypad' : isCopied ? 'beads' : undefined,
    mostRows: Math.max(1, ...problems.map((problem) => rowsOf(problem, base)?.length ?? 1)),
    answerFrame: frameForAnswers(problems, { base, frame: '2/5' }),
    refusals: [
      ...(refusal ? [refusal.message] : []),
      ...(unspoken ? [`present="speak" cannot ${unspoken}. Using "column".`] : []),
    ],
  };
}

function whyUnspoken(problems: readonly Problem[], { kind }: ProblemSource, base: Base): string | undefined {
  if (kind === 'read') return 'ask kind="read", whose beads have to be seen';
  if (base === 'hex') return 'read out base="hex", for which a voice has no words';
  const hasBrackets = problems.some(({ text }) => tokensOf(text, base).some(({ sign }) => sign === '('));
  return hasBrackets ? 'read out problems with brackets' : undefined;
}

export const COPYING_REFUSAL =
  'answer-by="keypad" would only copy a number that is on show to be set. Using "beads".';
