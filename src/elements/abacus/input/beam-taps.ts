import { distanceBetween, middleOf, pointOf } from '../../shared/gesture.js';
import type { View } from '../view/view.js';

/** Milliseconds within which two taps are a double tap. */
const DOUBLE_TAP = 500;

/** Pixels: how far a tap may stray, and how far apart two taps may be, on the beam and beside it. */
const DISTANCE = { stray: 10, onBeam: 40, besideBeam: 16 };

/** How far from the beam's middle a finger may still mean the beam: in pixels, and at most in column widths. */
const REACH = { pixels: 10, columns: 0.32 };

interface Tap {
  readonly press: PointerEvent;
  readonly isOnBeam: boolean;
}

/**
 * Listens for a double click or a double tap of the beam. On a phone the beam is thinner than a finger's aim, so a
 * tap on bare rod beside it counts too. A tap on a bead never does.
 */
export function onBeamDoubleTap(view: View, listener: () => void): void {
  const { frame, well, beam } = view;
  // The last two presses. One that was not meant for the beam leaves a gap.
  let first: Tap | undefined;
  let second: Tap | undefined;

  well.addEventListener('pointerdown', (press) => ([first, second] = [second, tapOf(press, view)]), true);
  well.addEventListener('pointercancel', () => (second = undefined));
  well.addEventListener('pointerup', (release) => {
    if (second && distanceBetween(pointOf(release), pointOf(second.press)) > DISTANCE.stray)
      second = undefined;
    if (!first || !second || !isDoubleTap(first, second)) return;
    second = undefined;
    listener();
  });
  // The system knows best how slow a double click may be. A mouse listener on the beam itself would draw nearby
  // touches to it.
  frame.addEventListener('dblclick', ({ target }) => target === beam && first && second && listener());
}

function tapOf(press: PointerEvent, view: View): Tap | undefined {
  if (!press.isPrimary || press.button !== 0) return undefined;
  if (press.target === view.beam) return { press, isOnBeam: true };
  if (press.pointerType !== 'touch' || !isWithinReach(press, view)) return undefined;
  const isOnBead = view.cells[view.columnOf(press)]?.column.hasBeadAt(pointOf(press));
  return isOnBead ? undefined : { press, isOnBeam: false };
}

function isDoubleTap(first: Tap, second: Tap): boolean {
  const limit = first.isOnBeam && second.isOnBeam ? DISTANCE.onBeam : DISTANCE.besideBeam;
  return (
    second.press.timeStamp - first.press.timeStamp < DOUBLE_TAP &&
    distanceBetween(pointOf(first.press), pointOf(second.press)) < limit
  );
}

/** It measures along the rods, which run from the beam's middle through the well's, however they are turned. */
function isWithinReach(press: PointerEvent, { beam, well, cells }: View): boolean {
  const [from, to, point] = [middleOf(beam), middleOf(well), pointOf(press)];
  const along = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
  const columnWidth = cells[0]?.element.offsetWidth ?? 0;
  return Math.abs(along) / distanceBetween(from, to) <= Math.min(REACH.pixels, REACH.columns * columnWidth);
}
