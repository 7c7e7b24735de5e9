import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { schoolMessages } from '../../locales/school.js';
import type { Wording } from '../../locales/translator.js';
import type { FrameType } from '../../model/frame-types.js';
import { profileOf } from '../../sessions/school/family.js';
import { schoolLesson } from '../../sessions/school/lesson.js';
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
import { pupilsPage } from './pupils.js';
import { routeOf, type Route } from './route.js';
import { SetPage } from './set-page.js';
import { pupilStyles } from './styles/pupil.js';
import { shellStyles } from './styles/shell.js';
import { teacherStyles } from './styles/teacher.js';
import { UsePage } from './use-page.js';
import type { Page, SchoolView } from './view.js';
import { own } from './widgets.js';

/** Milliseconds that a message stays in sight. */
const TELLING = 8000;

const MENU = {
  abacus: 'abacus',
  learn: 'learn',
  practise: 'practise',
  drill: 'drills',
  set: 'setHomework',
  class: 'myClass',
} as const;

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
    show: () => {},
    report: () => {},
  });
  #shown?: { readonly href: string; readonly route: Route; readonly page: Page };
  #told: readonly Wording[] = [];
  #toldTimer?: ReturnType<typeof setTimeout>;
  #wantsFocus = false;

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
    if (location.href === this.#shown?.href) return;
    const route = routeOf(location);
    this.#shown = { href: location.href, route, page: pageOf(route) };
  }

  protected override render(): TemplateResult {
    const { route, page } = this.#shown as { route: Route; page: Page };
    const view = this.#viewFor(page);
    const { words, lang, profile } = view;
    const menu = Object.entries(MENU).map(
      ([place, name]) =>
        html`<a href="#${place}" aria-current=${route.place === place ? 'page' : nothing}
          >${withLang(words.word(name))}</a
        >`,
    );
    return html`<div class="school ${this.look}" lang=${lang} dir=${words.dir}>
      <header>
        <a class="brand" href="#">${icon('home')}${withLang(words.word('name'))}</a>
        <nav aria-label=${words.say('name')}>${menu}</nav>
        <a class="who" href="#me"
          >${icon('person')}${profile.name ? own(profile.name) : withLang(words.word('me'))}</a
        >
      </header>
      <div class="notices" role="alert">
        ${storageNotice(this.#controller.trouble, lang, () => this.#controller.replaceSaved())}
      </div>
      <main>${keyed(page, page.render(view))}</main>
      <div class="told" role="status">${this.#told.map((line) => html`${withLang(line)} `)}</div>
    </div>`;
  }

  /** A new page starts at its heading, which may come a moment later than the page. */
  protected override updated(): void {
    const heading = this.#wantsFocus ? this.renderRoot.querySelector('h1') : null;
    if (!heading) return;
    this.#wantsFocus = false;
    heading.focus({ preventScroll: true });
    if (this.getBoundingClientRect().top < 0) this.scrollIntoView();
  }

  get #key(): string {
    return this.storageKey || 'suan-pan-school';
  }

  #viewFor(page: Page): SchoolView {
    const { school } = this.#controller.session;
    const lang = school.family.lang ?? page.lang ?? (this.#language.tag || browserLanguage());
    return {
      school,
      lang,
      profile: profileOf(school.family),
      words: schoolMessages.in(lang),
      frame: school.family.frame ?? this.frame,
      look: this.look,
      address: this.address,
      keyOf: (pupil, homework) => [this.#key, pupil, homework].filter(Boolean).join('/'),
      change: (change) => this.#controller.dispatch({ type: 'change', change }),
      update: () => this.requestUpdate(),
      tell: (...lines) => this.#tell(lines),
      go: (fragment, { replace } = { replace: false }) => {
        const url = `${location.href.split('#')[0]}#${fragment}`;
        if (replace) location.replace(url);
        else location.assign(url);
      },
      fire: (type, detail) => this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true })),
    };
  }

  #tell(lines: readonly Wording[]): void {
    clearTimeout(this.#toldTimer);
    this.#told = lines;
    if (lines.length > 0) this.#toldTimer = setTimeout(() => this.#tell([]), TELLING);
    this.requestUpdate();
  }

  readonly #handleHashChange = (): void => {
    this.#wantsFocus = true;
    this.requestUpdate();
  };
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
      return { home: homePage, abacus: abacusPage, learn: learnPage, practise: practisePage, me: pupilsPage }[
        place
      ];
  }
}

/** The first of the browser's languages that there are words for. */
function browserLanguage(): string {
  return (
    navigator.languages.find((tag) => /^en\b/i.test(tag) || schoolMessages.in(tag).lang !== 'en') ??
    navigator.language
  );
}

declare global {
  interface GlobalEventHandlersEventMap {
    'school-hand-in': CustomEvent<{ link: string }>;
  }
}
