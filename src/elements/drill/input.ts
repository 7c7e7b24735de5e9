import { withoutMinus } from '../lesson/read-answer.js';

/** Enter gives the answer, and typing goes to the answer's box from any of the drill's buttons. */
export function handleKeys(drill: HTMLElement, submit: () => void): void {
  const handleKeydown = (event: KeyboardEvent): void => {
    const { key, repeat, isComposing, ctrlKey, metaKey, altKey } = event;
    const focused = drill.shadowRoot?.activeElement;
    if (isComposing || ctrlKey || metaKey || altKey) return;
    if (key === 'Enter' && focused?.matches('suan-pan, .keypad input')) {
      event.preventDefault();
      if (!repeat) submit();
    } else if (key === 'Enter' && repeat) {
      // A key that is held down must not press Next too, and sweep the right answer away unread.
      event.preventDefault();
    } else if (/^(\S|Backspace)$/u.test(key) && focused?.matches('button')) {
      drill.shadowRoot?.querySelector<HTMLElement>('.keypad input:not([readonly])')?.focus();
    }
  };
  drill.addEventListener('keydown', handleKeydown);
}

/** The abacus would refuse a minus, so where the pupil may need one, `onMinus` takes the key and tells that it has. */
export function handleMinus(drill: HTMLElement, onMinus: () => boolean): void {
  const handleKeydown = (event: KeyboardEvent): void => {
    const { key, ctrlKey, metaKey, altKey } = event;
    const isOnBeads = drill.shadowRoot?.activeElement?.matches('suan-pan');
    if (ctrlKey || metaKey || altKey || !isOnBeads || withoutMinus(key) === key || !onMinus()) return;
    event.preventDefault();
    event.stopPropagation();
  };
  drill.addEventListener('keydown', handleKeydown, true);
}

/** Milliseconds. A finger's taps are timed, in case the browser does not count them as it counts clicks. */
const DOUBLE_TAP = 350;

interface Hooks {
  /** Whether the pupil may leaf through problems or moves as fast as they like, because nothing is lost by it. */
  mayRepeat(): boolean;
  onIgnored(): void;
}

/**
 * A press changes the bottom row at once, so the second half of a double tap would do something that was not meant: Skip
 * after Start, or Next after Answer. It is ignored.
 */
export function ignoreDoublePresses(root: EventTarget, { mayRepeat, onIgnored }: Hooks): void {
  let last: { label: string | null; time: number } | undefined;
  let isTouch = false;
  const handlePointerdown = (event: Event): void => {
    isTouch = (event as PointerEvent).pointerType === 'touch';
  };
  const handleClick = (event: Event): void => {
    // A key or a script makes a click with a count of 0.
    const { target, detail: count, timeStamp: time } = event as MouseEvent;
    const button = (target as Element).closest('.actions button');
    const isSecond = last && (count > 1 || (count === 1 && isTouch && time - last.time < DOUBLE_TAP));
    const isLeafing = mayRepeat() && button?.textContent === last?.label && !button?.matches('.primary');
    if (button && isSecond && !isLeafing) {
      event.stopPropagation();
      onIgnored();
    } else {
      last = button ? { label: button.textContent, time } : undefined;
    }
  };
  root.addEventListener('pointerdown', handlePointerdown, true);
  root.addEventListener('click', handleClick, true);
  // Two presses with typing between them are both meant.
  root.addEventListener('keydown', () => (last = undefined), true);
}
