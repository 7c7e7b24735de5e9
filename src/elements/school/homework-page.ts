// A pupil does a homework, and sends the hand-in.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { CodeError } from '../../homework/code.js';
import { weekOf } from '../../homework/files.js';
import { readFullHandIns, writeHandIn } from '../../homework/hand-in.js';
import { problemsOf, readHomework, type Homework } from '../../homework/homework.js';
import { drillMessages } from '../../locales/drill.js';
import { AbacusError } from '../../model/error.js';
import type { DrillOutcome } from '../../sessions/drill/outcome.js';
import { withOwnHomework, type OwnHomework, type Profile } from '../../sessions/school/family.js';
import type { SuanPanDrill } from '../drill/suan-pan-drill.js';
import { button, type Button } from '../lesson/button.js';
import { saveFile } from '../lesson/files.js';
import { icon } from '../lesson/icons.js';
import { withLang } from '../lesson/text.js';
import { scoreOf } from './home.js';
import { Latest } from './latest.js';
import { changeFamily, pupilChooser } from './pupils.js';
import { linkTo } from './route.js';
import { copy } from './sharing.js';
import { drillOf, headingOf, isTyped } from './tags.js';
import type { Page, SchoolView } from './view.js';
import { link, notice, own, title, withProperties, wordTrouble } from './widgets.js';

/** In characters. E-mail may break a longer link. */
const LONGEST_MESSAGE = 1000;

interface Opened {
  readonly homework: Homework;
  readonly id: string;
  readonly code: string;
  readonly count: number;
}

/** A pupil at work on the homework. */
interface Work {
  readonly opened: Opened;
  readonly profile: Profile;
  readonly mine: OwnHomework;
}

/** A hand-in as it is sent. */
interface Message {
  readonly text: string;
  readonly isLong: boolean;
  readonly data: ShareData;
}

export class HomeworkPage implements Page {
  lang?: string;

  readonly #text: string;
  readonly #opened = new Latest<Opened>();
  readonly #handIn = new Latest<string>();
  /** The id of the pupil who is doing it, or `''` while the page asks who that is. */
  #pupil?: string;
  #hasJustBegun = false;
  #work?: Work;
  /** When the finished attempt on show was started. There is none while one is under way. */
  #finished?: string;
  /** The drill that was last looked at. */
  #drill?: SuanPanDrill;
  /** The hand-in that was last written, or is being written. */
  #written?: { readonly attempt: string; readonly name: string; readonly code: string | Promise<string> };

  constructor(text: string) {
    this.#text = text;
  }

  render(view: SchoolView): unknown {
    const { school, words, update } = view;
    const opened = this.#opened.get(this.#text, () => this.#open(), update);
    if (!opened) return nothing;
    if (opened instanceof AbacusError)
      return html`<div class="narrow">
        ${title(words.word('homework'))}${notice(wordTrouble(view, opened))}${link('', words.word('home'))}
      </div>`;

    this.#pupil ??= view.isPupilUnknown ? '' : view.profile.id;
    const profile = school.family.profiles.find(({ id }) => id === this.#pupil);
    const mine = profile?.homework.find(({ id }) => id === opened.id);
    this.#work = profile && mine && { opened, profile, mine };
    if (this.#work) return this.#renderDrill(view, this.#work);
    // Only a choice that is made in this tab ends the question.
    this.#pupil = '';
    return this.#renderCover(view, opened);
  }

  /** The name is in the header, which leaves the rest of a small screen to the beads. */
  renderHeader(view: SchoolView): unknown {
    const work = this.#work;
    if (!work) return undefined;
    const { words, tell } = view;
    const someoneElse = (): void => {
      this.#pupil = '';
      tell();
    };
    return html`<a class="home" href="#" aria-label=${words.say('home')}>${icon('home')}</a>
      <b class="pupil">${own(work.profile.name)}</b>
      ${button({ label: words.word('notMe'), look: 'link', onClick: someoneElse })}
      ${this.#finished ? nothing : this.#renderEarlier(view, work)}`;
  }

  async #open(): Promise<Opened> {
    const homework = await readHomework(this.#text);
    this.lang = homework.lang;
    return { ...(await weekOf(homework, () => '')), homework, count: problemsOf(homework).length };
  }

  #renderCover(view: SchoolView, { homework, id, code, count }: Opened): TemplateResult {
    const { words, lang, update } = view;
    const heading = headingOf(homework, lang);
    const begin = (pupil: string): void => {
      this.#pupil = pupil;
      this.#hasJustBegun = true;
      changeFamily(view, (family) => withOwnHomework(family, pupil, { id, code, heading }));
      update();
    };
    return html`<div class="narrow">
      <section class="card cover">
        <p>${withLang(words.word('homework'))}</p>
        <h1 tabindex="-1">${own(heading)}</h1>
        <p>${withLang(drillMessages.in(lang).word('problemCount', { count: words.number(`${count}`) }))}</p>
      </section>
      <h2>${withLang(words.word('whoIsThis'))}</h2>
      ${pupilChooser(view, begin)}
    </div>`;
  }

  #renderDrill(view: SchoolView, work: Work): TemplateResult {
    const { opened, profile } = work;
    // This runs at each render. The drill has all its properties only once the template is done.
    const lookSoon = (drill?: Element): void =>
      drill && queueMicrotask(() => this.#lookAt(drill as SuanPanDrill, view, work));
    const handleComplete = ({ target, detail }: CustomEvent<DrillOutcome>): void => {
      void this.#keepHandIn(detail, (target as SuanPanDrill).recordings, view, work);
      view.update();
    };
    const drill = html`<suan-pan-drill
      fit="contain"
      storage-key=${view.keyOf(profile.id, opened.id)}
      ${withProperties(drillOf(opened.homework, view))}
      ${ref(lookSoon)}
      @drill-complete=${handleComplete}
      @click=${view.update}
    >
      <div slot="hand-in" class="hand-in">${this.#renderFinished(view, work)}</div>
    </suan-pan-drill>`;
    return html`<div class="spoken">
        <h1 tabindex="-1">${own(headingOf(opened.homework, view.lang))}, ${own(profile.name)}</h1>
      </div>
      <div class="lesson-box ${isTyped(opened.homework) ? 'typed' : ''}">${keyed(profile.id, drill)}</div>`;
  }

  /** The buttons come with the score, though the hand-in takes a moment to write. */
  #renderFinished(view: SchoolView, work: Work): unknown {
    const { profile, mine } = work;
    const written = this.#written;
    if (written?.attempt === `${profile.id} ${this.#finished}` && written.name === profile.name)
      return sending(view, written.code, mine.heading, profile.name);
    return this.#finished === mine.handIn?.startedAt ? this.#renderSending(view, work) : nothing;
  }

  /** A pupil who starts again before sending can still send the attempt that they finished. */
  #renderEarlier(view: SchoolView, work: Work): unknown {
    const { handIn } = work.mine;
    if (!handIn) return nothing;
    const label = view.words.word('lastResult');
    return html`<button type="button" class="earlier" popovertarget="earlier">${withLang(label)}</button>
      <div id="earlier" popover>
        <p>${withLang(label)}</p>
        <h2>${withLang(scoreOf(handIn, view))}</h2>
        <div class="hand-in">${this.#renderSending(view, work)}</div>
      </div>`;
  }

  #renderSending(view: SchoolView, { profile: { name }, mine: { heading, handIn } }: Work): unknown {
    if (!handIn) return nothing;
    const code = this.#handIn.get(`${name} ${handIn.code}`, () => underName(name, handIn.code), view.update);
    if (code instanceof AbacusError) return notice(wordTrouble(view, code));
    return code ? sending(view, code, heading, name) : nothing;
  }

  #lookAt(drill: SuanPanDrill, view: SchoolView, work: Work): void {
    const outcome = drill.history.at(-1);
    const isOnShow = JSON.stringify(outcome?.results) === JSON.stringify(drill.results);
    const isJustOpened = drill !== this.#drill;
    this.#drill = drill;
    // A screen reader says nothing when the focus goes from the name's box to a heading.
    if (this.#hasJustBegun) drill.focus();
    this.#hasJustBegun = false;
    // The page may have been closed at the last answer, or the time may have run out since.
    if (outcome && isJustOpened) void this.#keepHandIn(outcome, isOnShow ? drill.recordings : {}, view, work);
    const finished = isOnShow ? outcome?.startedAt : undefined;
    if (finished === this.#finished) return;
    this.#finished = finished;
    view.update();
  }

  async #keepHandIn(
    outcome: DrillOutcome,
    recordings: SuanPanDrill['recordings'],
    view: SchoolView,
    { opened: { homework }, profile, mine }: Work,
  ): Promise<void> {
    const { startedAt, correct, total } = outcome;
    const attempt = `${profile.id} ${startedAt}`;
    if (startedAt === mine.handIn?.startedAt || attempt === this.#written?.attempt) return;
    const { name, sender } = profile;
    const writing = writeHandIn({ homework, pupil: name, sender, recordings }, outcome);
    this.#written = { attempt, name, code: writing };
    const code = await writing;
    if (this.#written.code === writing) this.#written = { attempt, name, code };
    let isNew = false;
    changeFamily(view, (family) => {
      // Another tab may have kept it meanwhile.
      const latest = family.profiles
        .find(({ id }) => id === profile.id)
        ?.homework.find(({ id }) => id === mine.id);
      isNew = latest !== undefined && latest.handIn?.startedAt !== startedAt;
      return isNew
        ? withOwnHomework(family, profile.id, { ...mine, handIn: { code, startedAt, correct, total } })
        : family;
    });
    if (isNew) view.fire('school-hand-in', { link: linkTo(code, view.address) });
  }
}

/** A hand-in's code, with the pupil's name as it is spelt now. */
async function underName(pupil: string, code: string): Promise<string> {
  const [handIn] = (await readFullHandIns(code)).handIns;
  if (!handIn) throw new CodeError('damaged');
  if (handIn.pupil === pupil) return code;
  return writeHandIn({ ...handIn, pupil }, { ...handIn, heading: '', seed: '' });
}

/** The page cannot know that a hand-in has arrived, so nothing here says so. */
function sending(
  view: SchoolView,
  code: string | Promise<string>,
  heading: string,
  name: string,
): TemplateResult {
  const { words, address, tell } = view;
  const messageOf = (written: string): Message => {
    const url = linkTo(written, address);
    const text = `${heading} · ${name}\n${url}`;
    const isLong = url.length > LONGEST_MESSAGE;
    const file = new File([text], 'abacus.txt', { type: 'text/plain' });
    return { text, isLong, data: isLong ? { files: [file] } : { text } };
  };
  // Some browsers copy and share only during the tap itself, so it waits only if it must.
  const withMessage = (act: (message: Message) => unknown) => (): unknown =>
    typeof code === 'string' ? act(messageOf(code)) : code.then(messageOf).then(act);
  const share = async ({ data }: Message): Promise<void> => {
    try {
      await navigator.share(data);
    } catch (error) {
      // The pupil closed the sheet, or tapped again while it was opening.
      const isHarmless = ['AbortError', 'InvalidStateError'].includes((error as Error).name);
      if (!isHarmless) tell(words.word('cannotShare'));
    }
  };
  const asText: Button = {
    label: words.word('copy'),
    icon: 'copy',
    onClick: withMessage(({ text }) => copy(view, text, words.word('handInCopied'))),
  };
  const asFile: Button = {
    label: words.word('saveFile'),
    icon: 'save',
    onClick: withMessage(({ text }) => {
      saveFile(`${heading} ${name}`, 'txt', text);
      tell(words.word('handInSaved'));
    }),
  };
  const { isLong, data } = messageOf(typeof code === 'string' ? code : '');
  const ways = isLong ? [asFile, asText] : [asText, asFile];
  const canShare = 'share' in navigator && (navigator.canShare?.(data) ?? !isLong);
  const [first, ...others] = canShare
    ? [{ label: words.word('send'), onClick: withMessage(share) }, ...ways]
    : ways;
  return html`${button({ ...(first as Button), look: 'primary' })}${others.map(button)}
    <p>${withLang(words.word('teacherAlone'))}</p>`;
}
