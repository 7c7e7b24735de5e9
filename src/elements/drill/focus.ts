import { patch } from '../shared/dom.js';
import type { DrillView } from './view.js';

type State = Pick<DrillView, 'session' | 'phase' | 'draft' | 'series'>;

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

function selectorFor({ session, phase, draft, series }: State): string {
  if (session.plan.answerBy === 'class') return '.primary';
  if (session.comparison) return '.comparison .primary';
  if (phase === 'done') return '.summary h2';
  // The "Keep going" button gets the focus, because handing in cannot be undone.
  if (draft.isHandingIn) return '.actions button';
  return phase === 'asking' && series !== 'waiting' ? 'suan-pan, .keypad input' : '.primary';
}

/** A sum or notices that are too long for their place scroll, by keyboard too. A marked row stays in sight. */
export function keepInView(root: ParentNode): void {
  const asked = root.querySelector('.asked');
  const mark = asked?.querySelector('mark');
  const height = (asked?.firstElementChild as HTMLElement | null)?.offsetHeight ?? 0;
  if (asked) patch(asked, { tabindex: height > asked.clientHeight + 1 && 0 });
  if (asked && mark) asked.scrollTop = mark.offsetTop - asked.clientHeight / 2;
  const notices = root.querySelector('.notices');
  if (notices) patch(notices, { tabindex: notices.scrollHeight > notices.clientHeight && 0 });
}

/** On a low screen the pupil scrolls down to the buttons, and would miss the first rows of a sum, or the score. */
function bringIntoView(root: ParentNode): void {
  const top = root.querySelector('.score') ?? root.querySelector('.question');
  if (top && top.getBoundingClientRect().top < 0) top.scrollIntoView({ block: 'nearest' });
}
