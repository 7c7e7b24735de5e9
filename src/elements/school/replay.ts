// A wrong answer, with the pupil's own beads. It plays the row that went wrong, and stops there.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import type { Notation } from '../../explain/columns.js';
import { CodeError } from '../../homework/code.js';
import { readFullHandIns } from '../../homework/hand-in.js';
import { drillMessages } from '../../locales/drill.js';
import { lessonMessages } from '../../locales/lesson.js';
import { sheetMessages } from '../../locales/sheets.js';
import type { Wording } from '../../locales/translator.js';
import { resized, type Beads } from '../../model/column.js';
import { AbacusError } from '../../model/error.js';
import { movesBetween } from '../../model/move.js';
import type { Base } from '../../model/settings.js';
import { rowsOf } from '../../problems/problem.js';
import type { DrillResult } from '../../sessions/drill/outcome.js';
import { readMoves, type Recording } from '../../sessions/drill/recording.js';
import type { PlaybackAction } from '../../sessions/playback.js';
import { button } from '../lesson/button.js';
import { playbackButtons, timeline, type PlaybackView } from '../lesson/playback-controls.js';
import { numeric, withLang } from '../lesson/text.js';
import { columnSum, writeAnswer, writeLine, writeNumber, writeValue } from '../lesson/written.js';
import { formulaOfRule } from './formula.js';
import { Latest } from './latest.js';
import type { SchoolView } from './view.js';
import { notice } from './widgets.js';
import { wrongRowOf, type WrongRow } from './wrong-row.js';

/** Milliseconds for each move. */
const PACE = 700;

interface Opening {
  readonly code: string;
  readonly index: number;
  readonly title: Wording;
  /** It gets the focus back. */
  readonly opener: HTMLElement;
}

/** One answer of a hand-in, unpacked. */
interface Answer {
  readonly result: DrillResult;
  readonly base: Base;
  readonly timedOut: boolean;
  readonly recording?: Recording;
  /** The beads before the first move, and after each. */
  readonly frames: readonly Beads[];
  /** The row of a sum that went wrong, from 0, where the moves show it. */
  readonly row?: number;
  readonly wrong?: WrongRow;
  /** The step that it stops at. */
  readonly stop: number;
}

export class Replay {
  #open?: Opening & { readonly answer: Latest<Answer> };
  /** There is none until the moves are first drawn. */
  #step?: number;
  #timer?: ReturnType<typeof setTimeout>;
  #heading?: Element;

  open(opening: Opening): void {
    this.close();
    this.#open = { ...opening, answer: new Latest() };
  }

  close(): void {
    this.#pause();
    this.#open = this.#step = undefined;
  }

  isOf(code: string, index: number): boolean {
    return this.#open?.code === code && this.#open.index === index;
  }

  render(view: SchoolView): unknown {
    const { school, words, lang, update } = view;
    // Its hand-in may have been deleted.
    if (this.#open && !school.register?.entries.some(({ code }) => code === this.#open?.code)) this.close();
    const open = this.#open;
    const answer = open?.answer.get(open.code, () => answerOf(open), update);
    if (!open || !answer) return nothing;
    if (answer instanceof AbacusError) return notice(words.word('codeDamaged'));
    const close = (): void => {
      this.close();
      open.opener.focus();
      update();
    };
    const card = html`<section
      class="card replay"
      @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && close()}
    >
      <div class="row spread">
        <h2 tabindex="-1" ${ref(this.#handleShown)}>${withLang(open.title)}</h2>
        ${button({ label: drillMessages.in(lang).word('closeMoves'), icon: 'close', look: 'tool', onClick: close })}
      </div>
      ${this.#body(view, answer)}
    </section>`;
    return keyed(open, card);
  }

  /** It takes the focus as it appears, and stops when it leaves the page. */
  readonly #handleShown = (heading?: Element): void => {
    this.#heading = heading;
    if (!heading) return this.#pause();
    queueMicrotask(() => (heading as HTMLElement).focus({ preventScroll: true }));
    // The card has its full height only once the abacus in it is drawn.
    requestAnimationFrame(() => heading.closest('section')?.scrollIntoView({ block: 'nearest' }));
  };

  #body(view: SchoolView, answer: Answer): TemplateResult {
    const { words, lang, look, frame } = view;
    const { result, base, recording, frames, row, wrong, stop } = answer;
    const { problem } = result;
    const notation = { base, frame, lang };
    const sum = html`<div class="sum">
      ${rowsOf(problem, base) ? columnSum(problem, notation, row) : numeric(writeLine(problem, notation))}
    </div>`;
    if (!recording)
      return html`<div class="work">${sum}</div>
        ${verdict(view, answer, notation)}
        <p class="quiet">${withLang(words.word('noMoves'))}</p>`;

    if (this.#step === undefined) {
      const isStill = matchMedia('(prefers-reduced-motion: reduce)').matches;
      this.#play(view, isStill ? stop : wrong ? (recording.slip?.from ?? 0) : 0, stop);
    }
    const step = this.#step ?? 0;
    const beads = frames[step] as Beads;
    const mended = step === wrong?.end ? wrong.right : undefined;
    const controls = this.#controls(view, answer, step);
    return html`<div class="work">
        <suan-pan
          readonly
          show-digits
          .base=${base}
          .frame=${recording.frame}
          .columns=${recording.columns}
          .decimals=${recording.decimals}
          .look=${look}
          .beads=${beads}
          .highlight=${movesBetween(beads, mended ?? frames[step + 1] ?? beads)}
        ></suan-pan>
        ${sum}
      </div>
      <div class="timeline">${timeline(controls)}</div>
      <div class="actions">${playbackButtons(controls)}</div>
      ${verdict(view, answer, notation)}
      <p class="quiet" role="status">${mended ? withLang(words.word('arrowsMend')) : nothing}</p>`;
  }

  #controls(view: SchoolView, { frames, stop }: Answer, step: number): PlaybackView {
    const length = frames.length - 1;
    const dispatch = (action: PlaybackAction): void => {
      const from = step === length ? 0 : step + 1;
      if (action.type === 'play') this.#play(view, from, from <= stop ? stop : length);
      else if (action.type === 'seek') this.#play(view, action.step);
      else this.#play(view, action.type === 'next' ? step + 1 : step);
      view.update();
    };
    return {
      step,
      length,
      dispatch,
      playing: this.#timer !== undefined,
      speed: 1,
      lang: view.lang,
      offers: (each) => each !== 'speed',
      setSpeed: () => {},
    };
  }

  /** Shows one step, and goes on from it until another. */
  #play(view: SchoolView, step: number, until = step): void {
    this.#pause();
    this.#step = step;
    if (step >= until) return;
    this.#timer = setTimeout(() => {
      // Lit tells no ref when `keyed` puts another page in this one's place.
      if (!this.#heading?.isConnected) return this.#pause();
      this.#play(view, step + 1, until);
      view.update();
    }, PACE);
  }

  #pause(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}

async function answerOf({ code, index }: Opening): Promise<Answer> {
  const [handIn] = (await readFullHandIns(code)).handIns;
  const result = handIn?.results[index];
  if (!handIn || !result) throw new CodeError('damaged');
  const { homework, recordings, timedOut } = handIn;
  const [base, recording] = [homework.base ?? 'decimal', recordings[index]];
  if (!recording) return { result, base, timedOut, frames: [], stop: 0 };

  const frames = [resized([], recording.columns), ...readMoves(recording).map(({ beads }) => beads)];
  const rows = rowsOf(result.problem, base) ?? [];
  const slip = recording.slip && recording.slip.row < rows.length ? recording.slip : undefined;
  const wrong = wrongRowOf(rows, frames, recording, base);
  const stop = Math.min(wrong?.end ?? slip?.from ?? Infinity, frames.length - 1);
  return { result, base, timedOut, recording, frames, wrong, stop, row: slip?.row };
}

function verdict({ words, lang }: SchoolView, answer: Answer, notation: Notation): TemplateResult {
  const { result, base, timedOut, row, wrong } = answer;
  const { problem, given, missed } = result;
  const line = (...parts: (Wording | undefined)[]): TemplateResult =>
    html`<p>${parts.map((part) => html`${withLang(part)} `)}</p>`;
  const totals =
    wrong &&
    words.word('rowMade', {
      before: writeNumber(wrong.before, notation),
      after: writeNumber(wrong.after, notation),
      due: writeNumber(wrong.due, notation),
    });
  const formulas = base === 'hex' ? [] : missed.flatMap((rule) => formulaOfRule(rule, lang) ?? []);
  const unanswered = words.word(timedOut ? 'noAnswerInTime' : 'noAnswer');
  return html`<div class="findings">
    ${row === undefined ? nothing : html`<div class="problem">${line(words.word('wentWrongAt', { row: words.number(`${row + 1}`) }), totals)}</div>`}
    ${formulas.map((formula) => html`<p>${withLang(words.word('missedRule'))} <b>${numeric(formula)}</b></p>`)}
    ${line(
      problem.roundTo === undefined
        ? undefined
        : sheetMessages.in(lang).word('roundTo', { places: problem.roundTo }),
      lessonMessages.in(lang).word('answer', { value: writeAnswer(problem, notation), remainder: '' }),
      given ? words.word('theyGave', { value: writeValue(given, notation) }) : unanswered,
    )}
  </div>`;
}
