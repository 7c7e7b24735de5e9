import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Mistake } from '../../lists/mistake.js';
import { wordMistakes } from '../../explain/mistakes.js';
import { sheetMessages } from '../../locales/sheets.js';
import type { Wording } from '../../locales/translator.js';
import type { AbacusError } from '../../model/error.js';
import type { FrameType } from '../../model/frame-types.js';
import type { Base } from '../../model/settings.js';
import type { Problem } from '../../problems/problem.js';
import { listNotices, noticeLines } from '../lesson/notices.js';
import { WithProblemSettings } from '../lesson/problem-settings.js';
import { sourceOf } from '../lesson/problem-source.js';
import { randomSeed } from '../../problems/random.js';
import { problemsFrom, type ProblemSource } from '../../sessions/problem-source.js';
import { LanguageController } from '../shared/language-controller.js';
import { createPortableRoot } from '../shared/portable-root.js';
import * as read from '../shared/readers.js';
import { observe, setting, Settings, warn } from '../shared/settings.js';
import { commonStyles } from '../shared/styles.js';
import { textStyles } from '../shared/text-styles.js';
import { excessOf, LIMITS, sizeOfOptions, sizeOfSheet, type Excess } from './limits.js';
import { nearest, rowAround, runsOf } from './neighbours.js';
import { keyPage, sheetPages } from './pages.js';
import type { Printout } from './printout.js';
import { makeSheets, MAX_COPIES, sheetOf, type Sheet } from './sheets.js';
import { worksheetStyles } from './styles.js';

type Answers = 'none' | 'page' | 'shown';

/** What the settings come to. */
interface Content {
  readonly sheets: readonly Sheet[];
  readonly mistakes?: readonly Mistake[];
  readonly refusal?: AbacusError;
  readonly excess?: Excess;
}

/**
 * Problems to print, with a key. Tags that stand in a row share a page, its lines for a name and a date, and
 * one key at their end.
 *
 * @tagname suan-pan-worksheet
 * @slot corner - A square of 34 mm beside the title of the first page, for a logo or a QR code.
 * @csspart sheet - Each sheet, and the key, which also has the name `key`.
 * @csspart heading - The title of each.
 * @csspart problem - Each problem's box.
 */
export class SuanPanWorksheet extends WithProblemSettings(LitElement) {
  static override styles = [commonStyles, textStyles, worksheetStyles];

  static {
    observe(this.prototype, 'hidden');
  }

  /** `decimal` or `hex`: the base that numbers are written in. */
  @setting(read.base, 'decimal') base!: Base;

  /** The frame of the figures. `1/4` is a soroban. Hex needs `2/5` or `3/5`. */
  @setting(read.frame, '2/5') frame!: FrameType;

  /** The title. By default it names the kind of problem, or the grade. */
  @setting(read.text, '') heading!: string;

  /** `page` adds a key on a page of its own, and `shown` prints each answer in its box. */
  @setting(read.oneOf<Answers>(['none', 'page', 'shown']), 'none') answers!: Answers;

  /** How many different sheets, from 1 to 60, each starting a page. */
  @setting(read.whole(1, MAX_COPIES), 1) copies!: number;

  readonly #settings = new Settings(this, () => this.#updateNeighbours());
  readonly #language = new LanguageController(this);
  readonly #ownSeed = randomSeed();
  #made?: { readonly from: string; readonly content: Content };
  /** The tags whose pages depended on this one when it was last drawn. */
  #neighbours: readonly SuanPanWorksheet[] = [];
  #drawnIn?: string;

  constructor() {
    super();
    this.#settings.adoptEarlyProperties();
  }

  /** The problems of the first sheet. */
  get list(): readonly Problem[] {
    return this.#content.sheets[0]?.problems ?? [];
  }

  /** @internal */
  get printout(): Printout {
    const { heading, base, frame } = this;
    const { kind, grade } = sourceOf(this, this.#settings);
    return {
      sheets: this.#content.sheets,
      heading,
      showsAnswers: this.answers === 'shown',
      kind,
      grade,
      notation: { base, frame, lang: this.#language.tag },
    };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#updateNeighbours();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#updateNeighbours();
  }

  protected override createRenderRoot(): ShadowRoot {
    return createPortableRoot(this);
  }

  protected override willUpdate(): void {
    // Another tag may be drawing this one's sheets or its key.
    if (this.#drawnIn !== undefined && this.#drawnIn !== this.#language.tag) this.#updateNeighbours();
    this.#drawnIn = this.#language.tag;
  }

  protected override render(): TemplateResult {
    this.#neighbours = neighboursOf(this);
    const row = rowAround(this, isWorksheet);
    const runs = runsOf(row);
    const run = runs.find((each) => each.includes(this));
    const leads = run?.[0] === this;
    // Each pupil's page has a part from every tag of a class set, so the first tag draws them all.
    const drawn = run && this.copies > 1 ? (leads ? run : []) : [this];
    const isLast = row.at(-1) === this;
    const keyed = (isLast ? runs : [])
      .map((tags) => tags.filter(({ answers }) => answers === 'page').map(({ printout }) => printout))
      .filter((printouts) => printouts.length > 0);
    const breaks = {
      'new-page': leads && run !== runs[0],
      // With no sheet to come, a break could only make a blank page.
      'ends-page': isLast && (keyed.length > 0 || this.copies > 1) && nearest(this).later !== undefined,
    };
    // Notices are for the teacher, and are printed only where there is no pupil's sheet to print.
    return html`<div class=${classMap(breaks)} @slotchange=${() => this.requestUpdate()}>
      <div role="alert" class=${runs.length > 0 ? 'screen-only' : ''}>
        ${drawn.flatMap((each) => each.#notices())}
      </div>
      ${sheetPages(
        drawn.map(({ printout }) => printout),
        !leads,
        this.querySelector(':scope > [slot=corner]') !== null,
      )}
      ${keyed.length > 0 ? keyPage(keyed, this.#language.tag) : nothing}
    </div>`;
  }

  /** It is made when first needed, so that settings may arrive in any order, and kept until they change. */
  get #content(): Content {
    const source = sourceOf(this, this.#settings);
    const seed = this.seed || this.#ownSeed;
    const from = JSON.stringify([source, seed, this.copies]);
    if (from !== this.#made?.from) this.#made = { from, content: contentOf(source, seed, this.copies) };
    return this.#made.content;
  }

  /** Warns of whatever is wrong, and gives the same as lines for the sheet. */
  #notices(): TemplateResult[] {
    const { sheets, mistakes = [], refusal, excess } = this.#content;
    const { tag } = this.#language;
    const tooMuch = (lang: string): Wording[] => {
      const words = sheetMessages.in(lang);
      return excess
        ? [words.word(excess, { limit: words.number(`${LIMITS[excess]}`, { grouped: true }) })]
        : [];
    };
    const refused = refusal ? [refusal.message] : [];
    const inEnglish = [...wordMistakes(mistakes, 'en'), ...tooMuch('en')];
    for (const message of [...refused, ...inEnglish.map(({ text }) => text)]) warn(this, message);
    const others = [...listNotices(this, this.#settings, mistakes, tag), ...tooMuch(tag)];
    if (sheets.length === 0 && !refusal && others.length === 0)
      others.push(sheetMessages.in(tag).word('noProblems'));
    return noticeLines([...this.#settings.complaints, ...refused], others, tag);
  }

  #updateNeighbours(): void {
    for (const each of [...this.#neighbours, ...neighboursOf(this)]) each.requestUpdate();
  }
}

function contentOf(source: ProblemSource, seed: string, copies: number): Content {
  const { options, ownList } = source;
  const { base = 'decimal' } = options;
  // Making too many problems is slow in itself, so options are judged first. An own list must be read to be judged.
  const tooMuchAsked = ownList ? undefined : excessOf(sizeOfOptions(options), copies);
  if (tooMuchAsked) return { sheets: [], excess: tooMuchAsked };

  const { problems, mistakes, refusal } = problemsFrom(source, seed);
  if (problems.length === 0) return { sheets: [], mistakes, refusal };
  if (!ownList)
    return { sheets: copies > 1 ? makeSheets(options, seed, copies) : [sheetOf(problems, base, seed)] };
  const sheet = sheetOf(problems, base);
  const excess = excessOf(sizeOfSheet(sheet, base), copies);
  return excess ? { sheets: [], excess } : { sheets: Array<Sheet>(copies).fill(sheet), mistakes };
}

/** A hidden tag must not draw another's sheets or key, so it is nobody's neighbour. */
function isWorksheet(each: unknown): each is SuanPanWorksheet {
  return each instanceof SuanPanWorksheet && !each.hidden;
}

function neighboursOf(worksheet: SuanPanWorksheet): SuanPanWorksheet[] {
  return [...rowAround(worksheet, isWorksheet), nearest(worksheet).earlier].filter(isWorksheet);
}
