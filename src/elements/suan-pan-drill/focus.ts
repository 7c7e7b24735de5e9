import { bringIntoView } from './scrolling.js';
import type { DrillView } from './view.js';

type State = Pick<DrillView, 'phase' | 'draft' | 'series'>;

/** Puts the focus where the pupil's next key belongs. */
export function placeFocus(root: ParentNode, state: State): void {
  root.querySelector<HTMLElement>(selectorFor(state))?.focus({ preventScroll: true });
}

/** The same once the drill has changed, with what is new in sight. */
export function followChange(root: ParentNode, state: State): void {
  const { phase, draft } = state;
  placeFocus(root, state);
  // A mark, a refusal and the question about handing in are on the card, which is by the buttons.
  if (phase !== 'marked' && !draft.refusal && !draft.isHandingIn) bringIntoView(root);
}

function selectorFor({ phase, draft, series }: State): string {
  if (phase === 'done') return '.summary h2';
  // The "Keep going" button gets the focus, because handing in cannot be undone.
  if (draft.isHandingIn) return '.actions button';
  return phase === 'asking' && series !== 'waiting' ? 'suan-pan, .keypad input' : '.primary';
}
