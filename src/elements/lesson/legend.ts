import { html, nothing, type TemplateResult } from 'lit';
import type { Notation, Readouts } from '../../explain/columns.js';
import { abacusMessages } from '../../locales/abacus.js';
import { lessonMessages } from '../../locales/lesson.js';
import type { Wording } from '../../locales/translator.js';
import type { Scene } from '../../sessions/scene.js';
import { withLang } from './text.js';

/** A label for a run of the abacus's columns, from and to inclusive. */
export interface Bracket {
  readonly label: Wording;
  readonly from: number;
  readonly to: number;
}

/**
 * The marks under the columns. The labels have a row of their own, where a long one can push its neighbour.
 * With no list of brackets, there is no room for any.
 */
export function legend(
  { beads, unit }: Scene,
  brackets: readonly Bracket[] | undefined,
  readouts: Readouts | undefined,
  { base, lang }: Notation,
): TemplateResult | typeof nothing {
  // The diamond on the beam is enough for a plain whole number.
  if (!brackets && unit === beads.length - 1 && base === 'decimal') return nothing;
  // The answer's ones may fall on a column that holds another number's hundreds for now. The mark then has no word.
  const ones = readouts?.places[unit]
    ? '\u00a0'
    : withLang(abacusMessages.in(lang).word('place', { place: 0, base }));
  // Bound as a property, because a strict Content Security Policy refuses the attribute.
  const wide = (count: number): string => `flex-basis: ${(100 * count) / beads.length}%`;
  const row = (content: (bracket: Bracket) => unknown): TemplateResult => html`
    <i .style=${wide(brackets?.[0]?.from ?? 0)}></i>
    ${brackets?.map((each) => html`<div .style=${wide(each.to - each.from + 1)}>${content(each)}</div>`)}
  `;
  return html`
    <div slot="legend" class="legend" aria-hidden="true">
      <div>
        <i .style=${wide(unit)}
          >${base === 'hex' ? withLang(lessonMessages.in(lang).word('inHex')) : nothing}</i
        >
        <b .style=${wide(1)}>${ones}</b>
      </div>
      ${
        brackets &&
        html`<div class="brackets">${row(() => nothing)}</div>
          <div class="labels">${row(({ label }) => withLang(label))}</div>`
      }
    </div>
  `;
}
