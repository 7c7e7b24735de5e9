// A drawn right hand, with the tip of one finger on the bead that is to move.
import { html, svg, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { fingerFor, isUp } from '../../explain/card.js';
import type { Notation } from '../../explain/columns.js';
import { proportionsOf, RIM } from '../../geometry/proportions.js';
import { FRAME_TYPES, type FrameType } from '../../model/frame-types.js';
import type { Move } from '../../model/move.js';

type Finger = ReturnType<typeof fingerFor>;

/** A finger is a thick line with round ends, from its knuckle to its tip, on a grid where 46 is a column's width. */
type Line = readonly [x1: number, y1: number, x2: number, y2: number];

interface Pose {
  readonly palm: readonly [x: number, y: number];
  /** From the little finger to the thumb. */
  readonly fingers: readonly Line[];
  /** The one whose tip is on the bead, at the drawing's origin. */
  readonly working: number;
}

// prettier-ignore
const POSES: Record<Finger, Pose> = {
  thumb: {
    palm: [36, 18],
    fingers: [[52, 10, 53, 1], [44, 6, 44, -7], [35, 4, 35, -10], [27, 6, 25, -8], [24, 22, 1, 3]],
    working: 4,
  },
  index: {
    palm: [27, 44],
    fingers: [[43, 34, 42, 26], [34, 31, 32, 21], [25, 31, 22, 20], [17, 35, 1, 2], [18, 52, 4, 42]],
    working: 3,
  },
  // The hand is open, because a middle finger that stands up alone is an insult.
  middle: {
    palm: [20, 49],
    fingers: [[36, 40, 33, 15], [27, 36, 17, 4], [18, 37, 1, 2], [10, 42, -7, 17], [11, 58, -5, 50]],
    working: 2,
  },
};

/** With `hasMoved`, the hand makes the move once, as the beads do. Without it, it shows the move over and over. */
export function hand(move: Move, notation: Notation, hasMoved?: boolean): unknown {
  const { column, rack, from, to } = move;
  const up = isUp(rack, to - from);
  const { gap } = proportionsOf(notation.frame);
  const finger = fingerFor(rack, up, notation);
  const place = `left: ${column + 1.18}em; top: ${heightOfBead(move, notation.frame)}em; --_travel: ${up ? -gap : gap}em`;
  const state = hasMoved === undefined ? 'repeats' : hasMoved ? 'moved' : '';
  // A new hand for each move, or it would slide over the beads from the last one.
  return keyed(
    JSON.stringify(move),
    html`<div part="hand" class="hand ${finger} ${state}" .style=${place} aria-hidden="true">
      ${drawing(finger)}
    </div>`,
  );
}

/** It shows a child who cannot read which button to press. */
export function pointingHand(): TemplateResult {
  return html`<div part="hand" class="hand pointing" aria-hidden="true">${drawing('index')}</div>`;
}

/** The middle of the bead that the finger touches, from the top of the frame. It pushes the others along. */
function heightOfBead({ rack, from, to }: Move, frame: FrameType): number {
  const { bead, gap, beam, beamTop } = proportionsOf(frame);
  const isResting = to > from;
  const fromBeam = Math.min(isResting ? to - 1 : to, FRAME_TYPES[frame][rack] - 1);
  const distance = (fromBeam + 0.5) * bead + (isResting ? gap : 0);
  return RIM + beamTop + (rack === 'earth' ? beam + distance : -distance);
}

function drawing(finger: Finger): TemplateResult {
  const {
    palm: [x, y],
    fingers,
    working,
  } = POSES[finger];
  const line = ([x1, y1, x2, y2]: Line, kind: string): unknown =>
    svg`<path class=${kind} d="M${x1} ${y1}L${x2} ${y2}" />`;
  const wrist: Line = [x + 2, y + 2, x + 10, y + 18];
  const [, , tipX, tipY] = fingers[working] as Line;
  return html`<svg viewBox="0 0 46 46">
    ${line(wrist, 'edge wrist')}
    <circle class="edge" cx=${x} cy=${y} r="20" />
    ${fingers.map((each) => [line(each, 'edge'), line(each, 'skin')])} ${line(wrist, 'skin wrist')}
    <circle class="skin" cx=${x} cy=${y} r="19" />
    <circle class="nail" cx=${tipX} cy=${tipY} r="2.6" />
  </svg>`;
}
