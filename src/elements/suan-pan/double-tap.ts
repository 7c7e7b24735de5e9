/** Two taps make a double tap within this many milliseconds and pixels. */
const DOUBLE_TAP = { time: 500, distance: 40 };

/**
 * Listens for a double click or a double tap; not every touch screen counts its taps. It listens on the
 * whole frame, because browsers draw a touch toward the innermost element near it that has mouse listeners.
 */
export function onDoubleTap(element: HTMLElement, frame: HTMLElement, listener: () => void): void {
  let last: MouseEvent | undefined;
  frame.addEventListener('click', (click) => {
    const before = last;
    last = click.target === element ? click : undefined;
    if (!before || !last) return;
    const isQuick = click.timeStamp - before.timeStamp < DOUBLE_TAP.time;
    const isNear = Math.abs(click.clientX - before.clientX) < DOUBLE_TAP.distance;
    if (click.detail > 1 || (isQuick && isNear)) listener();
  });
}
