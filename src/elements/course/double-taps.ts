/** The most milliseconds and pixels between two taps that were meant as one. */
const DOUBLE_TAP = { ms: 400, distance: 32 };

/**
 * A small child often taps twice. The second tap would skip a slide, take a hint, or move a bead of the next question,
 * so it is dropped. The number keys take both, since 33 is a number.
 */
export function dropDoubleTaps(host: HTMLElement): void {
  let last: { readonly x: number; readonly y: number; readonly at: number } | undefined;
  let isSecond = false;

  const handlePointerdown = (event: PointerEvent): void => {
    isSecond =
      last !== undefined &&
      performance.now() - last.at < DOUBLE_TAP.ms &&
      Math.hypot(event.clientX - last.x, event.clientY - last.y) < DOUBLE_TAP.distance;
    if (isSecond) event.stopPropagation();
  };

  const handleClick = (event: MouseEvent): void => {
    // A key or a script makes a click with a count of 0.
    if (event.detail === 0) return;
    const isOn = (selector: string): boolean =>
      event.composedPath().some((each) => (each as Partial<Element>).matches?.(selector));
    if (isSecond) event.stopPropagation();
    else if (isOn('button') && !isOn('.keys'))
      last = { x: event.clientX, y: event.clientY, at: performance.now() };
    isSecond = false;
  };

  host.addEventListener('pointerdown', handlePointerdown, true);
  // The focus has been placed for the new screen, and stays there.
  host.addEventListener('mousedown', (event) => isSecond && event.preventDefault(), true);
  host.addEventListener('click', handleClick, true);
}
