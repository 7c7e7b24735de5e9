import type { ReactiveController, ReactiveElement } from 'lit';
import type { Step } from '../../arithmetic/step.js';
import { wait } from '../../sequence/motion.js';
import { Run, type Script } from '../../sequence/run.js';
import type { Playback, PlaybackAction } from '../../sessions/playback.js';
import type { SuanPan } from '../abacus/suan-pan.js';

/** Milliseconds before beads move, when their card has been read already. */
const GLANCE = 500;

interface PlayerHost {
  readonly abacus: SuanPan;
  readingTime(step: Step, previous: Step | undefined): number;
  dispatch(action: PlaybackAction): void;
}

/** Keeps the time for a playback: it waits while a card is read and while beads slide, and tells the session. */
export class Player implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #lesson: PlayerHost;
  #playback?: Playback;
  #run?: Run;
  #speed = 1;

  constructor(host: ReactiveElement, lesson: PlayerHost) {
    this.#host = host;
    this.#lesson = lesson;
    host.addController(this);
  }

  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    if (speed === this.#speed) return;
    this.#speed = speed;
    if (this.#run) this.#run.speed = speed;
    this.#lesson.abacus.style.setProperty('--_speed', `${speed}`);
    this.#host.requestUpdate();
  }

  /** Resolves when what is playing now stops. */
  async stopped(): Promise<void> {
    await this.#run?.finished;
  }

  /** Takes each new state of the playback. A command cuts short whatever was under way. */
  follow(playback: Playback | undefined): void {
    const before = this.#playback;
    this.#playback = playback;
    if (playback?.steps === before?.steps && playback?.commands === before?.commands) return;
    this.#run?.cancel();
    if (!isRunning(playback)) return;
    if (this.#host.isConnected) this.#run = new Run(this.#script(), this.#host, { speed: this.#speed });
    else this.#lesson.dispatch({ type: 'pause' });
  }

  hostUpdated(): void {
    this.#lesson.abacus.classList.toggle('moving', this.#playback?.strokes !== undefined);
  }

  hostDisconnected(): void {
    if (isRunning(this.#playback)) this.#lesson.dispatch({ type: 'pause' });
  }

  *#script(): Script {
    const { abacus, dispatch, readingTime } = this.#lesson;
    const { steps, commands } = this.#playback as Playback;
    // A listener to a step's event may give a command, and that starts a script of its own.
    const isOurs = (): boolean => this.#playback?.steps === steps && this.#playback.commands === commands;
    while (isOurs() && isRunning(this.#playback)) {
      const { done, strokes, isCardRead } = this.#playback as Playback;
      const step = steps[done] as Step;
      if (strokes === undefined) {
        yield wait(isCardRead ? GLANCE : readingTime(step, steps[done - 1]));
        dispatch({ type: 'begin' });
      }
      const motions = step.moves.map((move) => () => {
        const slid = abacus.move({ ...move, from: undefined });
        dispatch({ type: 'stroke' });
        return slid;
      });
      if (step.rule === 'clear') yield motions;
      else yield* motions;
      dispatch({ type: 'land' });
    }
  }
}

function isRunning(playback: Playback | undefined): boolean {
  return playback !== undefined && (playback.playing || playback.strokes !== undefined);
}
