import { html, type TemplateResult } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { describeRegions, readoutsOf, type Notation } from '../../explain/columns.js';
import { lessonMessages } from '../../locales/lesson.js';
import { catchRefusal } from '../../model/error.js';
import { format, fromUnits } from '../../model/exact.js';
import { unitsOf } from '../../model/value.js';
import type { Scene } from '../../sessions/scene.js';
import { drawFigure } from '../../svg/figure.js';
import type { FigureOptions } from '../../svg/index.js';
import { highlightOf } from '../lesson/scene-view.js';
import { withLang } from '../lesson/text.js';

/** The frame before a step, with its arrows, or at the end. Where it holds two numbers, a line says which. */
export function figure(scene: Scene, options: FigureOptions, notation: Notation): TemplateResult {
  const { beads, unit, regions, reads } = scene;
  const { base, frame, lang } = notation;
  const words = lessonMessages.in(lang);
  const decimals = beads.length - 1 - unit;
  const total = words.number(format(fromUnits(unitsOf(beads, base), decimals, base), base), { base });
  const numbers = reads === 'none' ? describeRegions(regions, beads, notation) : '';
  const label = numbers || (reads === 'progress' ? `${words.say('soFar')} ${total}` : total);
  const readouts = numbers ? readoutsOf(scene, beads.length, notation) : undefined;
  const draw = (placeColors: FigureOptions['placeColors']): string =>
    drawFigure(
      {
        ...options,
        placeColors,
        beads,
        base,
        frame,
        lang,
        label,
        decimals,
        columns: beads.length,
        highlight: highlightOf(scene),
      },
      readouts,
    );
  // A figure refuses a few ways of writing a colour that CSS takes. It then has the default place colours.
  const drawn = catchRefusal(() => draw(options.placeColors));
  const svg = typeof drawn === 'string' ? drawn : draw(true);
  // `drawFigure()` escapes all the text that it is given.
  return html`<div class="picture">
    ${unsafeHTML(svg)}
    ${numbers && html`<p class="numbers" aria-hidden="true">${withLang({ text: numbers, lang: words.lang })}</p>`}
  </div>`;
}
