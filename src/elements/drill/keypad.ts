import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Notation } from '../../explain/columns.js';
import { drillMessages } from '../../locales/drill.js';
import { wordError } from '../../locales/errors.js';
import type { Wording } from '../../locales/translator.js';
import { AbacusError, catchRefusal } from '../../model/error.js';
import { format } from '../../model/exact.js';
import { parse, toAscii } from '../../model/parse.js';
import { button } from '../lesson/button.js';
import type { DrillView } from './view.js';

const KEYS = { decimal: [...'789456123'], hex: [...'789EF456CD123AB'] };

/** A pressed key puts the focus in the box, where the keyboard can go on and Enter gives the answer. */
function focusBox(event: Event): void {
  event.preventDefault();
  (event.currentTarget as Element).parentElement?.querySelector('input')?.focus({ preventScroll: true });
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
  const key = (text: string): TemplateResult =>
    button({ label: { text, lang: words.lang }, isIdle, onClick: () => edit({ typed: draft.typed + text }) });
  const hasFractions = plan.config.problems.some(({ answer }) => answer.includes('.'));
  const point = base === 'hex' ? '.' : words.decimalMark;
  const erase = button({
    label: words.word('erase'),
    icon: 'erase',
    look: 'tool',
    isIdle,
    onClick: () => edit({ typed: [...draft.typed].slice(0, -1).join('') }),
  });
  const enter = button({ label: words.word('submit'), icon: 'check', look: 'tool', isIdle, onClick: submit });
  return html`<div part="keypad" class="keypad ${base}">
    <input
      class=${phase === 'marked' ? 'wrong' : ''}
      inputmode="none"
      autocomplete="off"
      autocapitalize="characters"
      spellcheck="false"
      lang=${words.langOf('yourAnswer')}
      aria-label=${words.say('yourAnswer')}
      aria-describedby="problem"
      aria-invalid=${draft.refusal !== undefined}
      ?readonly=${isIdle}
      .value=${live(draft.typed)}
      @input=${({ target }: Event) => edit({ typed: (target as HTMLInputElement).value })}
    />
    <div class="keys" @mousedown=${focusBox}>
      ${KEYS[base].map((digit) => key(words.number(digit, { base })))}
      <div class="last">
        ${erase}${key(words.number('0', { base }))}${hasFractions ? key(point) : ''}${enter}
      </div>
    </div>
  </div>`;
}

/** A pupil's answer in decimal, or why it has to be asked for again. */
export function readAnswer(typed: string, { base, lang }: Notation): string | Wording {
  const words = drillMessages.in(lang);
  // A pupil may copy the equals sign from the question.
  const text = typed.replace(/^\s*[=＝]/, '');
  if (!toAscii(text).trim()) return words.word('emptyAnswer');
  const value = catchRefusal(() => format(parse(words.readNumber(text, base), base)));
  return value instanceof AbacusError ? wordError(value, lang) : value;
}
