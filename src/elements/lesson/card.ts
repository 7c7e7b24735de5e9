import { html, nothing, type TemplateResult } from 'lit';
import type { Solution } from '../../arithmetic/solve.js';
import { cardOf, conclusionOf, type Card, type Stroke } from '../../explain/card.js';
import type { Notation } from '../../explain/columns.js';
import { lessonMessages } from '../../locales/lesson.js';
import type { Wording } from '../../locales/translator.js';
import type { Playback } from '../../sessions/playback.js';
import type { Opening } from '../../sessions/scene.js';
import { writeExpression } from './heading.js';
import { numeric, withLang } from './text.js';

/** A step's formula and rhyme, what it is for and why, and which fingers. */
export function stepCard({ formula, rhyme, task, reasons, strokes }: Card): TemplateResult {
  return html`
    <p class="lead">
      ${formula && html`<b class="formula">${numeric(formula)}</b>`}
      ${rhyme && html`<span part="rhyme" class="rhyme" translate="no">${withLang(rhyme)} ${withLang({ text: rhyme.pinyin, lang: 'zh-Latn-pinyin' })}</span>`}
    </p>
    <p><b class="task">${withLang(task)}</b> ${reasons.map((reason) => html`${withLang(reason)} `)}</p>
    ${strokeList(strokes)}
  `;
}

export function strokeList(strokes: readonly Stroke[]): TemplateResult | typeof nothing {
  if (strokes.length === 0) return nothing;
  return html`<ol class="strokes">
    ${strokes.map((stroke) => html`<li class=${stroke.up ? 'up' : 'down'}>${withLang(stroke)}</li>`)}
  </ol>`;
}

export function conclusionCard(solution: Solution, notation: Notation): TemplateResult {
  const [answer, ...notes] = conclusionOf(solution, notation);
  return html`<p class="verdict">${withLang(answer)}</p>
    ${notes.map((note) => html`<p>${withLang(note)}</p>`)}`;
}

/** What a playback is about to do, or at its end, what it found. */
export function playbackCard({ solution, steps, done }: Playback, notation: Notation): TemplateResult {
  const step = steps[done];
  return step ? stepCard(cardOf(step, steps[done - 1], notation)) : conclusionCard(solution, notation);
}

export function whereToStart({ note }: Opening, notation: Notation): Wording {
  return lessonMessages.in(notation.lang).word('whereToStart', { value: writeExpression(note, notation) });
}
