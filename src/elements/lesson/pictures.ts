// Figures of beads that a pupil is to read, or to draw.
import { html, type TemplateResult } from 'lit';
import { unsafeHTML } from 'lit/directives/unsafe-html.js';
import { abacusMessages } from '../../locales/abacus.js';
import { wordError } from '../../locales/errors.js';
import { sheetMessages } from '../../locales/sheets.js';
import type { Wording } from '../../locales/translator.js';
import { AbacusError, catchRefusal } from '../../model/error.js';
import { type FrameType } from '../../model/frame-types.js';
import type { Material } from '../../geometry/colors.js';
import { placeOf, type Frame } from '../../model/frame.js';
import { withValue } from '../../model/value.js';
import type { Problem } from '../../problems/problem.js';
import { toSVG, type FigureOptions, type Look } from '../../svg/index.js';
import { defaultColors } from '../../svg/options.js';
import { material } from '../shared/styles.js';
import { withLang } from './text.js';

/** Its name describes the beads, and leaves the number for the pupil to find. */
export function beadsPicture({ answer }: Problem, blank: Frame, look: Look, lang: string): TemplateResult {
  const result = catchRefusal(() => withValue(blank, answer));
  if (result instanceof AbacusError) return withLang(wordError(result, lang)) as TemplateResult;
  const words = sheetMessages.in(lang);
  const columns = result.beads.map((column, index) => {
    const place = abacusMessages.in(lang).say('place', { place: placeOf(result, index), base: result.base });
    return words.say('columnBeads', { place, ...column });
  });
  return picture(result, look, 'all', { text: columns.join(' '), lang: words.langOf('columnBeads') });
}

export function rodsPicture(blank: Frame, look: Look, lang: string): TemplateResult {
  return picture(blank, look, 'none', sheetMessages.in(lang).word('emptyRods'));
}

function picture(
  { beads, base, type, decimals }: Frame,
  look: Look,
  showBeads: 'all' | 'none',
  name: Wording,
): TemplateResult {
  const svg = toSVG({
    beads,
    base,
    frame: type,
    decimals,
    columns: beads.length,
    look,
    colors: pageColors(look, type),
    showBeads,
    label: name.text,
  });
  // `toSVG()` escapes all the text that it is given.
  return html`<div class="picture" lang=${name.lang}>${unsafeHTML(svg)}</div>`;
}

/** Colours that make a figure follow the page's CSS properties, as the live abacus does. A line drawing stays black. */
export function pageColors(look: Look, type: FrameType): FigureOptions['colors'] {
  if (look === 'line') return {};
  const defaults = Object.entries(defaultColors(look, type));
  return Object.fromEntries(
    defaults.map(([name, color]) => [name, material(name as Material, color).cssText]),
  );
}
