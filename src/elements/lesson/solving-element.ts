import type { TemplateResult } from 'lit';
import type { Step } from '../../arithmetic/step.js';
import { cardOf, readingTime, type Card } from '../../explain/card.js';
import type { Notation } from '../../explain/columns.js';
import type { FrameType } from '../../model/frame-types.js';
import { MAX_COLUMNS, type Base } from '../../model/settings.js';
import type { MoveAction } from '../../sessions/actions.js';
import type { PlaybackAction } from '../../sessions/playback.js';
import * as read from '../shared/readers.js';
import { setting } from '../shared/settings.js';
import { LessonElement } from './lesson-element.js';
import { Player } from './player.js';

/** A lesson that takes any calculation, in either base, and can play its solution. */
export abstract class SolvingElement extends LessonElement {
  /** `decimal` or `hex`: the base that numbers are written and worked in. */
  @setting(read.base, 'decimal') base!: Base;

  /** Heaven and earth beads on each column. `1/4` is a soroban. Hex needs `2/5` or `3/5`. */
  @setting(read.frame, '2/5') frame!: FrameType;

  /** The fewest columns to show. Work that needs more gets them. */
  @setting(read.whole(1, MAX_COLUMNS), 8) columns!: number;

  /** Shows the total, while the frame holds one number. Work in progress is labelled as such. */
  @setting(read.flag, false) showValue!: boolean;

  /** Shows each column's digit. */
  @setting(read.flag, false) showDigits!: boolean;

  /** Shows each column's place. */
  @setting(read.flag, false) showPlaces!: boolean;

  /** @internal */
  protected readonly player = new Player(this, {
    abacus: this.sceneView.abacus,
    readingTime: (step, previous) => readingTime(this.cardFor(step, previous)),
    dispatch: (action) => this.dispatch(action),
  });

  /** @internal */
  protected override get notation(): Notation {
    return { ...super.notation, base: this.base };
  }

  /** @internal The player's actions come this way too. */
  protected abstract override dispatch(action: MoveAction | PlaybackAction): void;

  /** @internal What the pupil reads before a step is played. */
  protected cardFor(step: Step, previous: Step | undefined): Card {
    return cardOf(step, previous, this.notation);
  }

  protected override render(): TemplateResult {
    const { abacus, showDigits, showPlaces } = this;
    Object.assign(abacus, { showDigits, showPlaces });
    return super.render();
  }
}
