import { html, type TemplateResult } from 'lit';

/** More beads than this would be too small to see, so each then stands for several things. */
const MOST_BEADS = 12;

/** Progress as beads on a rod. It is for the eye alone. */
export function rod(done: number, count: number, mostBeads = MOST_BEADS): TemplateResult {
  const length = Math.min(count, mostBeads);
  const counted = (done * length) / count;
  const stateOf = (index: number): string =>
    counted >= index + 1 ? 'counted' : counted > index ? 'half' : '';
  return rodOf(Array.from({ length }, (_, index) => stateOf(index)));
}

/** One bead for each class name. */
export function rodOf(states: readonly string[]): TemplateResult {
  return html`<div class="rod" aria-hidden="true">
    ${states.map((state) => html`<i class=${state}></i>`)}
  </div>`;
}
