import type { Notation } from '../../explain/columns.js';
import { inNumerals } from '../../locales/in-numerals.js';
import type { DrillMessages } from '../../locales/drill.js';
import type { Translator, Wording } from '../../locales/translator.js';
import { resized } from '../../model/column.js';
import { openingOn, sceneOfDrillFrame } from '../../sessions/drill/drill-frame.js';
import type { Cue } from '../../sessions/drill/flash.js';
import type { Plan } from '../../sessions/drill/plan.js';
import { timeOf } from '../../sessions/drill/record.js';
import type { DrillRun, Phase } from '../../sessions/drill/run.js';
import type { DrillAction, DrillSession } from '../../sessions/drill/session.js';
import { freeScene, type Scene } from '../../sessions/scene.js';
import type { SolveSettings } from '../../sessions/solve-settings.js';
import { writeExpression } from '../lesson/heading.js';
import { hasLabels, highlightOf, type DisplayOptions } from '../lesson/scene-view.js';
import type { Look } from '../shared/readers.js';

/** What the pupil has done that is not yet part of the session. */
export interface Draft {
  /** On the keypad. */
  readonly typed: string;
  /** Why the last answer could not be taken. */
  readonly refusal?: Wording;
  /** Whether the pupil is being asked to confirm that the set ends now. */
  readonly isHandingIn?: boolean;
  /** Whether the results are on the clipboard. */
  readonly isCopied?: boolean;
  /** What a class is shown beside the answer. */
  readonly aid?: 'totals' | 'beads';
}

/** The state of a problem's rows, where they are flashed or spoken. They are `waiting` after a reload, until the pupil is ready. */
export type SeriesState = 'waiting' | 'flashing' | 'speaking';

/** All that the drill's templates draw from, and can ask for. */
export interface DrillView {
  readonly session: DrillSession;
  readonly plan: Plan;
  readonly heading: Wording;
  readonly phase: Phase;
  readonly draft: Draft;
  readonly notation: Notation;
  readonly look: Look;
  readonly words: Translator<DrillMessages>;
  readonly timeFactor: number;
  /** With the extra time. */
  readonly interval: number;
  readonly secondsLeft?: number;
  readonly series?: SeriesState;
  readonly cue?: Cue;
  readonly hasNoVoice: boolean;
  /** Whether the page hands the results in itself, and knows whose they are. */
  readonly hasHandIn: boolean;
  /** Whether rows that should be read aloud are flashed, for want of a voice or by the pupil's choice. */
  readonly isSilenced: boolean;
  dispatch(action: DrillAction): void;
  edit(draft: Partial<Draft>): void;
  start(): void;
  submit(): void;
  setTimeFactor(factor: number): void;
  setInterval(ms: number): void;
  /** For a class: starts, reveals the answer, or goes on. */
  next(): void;
  playSeries(options?: { silently: boolean }): void;
}

export function writeCount(count: number, { words }: Pick<DrillView, 'words'>): string {
  return words.number(`${count}`);
}

/** As in 2:05, in the language's digits. */
export function writeTime(seconds: number, { words }: Pick<DrillView, 'words'>): string {
  return inNumerals(
    `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`,
    words.numerals,
    'decimal',
  );
}

/** A finished attempt in brief, as in 8/10 · 2:05. */
export function writeAttempt(run: DrillRun, view: Pick<DrillView, 'words'>): string {
  const score = [run.score?.correct ?? 0, run.given.length].map((count) => writeCount(count, view)).join('/');
  return `${score} · ${writeTime(Math.round(timeOf(run) / 1000), view)}`;
}

export function writeSeconds(ms: number, { words }: Pick<DrillView, 'words'>): string {
  return words.number((ms / 1000).toFixed(1));
}

// What the drill's abacus shows.

export function sceneOf({ drillFrame }: DrillSession, { columns }: SolveSettings): Scene {
  return drillFrame ? sceneOfDrillFrame(drillFrame) : freeScene(resized([], columns));
}

export function displayOptionsOf(
  { session: { drillFrame }, plan, phase, notation }: DrillView,
  showValue: boolean,
): DisplayOptions {
  const opening = drillFrame && phase === 'asking' ? openingOn(drillFrame) : undefined;
  // A number that was flashed or spoken must not stay on show.
  const text = opening && plan.present === 'column' ? writeExpression(opening.note, notation) : '';
  return {
    highlight: drillFrame ? highlightOf(sceneOfDrillFrame(drillFrame)) : [],
    readOnly: phase !== 'asking' || plan.answerBy === 'class',
    showValue,
    // Room that was kept only for a complement's label would tell which sums go below zero.
    hasLabels: plan.hasMinus || hasLabels(drillFrame?.solution),
    bracket: opening && { ...opening, label: { text, lang: 'zxx' } },
  };
}
