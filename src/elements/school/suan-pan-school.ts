import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { schoolMessages } from '../../locales/school.js';
import type { Wording } from '../../locales/translator.js';
import type { FrameType } from '../../model/frame-types.js';
import { profileOf, type Family, type Profile } from '../../sessions/school/family.js';
import { schoolLesson } from '../../sessions/school/lesson.js';
import { isRecord } from '../../sessions/store.js';
import { icon } from '../lesson/icons.js';
import { SessionController } from '../lesson/session-controller.js';
import { storageNotice } from '../lesson/storage-notice.js';
import { controlStyles } from '../lesson/styles/controls.js';
import { themeStyles } from '../lesson/styles/theme.js';
import { withLang } from '../lesson/text.js';
import { LanguageController } from '../shared/language-controller.js';
import { createPortableRoot } from '../shared/portable-root.js';
import * as read from '../shared/readers.js';
import { setting, Settings } from '../shared/settings.js';
import { commonStyles } from '../shared/styles.js';
import { textStyles } from '../shared/text-styles.js';
import { ClassPage } from './class-page.js';
import { abacusPage, homePage, learnPage, practisePage } from './home.js';
import { HomeworkPage } from './homework-page.js';
import { browserLanguage, languageChooser, withRegion } from './languages.js';
import { pupilsPage } from './pupils.js';
import { HOME, routeOf, type Route } from './route.js';
import { SetPage } from './set-page.js';
import { pupilStyles } from './styles/pupil.js';
import { shellStyles } from './styles/shell.js';
import { teacherStyles } from './styles/teacher.js';
import { UsePage } from './use-page.js';
import type { Page, SchoolView } from './view.js';
import { own } from './widgets.js';

/** Milliseconds that a message stays in sight. */
const TELLING_TIME = 8000;

const MENU = {
  abacus: 'abacus',
  learn: 'learn',
  practise: 'practise',
  drill: 'drills',
  set: 'setHomework',
  class: 'myClass',
} as const;

const PLAIN_PAGES = {
  home: homePage,
  abacus: abacusPage,
  learn: learnPage,
  practise: practisePage,
  me: pupilsPage,
};

const readAddress: read.Reader<string> = {
  takes: 'the address of a page, such as https://example.org/abacus/',
  read(asked) {
    const url =
      typeof asked === 'string' && asked.trim() && URL.canParse(asked, document.baseURI)
        ? new URL(asked, document.baseURI)
        : undefined;
    return url && /^https?:$/.test(url.protocol) ? url.href.split('#')[0] : undefined;
  },
};

/**
 * A whole school in one page: the lessons, homework by link, and a teacher's class. It needs no server.
 *
 * @tagname suan-pan-school
 * @fires {CustomEvent<{ link: string }>} school-hand-in - A pupil finished a homework. `link` holds the hand-in, for a site that collects them itself. Bubbles.
 * @cssprop --suan-pan-surface-color - Behind the page and its lessons. By default, a warm tint.
 * @cssprop --suan-pan-card-color - The cards. The plain buttons are a deeper shade of it.
 * @cssprop --suan-pan-action-color - The main buttons, whose text is black or white to suit. By default, the colour of a counted bead.
 * @cssprop [--suan-pan-radius=1em] - The corners of the cards and the buttons.
 */
export class SuanPanSchool extends LitElement {
  static override styles = [
    commonStyles,
    textStyles,
    themeStyles,
    controlStyles,
    shellStyles,
    pupilStyles,
    teacherStyles,
  ];

  /** The key in `localStorage` to keep the pupils and the class under. Each pupil's work is under keys that start with it. */
  @setting(read.text, 'suan-pan-school') storageKey!: string;

  /** The frame that pupils start with. Anyone can change it. */
  @setting(read.frame({ base: 'decimal' }), '2/5') frame!: FrameType;

  /** `wood`, or `flat`: no gloss, grain or shadow, and each colour exactly as it is given. */
  @setting(read.look, 'wood') look!: read.Look;

  /** The page that its links point to. By default it is this one. */
  @setting(readAddress, () => location.href.split('#')[0]) address!: string;

  readonly #settings = new Settings(this);
  readonly #language = new LanguageController(this);
  readonly #controller = new SessionController(this, schoolLesson, {
    request: () => ({ storageKey: this.#key }),
  });
  #href?: string;
  #route = HOME;
  #page = homePage;
  /** By storage key, the id of this tab's pupil. A brother or sister may be at work in another tab. */
  readonly #turns = new Map<string, string>();
  #told: readonly Wording[] = [];
  #toldTimer?: ReturnType<typeof setTimeout>;
  #isNewPage = false;
  #heading?: Element;
  /** What had the focus before this update. */
  #focused?: Element | null;

  constructor() {
    super();
    this.#settings.adoptEarlyProperties();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('hashchange', this.#handleHashChange);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener('hashchange', this.#handleHashChange);
    clearTimeout(this.#toldTimer);
  }

  protected override createRenderRoot(): ShadowRoot {
    return createPortableRoot(this);
  }

  protected override willUpdate(): void {
    this.#focused = this.shadowRoot?.activeElement;
    this.#followAddress();
    if (!this.#isPupilUnknown) this.#keepTurn(this.#profile.id);
  }

  protected override render(): TemplateResult {
    const view = this.#view;
    const { words, lang } = view;
    const content = this.#page.render(view);
    return html`<div class="school ${this.look}" lang=${lang} dir=${words.dir} @click=${this.#handleClick}>
      <header>${this.#page.renderHeader?.(view) ?? this.#renderMenu(view)}${languageChooser(view)}</header>
      <div class="notices" role="alert">
        ${storageNotice(this.#controller.saver?.trouble, lang, () => this.#controller.replaceSaved())}
      </div>
      <main>${keyed(this.#page, content)}</main>
      <div class="told" role="status" @click=${() => this.#tell([])}>
        ${this.#told.map((line) => html`${withLang(line)} `)}
      </div>
    </div>`;
  }

  /** The heading takes the focus on a new page, and when the control that had it has gone. It may come a moment late. */
  protected override updated(): void {
    const heading = this.renderRoot.querySelector('h1');
    if (!heading) return;
    const isFocusFree = !this.shadowRoot?.activeElement;
    // A page may start afresh at the same address, as a homework does once it has a name.
    const hasRestarted = isFocusFree && this.#heading?.isConnected === false;
    const hasLostFocus = isFocusFree && this.#focused?.isConnected === false;
    if (this.#isNewPage || hasRestarted) this.#showTop();
    if (this.#isNewPage || hasRestarted || hasLostFocus) heading.focus({ preventScroll: true });
    this.#heading = heading;
    this.#isNewPage = false;
  }

  #showTop(): void {
    const { top } = this.getBoundingClientRect();
    if (top < 0 || top > innerHeight / 2) this.scrollIntoView();
  }

  #renderMenu({ words, profile }: SchoolView): TemplateResult {
    const current = (place: string): unknown => (this.#route.place === place ? 'page' : nothing);
    const links = Object.entries(MENU).map(
      ([place, name]) =>
        html`<a href="#${place}" aria-current=${current(place)}>${withLang(words.word(name))}</a>`,
    );
    return html`<a class="brand" href="#">${icon('home')}${withLang(words.word('name'))}</a>
      <nav aria-label=${words.say('name')}>${links}</nav>
      <a class="who" href="#me" aria-current=${current('me')}>
        ${icon('person')}${profile.name ? own(profile.name) : withLang(words.word('me'))}
      </a>`;
  }

  #followAddress(): void {
    if (location.href === this.#href) return;
    const isFirst = this.#href === undefined;
    this.#href = location.href;
    const route = routeOf(location) ?? routeKeptInHistory(this.#route);
    if (route.place === this.#route.place && route.rest === this.#route.rest) return;
    // A hand-in's link leads on to the class, where its message is still news.
    if (this.#route.place !== 'hand-in' || route.place !== 'class') this.#told = [];
    this.#route = route;
    this.#page = pageOf(route);
    this.#isNewPage = !isFirst;
  }

  get #key(): string {
    return this.storageKey || 'suan-pan-school';
  }

  get #family(): Family {
    return this.#controller.session.school.family;
  }

  get #turn(): string | undefined {
    try {
      return this.#turns.get(this.#key) ?? sessionStorage.getItem(this.#key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  get #profile(): Profile {
    const [family, turn] = [this.#family, this.#turn];
    return family.profiles.find(({ id }) => id === turn) ?? profileOf(family);
  }

  get #isPupilUnknown(): boolean {
    const named = this.#family.profiles.filter(({ name }) => name);
    return this.#route.place === 'homework' && named.length > 1 && !named.some(({ id }) => id === this.#turn);
  }

  #keepTurn(pupil: string): void {
    if (pupil === this.#turns.get(this.#key)) return;
    this.#turns.set(this.#key, pupil);
    try {
      sessionStorage.setItem(this.#key, pupil);
    } catch {
      // The turn then lasts until a reload.
    }
  }

  get #view(): SchoolView {
    const { school } = this.#controller.session;
    const chosen = school.family.lang ?? this.#page.lang;
    const lang = chosen ? withRegion(chosen, this.#language.tag) : this.#language.tag || browserLanguage();
    const change: SchoolView['change'] = (edit) =>
      this.#controller.dispatch({ type: 'change', change: edit });
    return {
      school,
      lang,
      profile: this.#profile,
      isPupilUnknown: this.#isPupilUnknown,
      words: schoolMessages.in(lang),
      frame: school.family.frame ?? this.frame,
      look: this.look,
      address: this.address,
      keyOf: (pupil, homework) => [this.#key, pupil, homework].filter(Boolean).join('/'),
      change,
      isSaved: () => !this.#controller.saver?.trouble,
      giveTurn: (edit) => {
        this.#tell([]);
        change((latest) => ({ ...latest, family: edit(latest.family) }));
        this.#keepTurn(this.#family.current);
      },
      update: () => this.requestUpdate(),
      tell: (...lines) => this.#tell(lines),
      go,
      fire: (type, detail) => this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true })),
    };
  }

  #tell(lines: readonly Wording[]): void {
    clearTimeout(this.#toldTimer);
    this.#told = lines;
    if (lines.length > 0) this.#toldTimer = setTimeout(() => this.#tell([]), TELLING_TIME);
    this.requestUpdate();
  }

  readonly #handleHashChange = (): void => this.requestUpdate();

  /** On a page with a `<base>`, a link to a fragment would lead to another page. */
  readonly #handleClick = (event: MouseEvent): void => {
    const href = (event.target as Element).closest('a')?.getAttribute('href');
    const isForNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
    if (!href?.startsWith('#') || isForNewTab || event.defaultPrevented) return;
    event.preventDefault();
    go(href.slice(1));
  };
}

function go(fragment: string, { replace } = { replace: false }): void {
  const url = `${location.href.split('#')[0]}#${fragment}`;
  if (replace) location.replace(url);
  else location.assign(url);
}

/** At a fragment of the page around it, the school stays where it is, and notes that place for Back and for a reload. */
function routeKeptInHistory(shown: Route): Route {
  const state: unknown = history.state ?? {};
  if (!isRecord(state)) return shown;
  if (state.suanPanRoute) return state.suanPanRoute as Route;
  history.replaceState({ ...state, suanPanRoute: shown }, '');
  return shown;
}

function pageOf({ place, rest }: Route): Page {
  switch (place) {
    case 'homework':
      return new HomeworkPage(rest);
    case 'hand-in':
      return new ClassPage('', rest);
    case 'class':
      return new ClassPage(rest);
    case 'set':
      return new SetPage(true, rest);
    case 'drill':
      return rest ? new UsePage(place, rest) : new SetPage(false, '');
    case 'print':
    case 'project':
    case 'try':
      return new UsePage(place, rest);
    default:
      return PLAIN_PAGES[place];
  }
}

declare global {
  interface GlobalEventHandlersEventMap {
    'school-hand-in': CustomEvent<{ link: string }>;
  }
}
