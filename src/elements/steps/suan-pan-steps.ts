import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { PRESETS } from '../../arithmetic/methods/index.js';
import type { DivisionMethod, Method, MultiplicationMethod } from '../../arithmetic/options.js';
import type { Solution } from '../../arithmetic/solve.js';
import { solutionOrError, trySolve } from '../../arithmetic/try-solve.js';
import { cardOf, fingersFor } from '../../explain/card.js';
import type { Notation } from '../../explain/columns.js';
import { wordSolveError } from '../../locales/expression-errors.js';
import { sheetMessages } from '../../locales/sheets.js';
import type { Wording } from '../../locales/translator.js';
import { resized } from '../../model/column.js';
import type { FrameType } from '../../model/frame-types.js';
import { MAX_COLUMNS, type Base } from '../../model/settings.js';
import { sceneAt } from '../../sessions/scene.js';
import { LOOKS, type Look } from '../../svg/options.js';
import { conclusionCard, stepCard } from '../lesson/card.js';
import { pageColors } from '../lesson/pictures.js';
import { heading } from '../lesson/heading.js';
import { themeStyles } from '../lesson/styles/theme.js';
import { readDivision, readFingers, readMultiplication } from '../lesson/technique.js';
import { numeric, withLang } from '../lesson/text.js';
import { withPrintedSigns } from '../lesson/written.js';
import { LanguageController } from '../shared/language-controller.js';
import { createPortableRoot } from '../shared/portable-root.js';
import * as read from '../shared/readers.js';
import { setting, Settings, warn } from '../shared/settings.js';
import { commonStyles } from '../shared/styles.js';
import { textStyles } from '../shared/text-styles.js';
import { figure } from './figure.js';
import { stepsStyles } from './styles.js';

const MOST_STEPS = 500;

/** A frame with no more columns than this can stand beside its caption. */
const NARROW = 4;

/**
 * A whole calculation as a strip of numbered figures, each with its arrows and its caption.
 *
 * @tagname suan-pan-steps
 * @csspart expression - The expression above the strip.
 * @csspart card - Each figure with its caption.
 * @csspart rhyme - The rhyme and its pinyin, in a caption.
 * @cssprop --suan-pan-card-color - Behind each figure. The figures take the colours of `<suan-pan>`.
 * @cssprop --suan-pan-action-color - Behind each step's number. By default, the colour of a counted bead.
 * @cssprop [--suan-pan-radius=1em] - The corners of the cards.
 */
export class SuanPanSteps extends LitElement {
  static override styles = [commonStyles, textStyles, themeStyles, stepsStyles];

  /** What to work, such as `47 + 38`, with numbers in the base. It may take at most 500 steps. */
  @setting(read.text, '') expression!: string;

  /** `decimal` or `hex`: the base that numbers are written and worked in. */
  @setting(read.base, 'decimal') base!: Base;

  /** Heaven and earth beads on each column. `1/4` is a soroban. Hex needs `2/5` or `3/5`. */
  @setting(read.frame, '2/5') frame!: FrameType;

  /** `modern`, or `traditional` to multiply by 留头乘 and divide by 归除, in decimal on a 2/5 or 3/5 frame. */
  @setting(read.oneOf<Method>(['modern', 'traditional']), 'modern') method!: Method;

  /** `kong-pan`, `po-tou`, `shin-tou`, or in decimal on a 2/5 or 3/5 frame, `liu-tou`. By default, as `method` says. */
  @setting(readMultiplication, ({ method }: SuanPanSteps) => PRESETS[method].multiplication)
  multiplication!: MultiplicationMethod;

  /** `shang-chu`, or in decimal on a 2/5 or 3/5 frame, `gui-chu`. By default, as `method` says. */
  @setting(readDivision, ({ method }: SuanPanSteps) => PRESETS[method].division) division!: DivisionMethod;

  /** How many fingers the cards use: 2 or 3. The default is 2 on a 1/4 frame, and otherwise 3. */
  @setting(readFingers, ({ frame }: SuanPanSteps) => fingersFor(frame)) fingers!: 2 | 3;

  /** The places after which a quotient or a root is cut. */
  @setting(read.whole(0, MAX_COLUMNS - 1), 0) decimals!: number;

  /** The fewest columns to show. Work that needs more gets them. */
  @setting(read.whole(1, MAX_COLUMNS), 3) columns!: number;

  /** `wood`, `flat` for plain colours, or `line` for black on white. */
  @setting(read.oneOf(LOOKS), 'wood') look!: Look;

  /** Shows each column's digit. */
  @setting(read.flag, false) showDigits!: boolean;

  /** Shows each column's place. */
  @setting(read.flag, false) showPlaces!: boolean;

  /** Colours beads by place, as on `<suan-pan>`. */
  @setting(read.placeColors, false) placeColors!: boolean | string;

  readonly #settings = new Settings(this);
  readonly #language = new LanguageController(this);

  constructor() {
    super();
    this.#settings.adoptEarlyProperties();
  }

  protected override createRenderRoot(): ShadowRoot {
    return createPortableRoot(this);
  }

  protected override render(): unknown {
    const { expression, base, frame, multiplication, division, fingers, decimals, columns } = this;
    const notation = { base, frame, fingers, lang: this.#language.tag };
    const words = sheetMessages.in(notation.lang);
    const { solution, error } = solutionOrError(
      trySolve(expression, { base, frame, multiplication, division, decimals, columns }),
    );
    if (error) return this.#renderProblem(wordSolveError(error, notation.lang), error.message);
    if (!solution) return nothing;
    if (solution.steps.length > MOST_STEPS) {
      const limit = words.number(`${MOST_STEPS}`);
      return this.#renderProblem(
        words.word('tooManySteps', { limit }),
        `it takes more than ${MOST_STEPS} steps.`,
      );
    }

    const answer = solution.remainder === '0' ? solution.digits : undefined;
    // Safari takes a list with no markers for no list, unless it has the role.
    return html`
      <div class="question">
        ${heading({ expression: withPrintedSigns(expression), answer, answerLength: answer?.length }, notation)}
      </div>
      <ol
        role="list"
        dir=${words.dir}
        class="strip ${this.look} ${solution.columns <= NARROW ? 'narrow' : ''}"
        .style=${`--_columns: ${solution.columns}`}
      >
        ${Array.from({ length: solution.steps.length + 1 }, (_, index) => this.#renderStep(solution, index, notation))}
      </ol>
    `;
  }

  /** The one after the last step shows the answer. */
  #renderStep(solution: Solution, index: number, notation: Notation): TemplateResult {
    const { look, showDigits, showPlaces, placeColors } = this;
    const [previous, step] = [solution.steps[index - 1], solution.steps[index]];
    const scene = sceneAt(solution, step, previous?.beads ?? resized([], solution.columns));
    const number = step ? sheetMessages.in(notation.lang).number(`${index + 1}`) : '=';
    return html`<li part="card" class="card step">
      <span class="number" aria-hidden="true">${numeric(number)}</span>
      <figure>
        ${figure(scene, { look, colors: pageColors(look, this.frame), showDigits, showPlaces, placeColors }, notation)}
        <figcaption>
          ${step ? stepCard(cardOf(step, previous, notation)) : conclusionCard(solution, notation)}
        </figcaption>
      </figure>
    </li>`;
  }

  #renderProblem(wording: Wording, forDeveloper: string): TemplateResult {
    warn(this, `expression: ${forDeveloper}`);
    return html`<p class="problem" role="alert" dir=${sheetMessages.in(this.#language.tag).dir}>
      ${withLang(wording)}
    </p>`;
  }
}
