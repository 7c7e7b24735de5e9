import { parseProblems } from '../../../../src/exercises.js';
import { sceneOfDrillFrame } from '../../../../src/sessions/drill/drill-frame.js';
import { phaseOf } from '../../../../src/sessions/drill/run.js';
import { activeOf, reduceDrill } from '../../../../src/sessions/drill/session.js';
import { beadsFor, moveTo, SOLVE_SETTINGS } from '../../support/pupil.js';

/** A pupil at a drill that has not started, with a clock of their own. */
export class DrillPupil {
  now = 0;

  constructor(list, config = {}) {
    const problems = typeof list === 'string' ? parseProblems(list).problems : list;
    this.session = { config: { problems, ...config }, solveSettings: SOLVE_SETTINGS, turn: 0 };
  }

  get phase() {
    return phaseOf(activeOf(this.session).run);
  }

  get scene() {
    return sceneOfDrillFrame(this.session.drillFrame);
  }

  do(type, details) {
    this.session = reduceDrill(this.session, { type, ...details }, this.now);
    return this;
  }

  start(timeFactor = 1) {
    return this.do('start', { timeFactor });
  }

  wait(ms) {
    this.now += ms;
    return this.do('tick');
  }

  answer(given) {
    return this.do('answer', { given });
  }

  /** Each number stands for its beads, with its ones on the last column. */
  move(numbers, input) {
    for (const number of numbers) {
      const { beads } = this.session.drillFrame;
      this.do('move', moveTo(beads, beadsFor(number, SOLVE_SETTINGS, beads.length), input));
    }
    return this;
  }
}
