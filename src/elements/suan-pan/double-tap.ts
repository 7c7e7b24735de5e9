/** Two taps make a double tap within this many milliseconds and pixels. */
const DOUBLE_TAP = { time: 500, distance: 40 };

/** Listens for a double click or a double tap. Not every touch screen sends `dblclick`. */
export function onDoubleTap(element: HTMLElement, listener: () => void): void {
  let last: MouseEvent | undefined;
  element.addEventListener('dblclick', listener);
  element.addEventListener('click', (click) => {
    const twice =
      last &&
      click.timeStamp - last.timeStamp < DOUBLE_TAP.time &&
      Math.abs(click.clientX - last.clientX) < DOUBLE_TAP.distance;
    last = click;
    if (twice) listener();
  });
}
