import type { ReactiveController, ReactiveElement } from 'lit';
import type { CourseSession, Visit } from '../../sessions/course/session.js';
import type { SuanPan } from '../abacus/suan-pan.js';

interface Host extends ReactiveElement {
  readonly abacus: SuanPan;
}

/** Takes the focus, and the page's scroll, to each new screen. It does neither while the pupil is busy elsewhere. */
export class FocusKeeper implements ReactiveController {
  readonly #host: Host;
  readonly #session: () => CourseSession;
  #shown?: CourseSession;
  #isInUse = false;

  constructor(host: Host, session: () => CourseSession) {
    this.#host = host;
    this.#session = session;
    host.addController(this);
  }

  /** Safari gives a button no focus when it is pressed. */
  notePress(): void {
    this.#isInUse = true;
  }

  hostUpdate(): void {
    this.#isInUse ||= this.#host.matches(':focus-within');
  }

  hostUpdated(): void {
    const before = this.#shown;
    const after = (this.#shown = this.#session());
    const isNewScreen = after.turn !== before?.turn || (isFlashing(after) && !isFlashing(before));
    if (this.#isInUse && isNewScreen) {
      if (after.visit) void this.#enterUnit(after.visit, before?.visit);
      else this.#returnToMap(before?.visit);
    }
    this.#isInUse = false;
  }

  /** The focus goes to wherever the answer is given, or else to the button that goes on. */
  async #enterUnit({ unit, screen }: Visit, before?: Visit): Promise<void> {
    const { abacus } = this.#host;
    // A unit may be opened from far down the map.
    if (unit !== before?.unit) this.#find('.unit')?.scrollIntoView({ block: 'nearest' });
    const isOnBeads = screen.kind === 'task' && screen.task.work;
    if (isOnBeads) await abacus.updateComplete;
    const target = isOnBeads ? abacus : (this.#find('.keypad input') ?? this.#find('.foot .primary'));
    target?.focus({ preventScroll: true });
  }

  /** The pupil comes back to the button that they left by. */
  #returnToMap(left?: Visit): void {
    const stop = left && !left.isDaily ? this.#find(`[data-unit="${left.unit.id}"]`) : null;
    (stop ?? this.#find('.today'))?.scrollIntoView({ block: 'nearest' });
    (stop ?? this.#find('.today > button'))?.focus({ preventScroll: true });
  }

  #find(selector: string): HTMLElement | null {
    return this.#host.renderRoot.querySelector(selector);
  }
}

/** "Once more" goes away when it is pressed, and the answer's box is wanted next. */
function isFlashing({ visit }: CourseSession): boolean {
  return visit?.screen.kind === 'task' && visit.screen.task.showing !== undefined;
}
