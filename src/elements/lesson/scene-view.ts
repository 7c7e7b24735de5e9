import { nothing, render } from 'lit';
import type { Solution } from '../../arithmetic/solve.js';
import { describeRegions, labelOf, nameColumn, readoutsOf, type Notation } from '../../explain/columns.js';
import type { Input } from '../../judge/reading.js';
import { abacusMessages } from '../../locales/abacus.js';
import { lessonMessages } from '../../locales/lesson.js';
import { sameBeads, type Beads } from '../../model/column.js';
import { afterMoves, movesBetween } from '../../model/move.js';
import { toAscii } from '../../model/parse.js';
import type { MoveAction } from '../../sessions/actions.js';
import type { Scene } from '../../sessions/scene.js';
import { partsOf } from '../abacus/view/cell.js';
import type { Highlight } from '../abacus/view/highlight.js';
import { create } from '../shared/dom.js';
import { fingerButtons } from './finger-buttons.js';
import { legend, type Bracket } from './legend.js';

/** How the abacus presents a scene: what it points out, labels and allows. */
export interface DisplayOptions {
  readonly highlight: readonly Highlight[];
  readonly readOnly: boolean;
  readonly showValue: boolean;
  /** Whether to keep room under the frame for labels, because some step has them. */
  readonly hasLabels: boolean;
  /** Where the pupil is to set a number, with its own unit column. It stands in place of the scene's regions. */
  readonly bracket?: Bracket & { readonly unit: number };
}

/** A lesson's one abacus. It shows a session's scenes, and turns what the pupil does to it into actions. */
export class SceneView {
  readonly abacus = create('suan-pan', {});

  /** Where a typed number may be complete: the characters that carry it on. Any other digit starts a new one. */
  goesOnWith?: readonly string[];

  /** Whether a column that keys have chosen stays chosen at a new turn, as it should between the steps of one sum. */
  keepsColumn = false;

  readonly #onMove: (action: MoveAction) => void;
  #scene?: Scene;
  /** The place of the column that the finger buttons work on, where the ones are 0. */
  #place = 0;
  /** The beads that the session last knew to be on the frame. */
  #known: Beads = [];
  #turn?: unknown;
  /** With no pointer and no key, it is a screen reader that steps a slider. */
  #how: Pick<MoveAction, 'input' | 'isKey'> = { input: 'count' };

  constructor(onMove: (action: MoveAction) => void) {
    this.#onMove = onMove;
    const { abacus } = this;
    const first = { capture: true };
    abacus.addEventListener('pointerdown', () => (this.#how = { input: 'finger' }), first);
    abacus.addEventListener('keydown', (event) => this.#handleKeydown(event), first);
    abacus.addEventListener('input', (event) => event.detail || (this.#how = { input: 'count' }), first);
    abacus.addEventListener('change', ({ detail: { moves } }) => {
      this.#known = abacus.beads;
      onMove({ type: 'move', beads: abacus.beads, moves, ...this.#how });
    });
  }

  /** What a script has done to the beads, which fires no event. */
  get unreportedMove(): MoveAction | undefined {
    const { beads } = this.abacus;
    if (beads.length !== this.#known.length || sameBeads(beads, this.#known)) return undefined;
    return { type: 'move', beads, moves: movesBetween(this.#known, beads), input: 'other' };
  }

  /** Lays the beads at once. A new `turn` also leaves nothing to undo, and no number half typed. */
  lay({ beads, unit }: Scene, { base, frame }: Notation, turn: unknown): void {
    const { abacus } = this;
    const shape = { base, frame, columns: beads.length, decimals: beads.length - 1 - unit };
    const isNewShape = Object.entries(shape).some(([name, value]) => Reflect.get(abacus, name) !== value);
    const isNewTurn = turn !== this.#turn;
    if (isNewShape || isNewTurn || !sameBeads(beads, this.#known)) Object.assign(abacus, shape, { beads });
    if (isNewTurn) abacus.startAfresh(this.keepsColumn);
    this.#known = beads;
    this.#turn = turn;
  }

  display(
    scene: Scene,
    { highlight, readOnly, showValue, hasLabels, bracket }: DisplayOptions,
    notation: Notation,
  ): void {
    const { abacus } = this;
    const { beads, regions, reads, step, unit } = (this.#scene = scene);
    const brackets = bracket
      ? [bracket]
      : regions.map((region) => ({ ...region, label: labelOf(region, beads, notation) }));
    const [first] = regions;
    const arrangement = step ?? (bracket ? { unit: bracket.unit, regions } : scene);
    const readouts = reads === 'none' ? readoutsOf(arrangement, beads.length, notation) : undefined;
    // A pupil could not take back a refusal on beads that are being played.
    if (readOnly && !abacus.readOnly && abacus.validity.badInput) abacus.undo();
    Object.assign(abacus, {
      highlight,
      readOnly,
      showValue,
      label: reads === 'none' ? describeRegions(regions, beads, notation) : '',
    });
    abacus.annotation = {
      hasNoTotal: reads === 'none',
      caption: reads === 'progress' ? lessonMessages.in(notation.lang).word('soFar') : undefined,
      columnNames: beads.map((_, column) => nameColumn(arrangement, column, notation)),
      readouts,
      inView: first && !step ? [first.from, Math.min(first.to, unit)] : undefined,
    };
    abacus.setAttribute('exportparts', partsOf(abacus));
    render(legend(scene, hasLabels ? brackets : undefined, readouts, notation), abacus);
  }

  /** What to say of the beads after the pupil has changed them: a refusal, or the total if they have one. */
  describe({ base, lang }: Notation): string {
    const { validity, validationMessage, digits } = this.abacus;
    if (!validity.valid) return validationMessage;
    const words = abacusMessages.in(lang);
    return this.#scene?.reads === 'none' ? '' : words.say('total', { value: words.number(digits, { base }) });
  }

  /** There are none while the beads are not the pupil's to move. */
  renderFingers(notation: Notation, onChoose: () => void): unknown {
    const scene = this.#scene;
    if (!scene || this.abacus.readOnly) return nothing;
    return fingerButtons({
      scene,
      notation,
      column: Math.min(Math.max(scene.unit - this.#place, 0), scene.beads.length - 1),
      choose: (column) => {
        this.#place = scene.unit - column;
        onChoose();
      },
      push: (move) =>
        this.#onMove({
          type: 'move',
          beads: afterMoves(this.#known, [move]),
          moves: [move],
          input: 'finger',
          isKey: true,
        }),
    });
  }

  #handleKeydown(event: KeyboardEvent): void {
    this.#how = { input: inputOf(event), isKey: true };
    const character = toAscii(event.key).toUpperCase();
    if (!this.goesOnWith || this.#how.input !== 'typed' || character.length > 1) return;
    if (/[\dA-F]/.test(character) && !this.goesOnWith.includes(character))
      this.abacus.startAfresh(this.keepsColumn);
    this.goesOnWith = undefined;
  }
}

export function hasLabels(solution: Solution | undefined): boolean {
  return solution !== undefined && [solution, ...solution.steps].some(({ regions }) => regions.length > 0);
}

/** The column that a step's rule is applied to, and its moves. */
export function highlightOf({ step }: Scene): Highlight[] {
  return step ? [{ column: step.column }, ...step.moves] : [];
}

function inputOf({ key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): Input {
  if (ctrlKey || metaKey) return key.toLowerCase() === 'v' ? 'typed' : 'other';
  if (key === 'ArrowUp' || key === 'ArrowDown') return shiftKey ? 'finger' : 'count';
  if (key === 'Delete') return 'other';
  return key === 'PageUp' || key === 'PageDown' ? 'finger' : 'typed';
}
