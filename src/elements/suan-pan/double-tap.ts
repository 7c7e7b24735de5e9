/** Two taps make a double tap within this many milliseconds and pixels. */
const DOUBLE_TAP = { time: 500, distance: 40 };

/**
 * Listens for a double click or a double tap; not every touch screen sends `dblclick`. It listens on the
 * whole frame, because browsers draw a touch toward the innermost element near it that has mouse listeners.
 */
export function onDoubleTap(element: HTMLElement, frame: HTMLElement, listener: () => void): void {
  let last: MouseEvent | undefined;
  frame.addEventListener('click', (click) => {
    const twice =
      last &&
      click.timeStamp - last.timeStamp < DOUBLE_TAP.time &&
      Math.abs(click.clientX - last.clientX) < DOUBLE_TAP.distance;
    last = click.target === element ? click : undefined;
    if (twice && last) listener();
  });
  frame.addEventListener('dblclick', ({ target }) => target === element && listener());
}
