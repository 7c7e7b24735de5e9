import { parseProblems } from '../../../src/exercises.js';
import { startLevel } from '../../../src/sessions/trainer/progress.js';
import { sceneOfTrainer } from '../../../src/sessions/trainer/state.js';
import { reduceTrainer, startTrainer } from '../../../src/sessions/trainer/session.js';
import { beadsFor, SOLVE_SETTINGS, moveTo, planFor } from './pupil.js';

export function freshProgress({
  level = 1,
  seed = 'a',
  solveSettings = SOLVE_SETTINGS,
  list,
  isSeeded = true,
  rules = {},
} = {}) {
  const { base } = solveSettings;
  const game = startLevel({ level, seed, base, list: list && parseProblems(list, base).problems }, isSeeded);
  return { mode: 'exercise', game, left: {}, rules };
}

/** A pupil at a trainer, with a clock of their own. */
export class TrainerPupil {
  now = 0;

  constructor(options = {}) {
    const { solveSettings = SOLVE_SETTINGS, isSeeded = true } = options;
    this.session = startTrainer(freshProgress(options), solveSettings, isSeeded, 0);
  }

  get game() {
    return this.session.progress.game;
  }

  get scene() {
    return sceneOfTrainer(this.session);
  }

  do(type, details) {
    this.session = reduceTrainer(this.session, { type, ...details }, this.now);
    return this;
  }

  wait(ms = 1000) {
    this.now += ms;
    return this.do('tick');
  }

  /** A number stands for its beads. */
  move(plan, input) {
    for (const each of plan) {
      const { beads } = this.scene;
      const to = typeof each === 'number' ? beadsFor(each, this.session.solveSettings, beads.length) : each;
      this.do('move', moveTo(beads, to, input));
    }
    return this;
  }

  /** Works the problem by the rules, and stops at the applause. */
  answer() {
    this.do('reset');
    for (const beads of planFor(this.session.exercise)) {
      if (!this.session.exercise.outcome) this.move([beads]);
    }
    return this;
  }

  calculate(expression) {
    return this.do('mode', { mode: 'calculator' }).do('work', { expression });
  }
}
