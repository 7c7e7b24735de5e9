import type { ReactiveController, ReactiveElement } from 'lit';
import { distanceBetween, middleOf, pointOf } from '../../shared/gesture.js';
import type { View } from '../view/view.js';

/** Milliseconds within which two taps are a double tap, and for which a doubtful tap waits for a second. */
const TIME = { doubleTap: 500, wait: 350 };

/** Pixels: how far a tap may stray, and how far apart two taps may be, on the beam and beside it. */
const DISTANCE = { stray: 10, onBeam: 40, besideBeam: 16 };

/** How far from the beam's middle a finger may still mean the beam: in pixels, and at most in column widths. */
const REACH = { pixels: 10, columns: 0.32 };

interface Tap {
  readonly press: PointerEvent;
  readonly isOnBeam: boolean;
}

/**
 * Clears the frame on a double click or a double tap of the beam. On a phone the beam is thinner than a
 * finger's aim, so a tap on the very edge of a bead beside it waits a moment, in case a second follows.
 */
export class BeamController implements ReactiveController {
  readonly #view: View;
  readonly #clear: () => void;
  #current?: Tap;
  #previous?: Tap;
  #waiting: (() => void)[] = [];
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveElement, view: View, clear: () => void) {
    this.#view = view;
    this.#clear = clear;
    host.addController(this);
    const { frame, well, beam } = view;
    const first = { capture: true };
    well.addEventListener('pointerdown', (event) => this.#handlePointerDown(event), first);
    well.addEventListener('pointermove', (event) => this.#handlePointerMove(event));
    well.addEventListener('pointerup', () => this.#handlePointerUp());
    for (const type of ['pointercancel', 'keydown']) well.addEventListener(type, () => this.#giveUp(), first);
    host.addEventListener('blur', () => this.#giveUp());
    // The system knows best how slow a double click may be. A mouse listener on the beam itself would draw
    // nearby touches to it.
    frame.addEventListener('dblclick', ({ target }) => target === beam && clear());
  }

  /** Makes a bead's move: at once, unless it may be the first half of a double tap. */
  whenSure(move: () => void): void {
    this.#waiting.push(move);
    clearTimeout(this.#timer);
    if (this.#current) this.#timer = setTimeout(() => this.#makeWaitingMoves(), TIME.wait);
    else this.#makeWaitingMoves();
  }

  hostDisconnected(): void {
    this.#giveUp();
  }

  #handlePointerDown(press: PointerEvent): void {
    const isOnBeam = press.target === this.#view.beam;
    const isNear = isOnBeam || (press.pointerType === 'touch' && this.#isWithinReach(press));
    if (!isNear || !press.isPrimary || press.button !== 0) return this.#giveUp();
    this.#current = { press, isOnBeam };
    if (!this.#isDoubleTap()) this.#makeWaitingMoves();
  }

  #handlePointerMove(event: PointerEvent): void {
    const press = this.#current?.press;
    if (press && distanceBetween(pointOf(event), pointOf(press)) > DISTANCE.stray) this.#giveUp();
  }

  #handlePointerUp(): void {
    if (this.#isDoubleTap()) {
      this.#waiting = [this.#clear];
      this.#giveUp();
    }
    this.#previous = this.#current;
    this.#current = undefined;
  }

  #isDoubleTap(): boolean {
    const [first, second] = [this.#previous, this.#current];
    if (!first || !second) return false;
    const limit = first.isOnBeam && second.isOnBeam ? DISTANCE.onBeam : DISTANCE.besideBeam;
    return (
      second.press.timeStamp - first.press.timeStamp < TIME.doubleTap &&
      distanceBetween(pointOf(first.press), pointOf(second.press)) < limit
    );
  }

  /** It measures along the rods, which run from the beam's middle through the well's, however they are turned. */
  #isWithinReach(press: PointerEvent): boolean {
    const { beam, well, cells } = this.#view;
    const [from, to, point] = [middleOf(beam), middleOf(well), pointOf(press)];
    const along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
    const columnWidth = cells[0]?.element.offsetWidth ?? 0;
    return Math.abs(along) / distanceBetween(from, to) <= Math.min(REACH.pixels, REACH.columns * columnWidth);
  }

  /** No double tap is coming. */
  #giveUp(): void {
    this.#current = this.#previous = undefined;
    this.#makeWaitingMoves();
  }

  #makeWaitingMoves(): void {
    clearTimeout(this.#timer);
    for (const move of this.#waiting.splice(0)) move();
  }
}
