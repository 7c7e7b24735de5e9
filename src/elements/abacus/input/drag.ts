import { offsetsOf, push, settle, type Offsets } from '../../../model/push.js';
import { tap, type Rack } from '../../../model/rack.js';
import { distanceBetween, pointOf, type Follower } from '../../shared/gesture.js';
import type { Locate, Rod } from '../view/rod.js';
import { DragAnimation } from './drag-animation.js';

/** How far a pointer may stray, in pixels, and still have tapped. A finger rolls more than a mouse. */
const SLOP = { touch: 10, other: 7 };

/** A push of this many pixels against the way that a tap would send the bead is meant, and is no tap. */
const COUNTER_PUSH = 4;

/** A flick covers this many gaps a second, over the last few milliseconds before the release. */
const FLICK = { speed: 6, window: 80 };

/**
 * The milliseconds for which a map of the column is used again. Measuring on every move is slow, and no event
 * tells of every way that a page can move the column.
 */
const MAP_LIFE = 100;

/** One pointer holding one bead. It tells `done` the rack that it leaves behind. */
export class Drag implements Follower {
  readonly #rod: Rod;
  readonly #rack: Rack;
  readonly #bead: number;
  readonly #press: PointerEvent;
  readonly #done: (rack: Rack) => void;
  /** Where on the bead the pointer took hold, so that this spot stays under it. */
  readonly #grip: number;
  readonly #gap: number;
  #offsets: Offsets;
  #animation?: DragAnimation;
  #map?: { locate: Locate; time: number };
  #recent: { time: number; offset: number }[] = [];
  #strayed = false;

  constructor(rod: Rod, rack: Rack, bead: number, press: PointerEvent, done: (rack: Rack) => void) {
    this.#rod = rod;
    this.#rack = rack;
    this.#bead = bead;
    this.#press = press;
    this.#done = done;
    this.#gap = rod.gap;
    this.#offsets = offsetsOf(rack);
    this.#grip = this.#along(press) - (this.#offsets[bead] ?? 0);
    this.#sample(press);
  }

  move(event: PointerEvent): void {
    this.#track(event);
    const { type } = this.#rack;
    const [from, to] = type === 'earth' ? [0, this.#gap] : [this.#gap, 0];
    this.#animation ??= new DragAnimation(this.#rod.beads[type], from, to);
    this.#animation.moveTo(this.#offsets);
  }

  end(release?: PointerEvent): void {
    // The release decides the count, so it never uses an old map.
    this.#map = undefined;
    if (release) this.#track(release);
    this.#animation?.release();
    this.#done(release ? this.#outcome() : this.#rack);
  }

  #track(event: PointerEvent): void {
    const distance = distanceBetween(pointOf(event), pointOf(this.#press));
    this.#strayed ||= distance > SLOP[event.pointerType === 'touch' ? 'touch' : 'other'];
    this.#offsets = push(this.#offsets, this.#bead, this.#sample(event));
  }

  #outcome(): Rack {
    if (!this.#strayed && !this.#isCounterPush()) return tap(this.#rack, this.#bead);
    const speed = this.#speed();
    const flicked = Math.abs(speed) > FLICK.speed;
    return settle(this.#rack, flicked ? push(this.#offsets, this.#bead, Math.sign(speed)) : this.#offsets);
  }

  #isCounterPush(): boolean {
    const start = offsetsOf(this.#rack)[this.#bead] ?? 0;
    const awayFromBeam = this.#gap * ((this.#recent.at(-1)?.offset ?? start) - start);
    const isCounted = this.#bead < this.#rack.counted;
    return (isCounted ? -awayFromBeam : awayFromBeam) > COUNTER_PUSH;
  }

  /** In gaps a second, away from the beam. */
  #speed(): number {
    const [first, last] = [this.#recent[0], this.#recent.at(-1)];
    return first && last && last.time > first.time
      ? (1000 * (last.offset - first.offset)) / (last.time - first.time)
      : 0;
  }

  /** Notes the offset that the pointer asks of its bead, which may lie past either end. */
  #sample(event: PointerEvent): number {
    const now = { time: event.timeStamp, offset: this.#along(event) - this.#grip };
    this.#recent = [...this.#recent.filter(({ time }) => now.time - time < FLICK.window), now];
    return now.offset;
  }

  /** In gaps, away from the beam. */
  #along(event: PointerEvent): number {
    if (!this.#map || event.timeStamp - this.#map.time > MAP_LIFE) {
      this.#map = { locate: this.#rod.measure(), time: event.timeStamp };
    }
    return this.#map.locate(pointOf(event)) * (this.#rack.type === 'heaven' ? 1 : -1);
  }
}
