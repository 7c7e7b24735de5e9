import { html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import type { Notation } from '../../explain/columns.js';
import { lessonMessages } from '../../locales/lesson.js';
import type { FrameType } from '../../model/frame-types.js';
import type { MoveAction } from '../../sessions/actions.js';
import type { SuanPan } from '../abacus/suan-pan.js';
import { isFullScreen, patch } from '../shared/dom.js';
import { isControlKey, keepKeys } from '../shared/keep-keys.js';
import { LanguageController } from '../shared/language-controller.js';
import { createPortableRoot } from '../shared/portable-root.js';
import * as read from '../shared/readers.js';
import { setting, Settings } from '../shared/settings.js';
import { Announcer } from './announcer.js';
import { LateTaps } from './late-taps.js';
import { MediaController } from './media-controller.js';
import { SceneView } from './scene-view.js';

/**
 * Here the card would be below the screen, so the lesson is laid out as if it had `fit`. A lower window is no phone:
 * it is an iframe that is waiting to be given the height of its content.
 */
const PHONE_HELD_SIDEWAYS = 'screen and (240px <= height <= 450px) and (width >= 560px)';

/** What the lessons share: an abacus, an announcer and a layout. Each draws a session, and turns events into its actions. */
export abstract class LessonElement extends LitElement {
  abstract frame: FrameType;

  /** `wood`, or `flat`: no gloss, grain or shadow, and each colour exactly as it is given. */
  @setting(read.look, 'wood') look!: read.Look;

  /** Makes the beads clack. */
  @setting(read.flag, false) sound!: boolean;

  /** `contain` makes the lesson as large as fits the element's box, in width and height. Full screen implies it. */
  @setting(read.fit, 'none') fit!: read.Fit;

  /** Colours beads by place, as on `<suan-pan>`. */
  @setting(read.placeColors, false) placeColors!: boolean | string;

  /** @internal */
  protected readonly settings = new Settings(this);

  /** @internal */
  protected readonly sceneView = new SceneView((action) => {
    this.#sayBeads();
    this.dispatch(action);
  });

  /** @internal */
  protected readonly announcer: Announcer = new Announcer(this, () => this.notation.lang);

  /** @internal */
  protected readonly lateTaps = new LateTaps(this);

  readonly #language = new LanguageController(this);
  readonly #sideways = new MediaController(this, PHONE_HELD_SIDEWAYS);
  /** What the card's text was last fitted for. */
  #fitted?: string;

  constructor() {
    super();
    keepKeys(this, isControlKey);
    // A refused key changes no bead.
    this.abacus.addEventListener('keyup', () => this.abacus.validity.valid || this.#sayBeads(), true);
    this.addEventListener('fullscreenchange', () => this.requestUpdate());
  }

  /** The `<suan-pan>` inside. */
  get abacus(): SuanPan {
    return this.sceneView.abacus;
  }

  /** @internal */
  protected get notation(): Notation {
    return { base: 'decimal', frame: this.frame, lang: this.#language.tag };
  }

  /** @internal Whether it fills its box. */
  protected get isFitted(): boolean {
    return this.fit === 'contain' || isFullScreen(this);
  }

  /** @internal Takes an action of the pupil, which is meant for what is on show. */
  protected abstract dispatch(action: MoveAction): void;

  /** @internal The lesson's rows, from the top, with the abacus among them. */
  protected abstract renderRows(): TemplateResult;

  /** @internal */
  protected fire(type: string, detail: object): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
  }

  protected override createRenderRoot(): ShadowRoot {
    return createPortableRoot(this);
  }

  protected override render(): TemplateResult {
    const { abacus, look, sound, placeColors } = this;
    const { isFitted } = this;
    const isSideways = !isFitted && this.#sideways.matches;
    const fit = isFitted || isSideways ? 'contain' : 'none';
    Object.assign(abacus, { look, sound, placeColors, fit });
    // The controls' own `input` events are composed, and would pass for the abacus's.
    const keepInput = (event: Event): unknown => event.target === abacus || event.stopPropagation();
    return html`<div class="holder">
      <div class="room ${isSideways ? 'sideways' : ''}">
        <div class="box ${fit}">
          <div
            class="lesson ${look}"
            dir=${lessonMessages.in(this.notation.lang).dir}
            ?inert=${this.matches(':disabled')}
            @input=${keepInput}
          >
            ${this.renderRows()} ${this.sceneView.renderFingers(this.notation, () => this.requestUpdate())}
          </div>
          ${this.announcer.element}
        </div>
      </div>
    </div>`;
  }

  protected override update(changes: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    super.update(changes);
    // A control that has done its job and gone must not take the focus with it.
    if (focused?.isConnected === false && !this.shadowRoot?.activeElement) {
      const heir = this.abacus.readOnly
        ? this.renderRoot.querySelector<HTMLElement>('.primary')
        : this.abacus;
      heir?.focus({ preventScroll: true });
    }
    this.#fitCard();
  }

  /** A card keeps its size, so that nothing jumps. Long text is set smaller, and then scrolls, by keyboard too. */
  #fitCard(): void {
    const card = this.renderRoot.querySelector('.card');
    // Measuring lays the page out, which most moves of a bead give no reason for.
    const fitted = `${this.fit} ${innerWidth} ${innerHeight} ${card?.textContent}`;
    if (fitted === this.#fitted) return;
    this.#fitted = fitted;
    if (!card) return;
    const overflows = (): boolean => card.scrollHeight > card.clientHeight;
    card.classList.remove('dense');
    card.classList.toggle('dense', overflows());
    patch(card, { tabindex: overflows() && 0 });
  }

  #sayBeads(): void {
    this.announcer.sayIfSilent(() => this.sceneView.describe(this.notation));
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const done = await super.getUpdateComplete();
    if (this.abacus.isConnected) await this.abacus.updateComplete;
    return done;
  }
}
