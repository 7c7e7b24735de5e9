// Few fonts have Unicode's Mah-Jongg block, so faces are drawn from shapes and everyday characters.
import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import type { Face, Suit } from './tiles.js';

const INKS = { r: '#b8202a', g: '#11703f', b: '#1a3a7c' };
type Ink = keyof typeof INKS;

/** A pattern for each rank: rows of marks, each mark the letter of its ink and each dot a space. */
const DOTS = [
  'r',
  'g b',
  'b.. .r. ..g',
  'bg gb',
  'b.g .r. g.b',
  'gg rr rr',
  'ggg rr rr',
  'bb bb bb bb',
  'bbb rrr ggg',
];
const BAMBOO = [
  '',
  'g b',
  'g bb',
  'gb bg',
  'g.b .r. b.g',
  'ggg bbb',
  'r gbg gbg',
  'gggg bbbb',
  'grb grb grb',
];

type Mark = (x: number, y: number, width: number, height: number, colour: string) => SVGTemplateResult;

const dot: Mark = (x, y, width, height, colour) => {
  const radius = 0.46 * Math.min(width, height);
  return svg`
    <circle cx=${x} cy=${y} r=${radius} fill=${colour} />
    <circle cx=${x} cy=${y} r=${radius / 2} fill="none" stroke="#fdf8e9" stroke-width=${radius / 5} />`;
};

const cane: Mark = (x, y, _, height, colour) => {
  const half = height / 2 - 3.5;
  return svg`<g stroke=${colour} stroke-linecap="round">
    <path d="M${x} ${y - half}v${2 * half}" stroke-width="5" />
    ${[-half, 0, half].map((node) => svg`<path d="M${x - 2.6} ${y + node}h5.2" stroke-width="3.4" />`)}
  </g>`;
};

/** Spreads a pattern over the face, with each row centred. */
function pattern(mark: Mark, text = ''): SVGTemplateResult[] {
  const rows = text.split(' ');
  const width = 48 / Math.max(...rows.map(({ length }) => length));
  const height = 66 / rows.length;
  // A mark with spaces beside it can spread into them.
  const room = text.includes('.') ? 1.35 * width : width;
  return rows.flatMap((row, y) =>
    [...row].flatMap((ink, x) => {
      const across = (x - (row.length - 1) / 2) * width;
      const down = (y - (rows.length - 1) / 2) * height;
      return ink === '.' ? [] : mark(across, down, room, height, INKS[ink as Ink]);
    }),
  );
}

const glyph = (text: string | undefined, ink: Ink, size = 50, y = 0): SVGTemplateResult =>
  svg`<text y=${y} font-size=${size} fill=${INKS[ink]}>${text}</text>`;

/** By tradition the one of bamboo is a sparrow. */
const SPARROW = svg`
  <path d="M-14-19a9 9 0 0 1 18-2C8-10 16-4 24 26 14 16 8 12 0 11-14 8-18-6-14-19Z" fill=${INKS.g} />
  <path d="M-4-9C6-8 12 2 14 10 4 7-5 2-4-9Z" fill=${INKS.b} />
  <path d="m-13-24-10 4 10 3Z" fill=${INKS.r} />
  <path d="M-6 10-9 27M0 11-2 27M-20 27H8" stroke=${INKS.r} stroke-width="3" stroke-linecap="round" />
  <circle cx="-7" cy="-21" r="2" fill="#fdf8e9" />`;

const WHITE_DRAGON = svg`<g fill="none" stroke=${INKS.b}>
  <rect x="-19" y="-28" width="38" height="56" rx="3" stroke-width="5" />
  <rect x="-12" y="-21" width="24" height="42" stroke-width="2" />
</g>`;

/** A band of colour tells a flower or season from the rest of a hand, even on a phone. */
const bonus = (text: string | undefined, ink: Ink, band: string): SVGTemplateResult => svg`
  <rect x="-26" y="-37" width="52" height="74" rx="6" fill=${band} />
  ${glyph(text, ink, 46)}`;

const DRAWINGS: Record<Suit, (index: number) => unknown> = {
  dots: (index) => pattern(dot, DOTS[index]),
  bamboo: (index) => (index === 0 ? SPARROW : pattern(cane, BAMBOO[index])),
  characters: (index) => [glyph('一二三四伍六七八九'[index], 'b', 36, -19), glyph('萬', 'r', 38, 16)],
  wind: (index) => glyph('東南西北'[index], 'b'),
  dragon: (index) => [glyph('中', 'r', 54), glyph('發', 'g'), WHITE_DRAGON][index],
  flower: (index) => bonus('梅蘭菊竹'[index], 'r', '#f9c9d2'),
  season: (index) => bonus('春夏秋冬'[index], 'g', '#f5dc8a'),
};

export const drawFace = ({ suit, rank }: Face): TemplateResult =>
  html`<svg viewBox="-30 -41 60 82">${DRAWINGS[suit](rank - 1)}</svg>`;
