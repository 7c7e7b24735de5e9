import { html, nothing, type TemplateResult } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import type { Wording } from '../../locales/translator.js';
import type { Beads } from '../../model/column.js';
import { movesBetween } from '../../model/move.js';
import { lengthOf, type Comparison, type Film } from '../../sessions/drill/comparison.js';
import { toSVG } from '../../svg/index.js';
import { button } from '../lesson/button.js';
import { pageColors } from '../lesson/pictures.js';
import { playbackButtons, timeline, type PlaybackView } from '../lesson/playback-controls.js';
import { numeric, withLang } from '../lesson/text.js';
import { writeLine } from '../lesson/written.js';
import { writeCount, type DrillView } from './view.js';

/** The pupil's own moves beside the right ones. Like the summary, it covers the drill. */
export function comparison(view: DrillView, compared: Comparison): TemplateResult {
  const { notation, words, dispatch } = view;
  const { problem, own, right, row, step, wakeAt } = compared;
  const controls: PlaybackView = {
    step,
    length: lengthOf(compared),
    playing: wakeAt !== undefined,
    speed: 1,
    lang: notation.lang,
    offers: (name) => name !== 'speed',
    dispatch,
    setSpeed: () => {},
  };
  const close = button({
    label: words.word('closeMoves'),
    icon: 'close',
    look: 'tool',
    onClick: () => dispatch({ type: 'compare' }),
  });
  const where =
    row === undefined ? undefined : words.word('wrongRow', { row: writeCount(row + 1, view), total: '' });
  return html`<div class="summary comparison">
    <header>
      <div>
        <h2>${numeric(writeLine(problem, notation))}</h2>
        ${where ? html`<p>${withLang(where)}</p>` : nothing}
      </div>
      ${close}
    </header>
    <div class="films" data-say="moves">
      ${film(view, compared, own, words.word('myMoves'))}
      ${film(view, compared, right, words.word('rightMoves'))}
    </div>
    <div class="timeline">${timeline(controls)}</div>
    <div class="actions">${playbackButtons(controls)}</div>
  </div>`;
}

/** One frame at this step, with arrows on the beads that move next. */
function film(
  { notation: { base, lang }, look }: DrillView,
  { frame, step }: Comparison,
  { frames, decimals }: Film,
  caption: Wording,
): TemplateResult {
  const beads = (frames[step] ?? frames.at(-1)) as Beads;
  const highlight = movesBetween(beads, frames[step + 1] ?? beads);
  const colors = pageColors(look, frame);
  const svg = toSVG({
    beads,
    columns: beads.length,
    decimals,
    base,
    frame,
    look,
    colors,
    lang,
    highlight,
    showDigits: true,
  });
  // `toSVG()` escapes all the text that it is given.
  return html`<figure>
    <figcaption>${withLang(caption)}</figcaption>
    <div>${unsafeHTML(svg)}</div>
  </figure>`;
}
