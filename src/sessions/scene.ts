import type { Solution } from '../arithmetic/solve.js';
import type { Region, Step } from '../arithmetic/step.js';
import type { Beads } from '../model/column.js';
import { beadsOf, type Playback } from './playback.js';

/** What a lesson's frame shows, and how it is to be read. */
export interface Scene {
  readonly beads: Beads;
  /** The index of the unit column. */
  readonly unit: number;
  /** The step that is about to be made, or is being made. */
  readonly step?: Step;
  readonly regions: readonly Region[];
  /**
   * A `total` is the answer, or what the pupil has set. `progress` is one number on the way to the answer. With
   * `none`, the beads are not one number: 38 with 29 over is not 38.029, and a complement is not 983.
   */
  readonly reads: 'total' | 'progress' | 'none';
  /** Whether the beads are the pupil's own, and not a solution's. */
  readonly isFree?: boolean;
}

/** The frame of a solution just before `step`. With no step, it is the frame at the end. */
export function sceneAt(solution: Solution, step: Step | undefined, beads: Beads): Scene {
  const { unit, regions } = step ?? solution;
  const isOneNumber = regions.every(
    ({ role }) => role === 'product' || (!step && (role === 'quotient' || role === 'root')),
  );
  const isSignMissing = !step && solution.value.startsWith('-');
  const reads = !isOneNumber || isSignMissing ? 'none' : step ? 'progress' : 'total';
  return { beads, unit, step, regions, reads };
}

export function sceneOfPlayback(playback: Playback): Scene {
  return sceneAt(playback.solution, playback.steps[playback.done], beadsOf(playback));
}

/** Beads that are the pupil's own. */
export function freeScene(beads: Beads, decimals = 0): Scene {
  return { beads, unit: beads.length - 1 - decimals, regions: [], reads: 'total', isFree: true };
}

/** A dividend or a multiplicand, and where it must be set for the answer's ones to fall on the unit column. */
export interface Opening extends Region {
  /** The number, in the base. */
  readonly note: string;
  /** The frame once it is set. */
  readonly beads: Beads;
}

/** There is none for work that starts at the unit column, or on a cleared frame. */
export function openingOf({ steps, unit }: Solution): Opening | undefined {
  const [first] = steps;
  if (first?.task !== 'set' || first.unit === unit) return undefined;
  const afterSetting = steps.findIndex(({ task }) => task !== 'set');
  const last = steps[afterSetting - 1] ?? first;
  return {
    role: steps[afterSetting]?.task === 'multiply' ? 'multiplicand' : 'remainder',
    note: first.note,
    beads: last.beads,
    from: first.column,
    to: Math.max(last.column, first.unit),
    unit: first.unit,
  };
}
