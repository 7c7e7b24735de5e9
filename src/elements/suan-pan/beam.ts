import { html, type TemplateResult } from 'lit';

/** Two taps make a double tap within this many milliseconds and pixels. */
const DOUBLE_TAP = { time: 500, distance: 40 };

/** The beam, which clears the frame when it is struck twice. Not every touch screen sends `dblclick`. */
export function beam(clear: () => void): TemplateResult {
  let last: { time: number; x: number } | undefined;
  const onClick = ({ timeStamp: time, clientX: x, detail: clicks }: MouseEvent): void => {
    const twice = last && time - last.time < DOUBLE_TAP.time && Math.abs(x - last.x) < DOUBLE_TAP.distance;
    last = twice ? undefined : { time, x };
    // Where the browser has counted two clicks, `dblclick` follows.
    if (twice && clicks !== 2) clear();
  };
  return html`<div part="beam" class="beam" @click=${onClick} @dblclick=${clear}></div>`;
}
