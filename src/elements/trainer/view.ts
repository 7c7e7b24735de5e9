import type { Notation } from '../../explain/columns.js';
import type { TrainerMessages } from '../../locales/trainer.js';
import type { Translator } from '../../locales/translator.js';
import type { TrainerAction } from '../../sessions/trainer/session.js';
import type { TrainerSession } from '../../sessions/trainer/state.js';

export const TRAINER_CONTROLS = ['level', 'reset', 'hint', 'solution', 'check', 'mode', 'rules'] as const;

/** What each of the trainer's templates draws from. */
export interface TrainerView {
  readonly session: TrainerSession;
  readonly notation: Notation;
  readonly words: Translator<TrainerMessages>;
  offers(control: (typeof TRAINER_CONTROLS)[number]): boolean;
  dispatch(action: TrainerAction): void;
}
