import { sceneOfDrillFrame } from '../../../../src/sessions/drill/drill-frame.js';
import { drillLesson } from '../../../../src/sessions/drill/lesson.js';
import { outcomeOf } from '../../../../src/sessions/drill/outcome.js';
import { historyOf, runOf } from '../../../../src/sessions/drill/record.js';
import { phaseOf } from '../../../../src/sessions/drill/run.js';
import { activeOf, problemOf } from '../../../../src/sessions/drill/session.js';
import { beadsFor, moveTo, SOLVE_SETTINGS } from '../../support/pupil.js';
import { Device, Tab } from '../../support/storage.js';

let draws = 0;

/** `what` is a teacher's list, or options of `createProblems()`. */
export function requestFor(
  what,
  { solveSettings = SOLVE_SETTINGS, storageKey = 'key', decimalComma = false, ...how } = {},
) {
  const { base } = solveSettings;
  const source =
    typeof what === 'string'
      ? { options: { base }, ownList: what, decimalComma }
      : { options: { base, ...what }, kind: what.kind ?? 'sum', grade: what.grade };
  const description = {
    source,
    seed: '',
    present: 'column',
    interval: 1000,
    answerBy: 'beads',
    isTest: false,
    ...how,
  };
  return { description, solveSettings, ownSeed: `own ${draws++}`, storageKey };
}

/** A pupil at a drill in one tab. */
export class DrillPupil extends Tab {
  constructor(what, how = {}, device = Object.assign(new Device(), { now: 0 })) {
    super(drillLesson, device, requestFor(what, how));
    Object.assign(this, { what, how });
  }

  get run() {
    return runOf(this.session.record);
  }

  get history() {
    return historyOf(this.session.record);
  }

  get outcome() {
    return outcomeOf(this.run, this.session.plan, 'Title');
  }

  get problem() {
    return problemOf(this.session);
  }

  get phase() {
    return phaseOf(activeOf(this.session).run);
  }

  get scene() {
    return sceneOfDrillFrame(this.session.drillFrame);
  }

  /** The same page in a new tab, or after a reload. */
  reopened(changes) {
    return new DrillPupil(this.what, { ...this.how, ...changes }, this.device);
  }

  /** The page changes some attributes. */
  change(changes, what = this.what) {
    Object.assign(this, { what, how: { ...this.how, ...changes } });
    return this.update({ ...requestFor(what, this.how), ownSeed: this.request.ownSeed });
  }

  start(timeFactor = 1) {
    return this.do('start', { timeFactor, seed: `drawn ${draws++}` });
  }

  wait(ms) {
    this.device.now += ms;
    return this.do('tick');
  }

  answer(given = this.problem?.answer ?? '0') {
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
