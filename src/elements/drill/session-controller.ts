import type { ReactiveElement } from 'lit';
import { outcomeOf, type DrillOutcome } from '../../sessions/drill/outcome.js';
import { phaseOf } from '../../sessions/drill/run.js';
import { restoreDrill, storeDrill, type SavedDrill } from '../../sessions/drill/saved-drill.js';
import { activeOf, reduceDrill, type DrillAction, type DrillSession } from '../../sessions/drill/session.js';
import type { SolveSettings } from '../../sessions/solve-settings.js';
import { randomSeed } from '../lesson/problem-source.js';
import { StorageController } from '../shared/storage-controller.js';
import { planOf, type DrillRequest, type Plan } from './plan.js';

/** Keeps a session in step with the page's attributes and with storage. */
export class SessionController {
  plan!: Plan;
  session!: DrillSession;
  readonly saver: DrillSaver;

  #request!: DrillRequest;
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
    const { run, config } = this.session;
    return run?.isOver ? outcomeOf(run, config.problems, this.plan.grade) : undefined;
  }

  /** Starts afresh, or from what is saved, if the page now asks for another drill. */
  follow(request: DrillRequest, storageKey: string): void {
    const name = nameOf(request);
    const startedFrom = JSON.stringify([name, storageKey]);
    if (startedFrom === this.#startedFrom) return;
    this.#startedFrom = startedFrom;
    this.#request = request;
    this.#makePlan(this.#ownSeed);
    this.#adopt(this.saver.open(storageKey, name, this.plan.config.problems.length), true);
  }

  useSolveSettings(solveSettings: SolveSettings | undefined): void {
    if (JSON.stringify(solveSettings) !== JSON.stringify(this.session.solveSettings))
      this.#reduce({ type: 'solve-settings', solveSettings });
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
    const { solveSettings, turn = 0 } = this.session ?? {};
    // These problems cannot be worked with settings for another base.
    const isUsable = solveSettings?.base === this.#request.source.options.base;
    this.session = {
      config: this.plan.config,
      solveSettings: isUsable ? solveSettings : undefined,
      turn: turn + 1,
    };
  }

  #adopt(saved: SavedDrill | undefined, isOpening: boolean): void {
    // Another drill's entry may be all that has changed.
    if (!saved || JSON.stringify(saved.run) === JSON.stringify(this.session.run)) return;
    if (saved.seed !== this.#ownSeed) this.#makePlan(saved.seed);
    const { isTest, timeLimit } = this.plan.config;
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
}: DrillRequest): string {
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

/** Keeps one drill's answers in storage. Whatever else is there stays as it is. */
export class DrillSaver {
  readonly #storage: StorageController;
  #name = '';
  #count = 0;

  constructor(host: ReactiveElement, onChange: () => void) {
    this.#storage = new StorageController(host, onChange);
  }

  /** Why answers are not being saved. */
  trouble?: 'storageBlocked' | 'storageTaken';

  /** What is saved of the drill with this name, which has so many problems. */
  open(key: string, name: string, count: number): SavedDrill | undefined {
    this.#name = name;
    this.#count = count;
    this.#storage.open(key);
    return this.#restore();
  }

  /** What someone else has saved since. */
  changes(): SavedDrill | undefined {
    return this.#storage.refresh() ? this.#restore() : undefined;
  }

  save(drill: SavedDrill): void {
    // Another drill may have written a moment ago, and its entry must be kept.
    this.#storage.refresh();
    const text = storeDrill(this.#storage.text, this.#name, drill);
    if (text !== undefined) this.#storage.write(text);
    this.#noteTrouble(text === undefined);
  }

  #restore(): SavedDrill | undefined {
    const saved = restoreDrill(this.#storage.text, this.#name, this.#count);
    this.#noteTrouble(typeof saved === 'string');
    return typeof saved === 'string' ? undefined : saved;
  }

  #noteTrouble(isUnreadable: boolean): void {
    this.trouble = this.#storage.isBlocked ? 'storageBlocked' : isUnreadable ? 'storageTaken' : undefined;
  }
}
