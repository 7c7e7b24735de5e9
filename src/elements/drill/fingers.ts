// A browser makes no click while two fingers are on the screen, so the keypad follows each finger and clicks for it.

interface Press {
  readonly key: HTMLElement;
  /** Where the finger landed. */
  readonly touch: Touch;
  state: 'down' | 'resting' | 'lifted';
}

/** Milliseconds. A finger that stays down for longer does not keep the next one waiting. */
const LONGEST_TAP = 400;

/** Pixels. The browser gives a key a touch that is just beside it, and such a finger has not slid off. */
const WOBBLE = 10;

/** In the order that the fingers landed, which is the order that the pupil meant. */
const presses = new Set<Press>();

/** Listeners for the element that holds the keys. The browser cancels a finger that scrolls. */
export const fingers = { land: { handleEvent: land, passive: true }, lift, cancel };

function land(event: TouchEvent): void {
  const key = keyOf(event);
  if (!key) return;
  for (const touch of touchesOf(event)) {
    const press: Press = { key, touch, state: 'down' };
    presses.add(press);
    setTimeout(() => {
      if (press.state === 'down') press.state = 'resting';
      clickNext();
    }, LONGEST_TAP);
  }
}

function lift(event: TouchEvent): void {
  // Only the last finger to lift can make a click. Where that cannot be prevented, as in a scroll, we add none.
  const isLeftToBrowser = event.touches.length === 0 && !event.cancelable;
  for (const touch of touchesOf(event)) {
    const press = [...presses].findLast(
      (each) => each.state !== 'lifted' && each.touch.identifier === touch.identifier,
    );
    if (press && !isLeftToBrowser && isOnKey(touch, press)) press.state = 'lifted';
    else if (press) presses.delete(press);
  }
  // The browser's own click would type again, or press whatever has taken the key's place.
  if (event.cancelable && keyOf(event)) event.preventDefault();
  clickNext();
}

function cancel(event: Event): void {
  for (const press of presses)
    if (press.key === keyOf(event) && press.state !== 'lifted') presses.delete(press);
  clickNext();
}

function keyOf({ target }: Event): HTMLElement | null {
  return (target as Element).closest('button');
}

/** Fingers that land or lift at one moment are all listed in the event of each key. */
function touchesOf({ changedTouches, target }: TouchEvent): Touch[] {
  return [...changedTouches].filter((touch) => touch.target === target);
}

function isOnKey({ clientX: x, clientY: y }: Touch, { key, touch }: Press): boolean {
  const { left, right, top, bottom } = key.getBoundingClientRect();
  const isInside = left <= x && x <= right && top <= y && y <= bottom;
  return isInside || Math.hypot(x - touch.clientX, y - touch.clientY) <= WOBBLE;
}

function clickNext(): void {
  const next = [...presses].find(({ state }) => state !== 'resting');
  if (next?.state !== 'lifted') return;
  // A thumb that has rested through another's tap was not meant to type.
  for (const press of presses) {
    presses.delete(press);
    if (press === next) break;
  }
  next.key.click();
  // The drill is drawn again first, because this key may have brought the next problem.
  setTimeout(clickNext);
}
