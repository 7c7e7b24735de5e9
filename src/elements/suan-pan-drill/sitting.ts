import type { ReactiveElement } from 'lit';
import { outcomeOf, type DrillOutcome } from '../../exercises/drill/outcome.js';
import { phaseOf } from '../../exercises/drill/run.js';
import { activeOf, reduceDrill, type DrillAction, type DrillSession } from '../../exercises/drill/session.js';
import type { SavedDrill } from '../../exercises/drill/saved-drill.js';
import type { Desk } from '../../exercises/sessions/desk.js';
import { randomSeed } from '../lesson/problem-source.js';
import { planOf, type Plan, type Request } from './plan.js';
import { DrillSaver } from './saver.js';

/** Keeps a session in step with the page's attributes and with storage. */
export class Sitting {
  plan!: Plan;
  session!: DrillSession;
  readonly saver: DrillSaver;

  #request!: Request;
  /** The request and the storage key that the session was started from. */
  #startedFrom = '';
  #ownSeed = randomSeed();

  constructor(host: ReactiveElement, onStorageChange: () => void) {
    this.saver = new DrillSaver(host, onStorageChange);
  }

  /** Whether each start has problems of its own. */
  get isRandom(): boolean {
    return !this.#request.seed && !this.#request.source.ownList;
  }

  /** There is none until the set is over. */
  get outcome(): DrillOutcome | undefined {
    const { run, terms } = this.session;
    return run?.isOver ? outcomeOf(run, terms.problems, this.plan.grade) : undefined;
  }

  /** Starts afresh, or from what is saved, if the page now asks for another drill. */
  follow(request: Request, storageKey: string): void {
    const name = nameOf(request);
    const startedFrom = JSON.stringify([name, storageKey]);
    if (startedFrom === this.#startedFrom) return;
    this.#startedFrom = startedFrom;
    this.#request = request;
    this.#makePlan(this.#ownSeed);
    this.#adopt(this.saver.open(storageKey, name, this.plan.terms.problems.length), true);
  }

  useDesk(desk: Desk | undefined): void {
    if (JSON.stringify(desk) !== JSON.stringify(this.session.desk)) this.#reduce({ type: 'desk', desk });
  }

  /** Takes up what another tab has saved. */
  refresh(): void {
    this.#adopt(this.saver.changes(), false);
  }

  apply(action: DrillAction): void {
    const isAgain = action.type === 'start' && phaseOf(activeOf(this.session).run) === 'done';
    if (isAgain && this.isRandom) this.#makePlan(randomSeed());
    const before = this.session.run;
    this.#reduce(action);
    const { run } = this.session;
    if (run && run !== before) this.saver.save({ seed: this.#ownSeed, run });
  }

  #makePlan(ownSeed: string): void {
    this.#ownSeed = ownSeed;
    this.plan = planOf(this.#request, ownSeed);
    const { desk, turn = 0 } = this.session ?? {};
    // These problems cannot be worked on a desk of another base.
    const isUsable = desk?.base === this.#request.source.options.base;
    this.session = { terms: this.plan.terms, desk: isUsable ? desk : undefined, turn: turn + 1 };
  }

  #adopt(saved: SavedDrill | undefined, isOpening: boolean): void {
    // Another drill's entry may be all that has changed.
    if (!saved || JSON.stringify(saved.run) === JSON.stringify(this.session.run)) return;
    if (saved.seed !== this.#ownSeed) this.#makePlan(saved.seed);
    const { isTest, timeLimit } = this.plan.terms;
    // In practice with no limit, the night between two visits is not time spent on a problem.
    const isPaused = isOpening && !isTest && timeLimit === undefined && !saved.run.isOver;
    this.#reduce({ type: 'adopt', run: isPaused ? { ...saved.run, since: Date.now() } : saved.run });
  }

  #reduce(action: DrillAction): void {
    this.session = reduceDrill(this.session, action, Date.now());
  }
}

/** A drill's name in storage. It is part of the stored format. */
function nameOf({
  source: { options, ownList, decimalComma, kind },
  seed,
  present,
  isTest,
  timeLimit,
}: Request): string {
  const { base, count, rows, digits, minus, rules, grade } = options;
  return JSON.stringify({
    base,
    kind,
    count,
    rows,
    digits,
    minus,
    rules,
    grade,
    ownList,
    decimalComma: decimalComma || undefined,
    seed,
    present,
    isTest,
    timeLimit,
  });
}
