import { finish, rest } from './rest.js';

interface Tempo {
  /** A multiplier: 2 is twice as fast. */
  readonly speed: number;
  /** Aborts when the run stops waiting for this motion. */
  readonly signal: AbortSignal;
}

/**
 * Starts one atomic motion of one piece. It gives back an animation, which the run times and if need be
 * skips to its end, or a promise for the motion's end, or nothing if it is already over.
 */
export type Motion = (tempo: Tempo) => unknown;

/** A pause, in milliseconds at speed 1. It is time to read, so reduced motion does not skip it. */
export function wait(milliseconds: number): Motion {
  return ({ speed, signal }) =>
    new Promise((resolve) => {
      const timer = setTimeout(resolve, milliseconds / speed);
      signal.addEventListener('abort', () => clearTimeout(timer));
    });
}

/** Resolves when the motion is over. An animation is always left at its end, never halfway. */
export async function perform(motion: Motion, tempo: Tempo): Promise<void> {
  const started = motion(tempo);
  if (!(started instanceof Animation)) return void (await started);
  started.playbackRate = tempo.speed;
  tempo.signal.addEventListener('abort', () => finish(started));
  if (!document.hidden && !matchMedia('(prefers-reduced-motion: reduce)').matches) await rest([started]);
  finish(started);
}
