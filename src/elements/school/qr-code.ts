import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { encode } from 'uqr';
import type { Wording } from '../../locales/translator.js';

/** In characters. A phone has trouble with the fine squares of a longer one. */
export const LONGEST_FOR_QR = 330;

/** It is black on white on any page, with the margin that a scanner needs. */
export function qrCode(link: string, name: Wording): unknown {
  const draw = (): TemplateResult => {
    const { size, data } = encode(link, { ecc: 'M', border: 4 });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
    return html`<svg
      class="qr"
      viewBox="0 0 ${size} ${size}"
      role="img"
      lang=${name.lang}
      aria-label=${name.text}
      shape-rendering="crispEdges"
    >
      <rect width=${size} height=${size} fill="#fff" />
      <path d=${squares.join('')} fill="#000" />
    </svg>`;
  };
  return guard([link, name.text], draw);
}
