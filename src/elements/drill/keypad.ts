import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { button } from '../lesson/button.js';
import { withoutMinus } from '../lesson/read-answer.js';
import { fingers } from './fingers.js';
import type { DrillView } from './view.js';

const KEYS = { decimal: [...'789456123'], hex: [...'789EF456CD123AB'] };

/** Types at the caret, or over the selection, and gives the box's new text. */
function typeIn(box: HTMLInputElement, text: string): string {
  box.setRangeText(text, box.selectionStart ?? 0, box.selectionEnd ?? 0, 'end');
  return box.value;
}

/** Erases the selection, or else the character before the caret, and gives the box's new text. */
function eraseIn(box: HTMLInputElement): string {
  const [start, end] = [box.selectionStart ?? 0, box.selectionEnd ?? 0];
  // A few scripts' digits take two code units.
  const before = [...box.value.slice(0, start)].at(-1) ?? '';
  box.setRangeText('', start === end ? start - before.length : start, end, 'end');
  return box.value;
}

/** The sign is often the last thing that a pupil finds out, so the minus goes in front wherever the caret is. */
function withOtherSign(typed: string): string {
  const size = withoutMinus(typed);
  return size === typed ? `−${size}` : size;
}

/** The answer's box, and large keys for it. The box is a real input, so typing, pasting and dictation work. */
export function keypad({
  plan,
  phase,
  series,
  draft,
  notation: { base },
  words,
  edit,
  submit,
}: DrillView): TemplateResult {
  const isIdle = phase !== 'asking' || series !== undefined;
  const box = createRef<HTMLInputElement>();
  // A pressed key puts the focus in the box, where the keyboard can go on and Enter gives the answer.
  const focusBox = (event: Event): void => {
    event.preventDefault();
    box.value?.focus({ preventScroll: true });
  };
  const key = (text: string): TemplateResult =>
    button({
      label: { text, lang: words.lang },
      isIdle,
      onClick: () => box.value && edit({ typed: typeIn(box.value, text) }),
    });
  const minus = button({
    label: { text: '−', lang: words.lang },
    isIdle,
    onClick: () => edit({ typed: withOtherSign(draft.typed) }),
  });
  // A set that is rounded to whole numbers has its points in the questions alone.
  const hasPoint = plan.hasPoint && plan.config.problems.some(({ roundTo }) => roundTo !== 0);
  const point = base === 'hex' ? '.' : words.decimalMark;
  const erase = button({
    label: words.word('erase'),
    icon: 'erase',
    look: 'tool',
    isIdle,
    onClick: () => box.value && edit({ typed: eraseIn(box.value) }),
  });
  const enter = button({ label: words.word('submit'), icon: 'check', look: 'tool', isIdle, onClick: submit });
  return html`<div part="keypad" class="keypad ${base}">
    <input
      ${ref(box)}
      class=${phase === 'marked' ? 'wrong' : ''}
      inputmode="none"
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
      lang=${words.langOf('yourAnswer')}
      aria-label=${words.say('yourAnswer')}
      aria-invalid=${draft.refusal !== undefined}
      ?readonly=${isIdle}
      .value=${live(draft.typed)}
      @input=${({ target }: Event) => edit({ typed: (target as HTMLInputElement).value })}
    />
    <div
      class="keys"
      @mousedown=${focusBox}
      @pointerup=${focusBox}
      @touchstart=${fingers.land}
      @touchend=${fingers.lift}
      @touchcancel=${fingers.cancel}
      @pointercancel=${fingers.cancel}
    >
      ${KEYS[base].map((digit) => key(words.number(digit, { base })))}
      <div class="last">
        ${erase}${plan.hasMinus ? minus : ''}${key(words.number('0', { base }))}${hasPoint ? key(point) : ''}${enter}
      </div>
    </div>
  </div>`;
}
