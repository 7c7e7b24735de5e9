import { css, unsafeCSS, type CSSResult } from 'lit';
import { COLORS, FLAT_COLORS, type Material } from '../../geometry/colors.js';

/** The flat look's defaults on a dark page. */
const DARK_FLAT_COLORS: Partial<Record<Material, string>> = {
  frame: '#b98a63',
  background: '#2a211c',
  rod: '#6d5a48',
  bead: '#5b4a3d',
  counted: '#ff7d5c',
  highlight: '#ffd75e40',
};

/** A material's colour: the page's own, or else the default of the flat look inside `.flat`, or else `fallback`. */
export function material(name: Material, fallback: string = COLORS[name]): CSSResult {
  const property = name === 'background' ? name : `${name}-color`;
  return unsafeCSS(`var(--suan-pan-${property}, var(--_flat-${name}, ${fallback}))`);
}

const flatDefaults = Object.entries(DARK_FLAT_COLORS)
  .map(([name, dark]) => `--_flat-${name}: light-dark(${FLAT_COLORS[name as Material]}, ${dark});`)
  .join('');

/** The same rules for each entry of a table. */
export function rulesFor<T>(
  table: Record<string, T>,
  rules: (name: CSSResult, entry: T) => CSSResult,
): CSSResult {
  return unsafeCSS(
    Object.entries(table)
      .map(([name, entry]) => rules(unsafeCSS(name), entry))
      .join(''),
  );
}

export const commonStyles = css`
  :host([hidden]),
  [hidden] {
    display: none !important;
  }

  /* The marks look cut out of the beam. */
  .flat {
    ${unsafeCSS(flatDefaults)}
    --_flat-metal: ${material('background')};
  }

  /* Heard, and not seen. */
  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }

  /* A browser leaves a dark page's background off the paper, where its light text would print pale grey. */
  @media print {
    :host {
      background: #fff !important;
      color: #000 !important;
      color-scheme: only light !important;
    }
  }
`;
