import { FRAME_TYPES } from '../model/frame-types.js';
import { defineBeads } from './beads.js';
import { drawFrame } from './frame.js';
import type { Layout } from './layout.js';
import type { Figure } from './options.js';

interface Backdrop {
  /** The hash of the settings that it was drawn from. */
  readonly hash: number;
  /** The markup, cut wherever a figure's id goes. */
  readonly pieces: readonly string[];
}

/** No colour can hold this character, and a backdrop has no other text of the user's. */
const ID_MARK = '@';

const ID_LETTERS = {
  wood: { plain: { round: 'w', biconical: 'v' }, byPlace: { round: 'p', biconical: 'q' } },
  flat: { plain: { round: 'f', biconical: 'e' }, byPlace: { round: 'g', biconical: 'h' } },
  line: { plain: { round: 'l', biconical: 'k' }, byPlace: { round: 'l', biconical: 'k' } },
};

const MOST_KEPT = 100;

/** The figures of a book mostly differ in their beads alone, and the rest is half of the work. */
const kept = new Map<string, Backdrop>();

/** All that does not depend on the number: the frame, and the definitions of the beads. Their ids start with `id`. */
export function drawBackdrop(figure: Figure, layout: Layout): { id: string; markup: string } {
  const { frame, look, colors, palette, highlight, showBeads, label } = figure;
  const { type, base, decimals, beads } = frame;
  const lit = highlight.map(({ column }) => column);
  const key = [look, type, base, beads.length, decimals, showBeads, lit, palette, Object.values(colors)].join(
    ';',
  );
  let backdrop = kept.get(key);
  if (!backdrop) {
    const markup = drawFrame(figure, layout, ID_MARK) + defineBeads(figure, layout, ID_MARK);
    backdrop = { hash: hashOf(key), pieces: markup.split(ID_MARK) };
    if (kept.size >= MOST_KEPT) kept.clear();
    kept.set(key, backdrop);
  }
  const counts = beads.map(({ heaven, earth }) => String.fromCharCode(heaven, earth)).join('');
  const moves = highlight.map(({ rack, to }) => `${rack}${to}`).join('');
  const rest = `${counts}${moves}${label}${figure.lang}${+figure.showDigits}${+figure.showPlaces}`;
  const id = idOf(figure, hashOf(rest, backdrop.hash));
  return { id, markup: backdrop.pieces.join(id) };
}

function hashOf(text: string, start = 0): number {
  let hash = start;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return hash;
}

/**
 * Ids are shared by a whole page. The first letter stands for all that a figure's definitions depend on, so
 * two figures with one id define the same things. The hash keeps a figure from relying on a hidden one.
 */
function idOf({ frame, look, palette }: Figure, hash: number): string {
  const letter = ID_LETTERS[look][palette.length > 0 ? 'byPlace' : 'plain'][FRAME_TYPES[frame.type].shape];
  return letter + ((hash >>> 0) % 36 ** 4).toString(36).padStart(4, '0');
}
