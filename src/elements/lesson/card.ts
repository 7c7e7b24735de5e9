import { html, nothing, type TemplateResult } from 'lit';
import type { Solution } from '../../arithmetic/solve.js';
import { cardOf, conclusionOf, type Card, type Stroke } from '../../explain/card.js';
import type { Context } from '../../explain/columns.js';
import type { Opening } from '../../exercises/sessions/opening.js';
import type { Playback } from '../../exercises/sessions/playback.js';
import { lessonMessages } from '../../locales/lesson.js';
import type { Wording } from '../../locales/translator.js';
import { writeExpression } from './heading.js';
import { marked, numeric } from './marked.js';

/** A step's formula and rhyme, what it is for and why, and which fingers. */
export function stepCard({ formula, rhyme, task, reasons, strokes }: Card): TemplateResult {
  return html`
    <p class="lead">
      ${formula && html`<b class="formula">${numeric(formula)}</b>`}
      ${rhyme && html`<span part="rhyme" class="rhyme" translate="no">${marked(rhyme)} ${marked({ text: rhyme.pinyin, lang: 'zh-Latn-pinyin' })}</span>`}
    </p>
    <p><b class="task">${marked(task)}</b> ${reasons.map((reason) => html`${marked(reason)} `)}</p>
    ${strokeList(strokes)}
  `;
}

export function strokeList(strokes: readonly Stroke[]): TemplateResult | typeof nothing {
  if (strokes.length === 0) return nothing;
  return html`<ol class="strokes">
    ${strokes.map((stroke) => html`<li class=${stroke.up ? 'up' : 'down'}>${marked(stroke)}</li>`)}
  </ol>`;
}

export function conclusionCard(solution: Solution, context: Context): TemplateResult {
  const [answer, ...notes] = conclusionOf(solution, context);
  return html`<p class="verdict">${marked(answer)}</p>
    ${notes.map((note) => html`<p>${marked(note)}</p>`)}`;
}

/** What a playback is about to do, or at its end, what it found. */
export function playbackCard({ solution, steps, done }: Playback, context: Context): TemplateResult {
  const step = steps[done];
  return step ? stepCard(cardOf(step, steps[done - 1], context)) : conclusionCard(solution, context);
}

export function whereToStart({ note }: Opening, context: Context): Wording {
  return lessonMessages.in(context.lang).word('whereToStart', { value: writeExpression(note, context) });
}
