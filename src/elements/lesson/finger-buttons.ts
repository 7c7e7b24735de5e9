import { html, type TemplateResult } from 'lit';
import { strokesOf } from '../../explain/card.js';
import { nameColumn, type Notation } from '../../explain/columns.js';
import { lessonMessages } from '../../locales/lesson.js';
import { EMPTY } from '../../model/column.js';
import { FRAME_TYPES } from '../../model/frame-types.js';
import type { Move } from '../../model/move.js';
import { RACKS } from '../../model/rack.js';
import type { Scene } from '../../sessions/scene.js';
import { withLang } from './text.js';

interface Fingers {
  readonly scene: Scene;
  readonly notation: Notation;
  readonly column: number;
  choose(column: number): void;
  push(move: Move): void;
}

/**
 * On a touch screen, a screen reader can only count a slider up and down, which makes no rule's moves. These push one
 * bead as a finger does. They are unseen and are no tab stops, because a keyboard has keys for the same.
 */
export function fingerButtons({ scene, notation, column, choose, push }: Fingers): TemplateResult {
  const words = lessonMessages.in(notation.lang);
  const beads = scene.beads[column] ?? EMPTY;
  const buttons = RACKS.flatMap((rack) =>
    [1, -1].map((change) => {
      const move = { column, rack, from: beads[rack], to: beads[rack] + change };
      const isIdle = move.to < 0 || (change > 0 && move.to > FRAME_TYPES[notation.frame][rack]);
      // The name stays the same whatever the beads show, so that a press does not have it read out again.
      const [name] = strokesOf(
        [{ ...move, from: Number(change < 0), to: Number(change > 0) }],
        scene,
        notation,
      );
      return html`<button
        type="button"
        tabindex="-1"
        aria-disabled=${isIdle}
        @click=${() => isIdle || push(move)}
      >
        ${withLang(name)}
      </button>`;
    }),
  );
  return html`<div class="spoken fingers">
    <select
      tabindex="-1"
      lang=${words.langOf('fingerColumn')}
      aria-label=${words.say('fingerColumn')}
      @change=${({ target }: Event) => choose((target as HTMLSelectElement).selectedIndex)}
    >
      ${scene.beads.map((_, index) => html`<option .selected=${index === column} .textContent=${nameColumn(scene, index, notation)}></option>`)}
    </select>
    ${buttons}
  </div>`;
}
