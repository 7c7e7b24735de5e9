import type { Solution } from '../arithmetic/solve.js';
import type { Step } from '../arithmetic/step.js';
import { resized, type Beads } from '../model/column.js';
import { afterMoves } from '../model/move.js';

/** Steps that are being shown. The beads follow from this alone, so no order of commands can leave them wrong. */
export interface Playback {
  readonly solution: Solution;
  readonly steps: readonly Step[];
  readonly start: Beads;
  /** The steps whose beads have all arrived. */
  readonly done: number;
  /** While the next step is under way, how many of its moves are made. */
  readonly strokes?: number;
  readonly playing: boolean;
  /** Whether the card of the next step was on show before Play was pressed, and so has been read. */
  readonly isCardRead: boolean;
  /** Counts commands, so that whoever keeps the time can tell when to start afresh. */
  readonly commands: number;
}

export type PlaybackAction =
  | { readonly type: 'play' | 'pause' | 'next' }
  | { readonly type: 'seek'; readonly step: number }
  // These three come from whoever keeps the time: a card has been read, beads start to move, and they arrive.
  | { readonly type: 'begin' | 'stroke' | 'land' };

/** A solution from a cleared frame, or from after its first `given` steps. */
export function playbackOf(solution: Solution, { given = 0, playing = false } = {}): Playback {
  const steps = solution.steps.slice(given);
  const start = solution.steps[given - 1]?.beads ?? resized([], solution.columns);
  return {
    solution,
    steps,
    start,
    done: 0,
    playing: playing && steps.length > 0,
    isCardRead: false,
    commands: 0,
  };
}

export function isPlaybackAction(action: { readonly type: string }): action is PlaybackAction {
  return ['play', 'pause', 'next', 'seek', 'begin', 'stroke', 'land'].includes(action.type);
}

export function reducePlayback(playback: Playback, action: PlaybackAction): Playback {
  const { steps, done, strokes, playing } = playback;
  switch (action.type) {
    case 'play': {
      if (playing || steps.length === 0) return playback;
      const stopped = stopAt(playback, stepsStarted(playback));
      const again = isAtEnd(playback);
      return {
        ...stopped,
        done: again ? 0 : stopped.done,
        playing: again || !isAtEnd(stopped),
        isCardRead: !again,
      };
    }
    case 'pause':
      return stopAt(playback, stepsStarted(playback));
    case 'next': {
      const stopped = stopAt(playback, stepsStarted(playback));
      return isAtEnd(stopped) ? stopped : { ...stopped, strokes: 0 };
    }
    case 'seek':
      return stopAt(playback, Math.min(Math.max(action.step, 0), steps.length));
    case 'begin':
      return playing && strokes === undefined ? { ...playback, strokes: 0 } : playback;
    case 'stroke':
      return strokes === undefined ? playback : { ...playback, strokes: strokes + 1 };
    case 'land':
      if (strokes === undefined) return playback;
      return {
        ...playback,
        done: done + 1,
        strokes: undefined,
        playing: playing && done + 1 < steps.length,
        isCardRead: false,
      };
  }
}

function stopAt(playback: Playback, done: number): Playback {
  return { ...playback, done, strokes: undefined, playing: false, commands: playback.commands + 1 };
}

/** The steps done, with the one whose beads are moving. */
export function stepsStarted({ done, strokes }: Playback): number {
  return strokes === undefined ? done : done + 1;
}

export function isAtEnd({ done, steps }: Playback): boolean {
  return done === steps.length;
}

export function beadsOf({ steps, start, done, strokes = 0 }: Playback): Beads {
  return afterMoves(steps[done - 1]?.beads ?? start, steps[done]?.moves.slice(0, strokes) ?? []);
}
