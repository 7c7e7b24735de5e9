/** What a flash shows from one moment on. With neither a count nor a row, it is blank. */
export interface Cue {
  /** Milliseconds from the start of the countdown. */
  readonly time: number;
  readonly countdown?: number;
  /** From 0. */
  readonly row?: number;
}

/** A faster row makes more than three flashes a second, which is safe only in a small area (WCAG 2.3.1). */
export const SAFE_INTERVAL = 334;

const COUNTDOWN = [3, 2, 1];
const BEAT = 500;
const LONGEST_BLANK = 250;

/** Every time counts from the start, so a late frame delays no later row. The last cue is the end. */
export function cuesOf(rows: number, interval: number): Cue[] {
  // One more beat, a blank one, keeps the countdown from running into the first row.
  const first = (COUNTDOWN.length + 1) * BEAT;
  const lit = interval - Math.min(interval / 4, LONGEST_BLANK);
  return [
    ...COUNTDOWN.map((countdown, index) => ({ time: index * BEAT, countdown })),
    { time: first - BEAT },
    ...Array.from({ length: rows }, (_, row) => [
      { time: first + row * interval, row },
      { time: first + row * interval + lit },
    ]).flat(),
    { time: first + rows * interval },
  ];
}
