// A pupil does a homework, and sends the hand-in.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { weekOf } from '../../homework/files.js';
import { writeHandIn } from '../../homework/hand-in.js';
import { problemsOf, readHomework, type Homework } from '../../homework/homework.js';
import { drillMessages } from '../../locales/drill.js';
import { AbacusError } from '../../model/error.js';
import { profileOf, withOwnHomework, type OwnHomework } from '../../sessions/school/family.js';
import type { SuanPanDrill } from '../drill/suan-pan-drill.js';
import { button, type Button } from '../lesson/button.js';
import { saveFile } from '../lesson/files.js';
import { withLang } from '../lesson/text.js';
import { Latest } from './latest.js';
import { changeFamily, pupilChooser } from './pupils.js';
import { linkTo } from './route.js';
import { copy } from './sharing.js';
import { drillOf, headingOf } from './tags.js';
import type { Page, SchoolView } from './view.js';
import { link, notice, own, withProperties, wordTrouble } from './widgets.js';

/** In characters. E-mail may break a longer link. */
const LONGEST_MESSAGE = 1000;

interface Opened {
  readonly homework: Homework;
  readonly id: string;
  readonly code: string;
  readonly count: number;
}

export class HomeworkPage implements Page {
  lang?: string;

  readonly #text: string;
  readonly #opened = new Latest<Opened>();
  /** The pupil who is doing it in this tab. Another tab may give the turn to someone else meanwhile. */
  #pupil?: string;
  #isChoosing = false;
  /** The attempt whose hand-in is being written. */
  #writing?: string;

  constructor(text: string) {
    this.#text = text;
  }

  render(view: SchoolView): unknown {
    const { school, words, update } = view;
    const opened = this.#opened.get(this.#text, () => this.#open(), update);
    if (!opened) return nothing;
    if (opened instanceof AbacusError)
      return html`<div class="narrow">
        ${notice(wordTrouble(view, opened))}${link('', words.word('home'))}
      </div>`;

    const profile = school.family.profiles.find(({ id }) => id === (this.#pupil ?? view.profile.id));
    const mine = profile?.homework.find(({ id }) => id === opened.id);
    if (!profile || !mine || this.#isChoosing) return this.#cover(view, opened);
    this.#pupil = profile.id;
    const keep = (drill?: Element): void =>
      void (drill && this.#keepHandIn(view, opened, profile.id, drill as SuanPanDrill));
    const someoneElse = (): void => {
      this.#isChoosing = true;
      update();
    };
    return html`<div class="pupil-bar">
        <h1 tabindex="-1">${own(profile.name)}</h1>
        ${button({ label: words.word('notMe'), look: 'link', onClick: someoneElse })}
      </div>
      <div class="lesson-box">
        ${keyed(
          profile.id,
          html`<suan-pan-drill
            fit="contain"
            storage-key=${view.keyOf(profile.id, opened.id)}
            ${withProperties(drillOf(opened.homework, view))}
            ${ref(keep)}
            @drill-complete=${({ target }: Event) => keep(target as Element)}
          >
            <div slot="hand-in" class="hand-in">
              ${mine.handIn && !this.#writing ? sending(view, mine, profile.name) : nothing}
            </div>
          </suan-pan-drill>`,
        )}
      </div>`;
  }

  async #open(): Promise<Opened> {
    const homework = await readHomework(this.#text);
    this.lang = homework.lang;
    return { ...(await weekOf(homework, () => '')), homework, count: problemsOf(homework).length };
  }

  #cover(view: SchoolView, { homework, id, code, count }: Opened): TemplateResult {
    const { words, lang } = view;
    const heading = headingOf(homework, lang);
    const begin = (): void => {
      this.#isChoosing = false;
      changeFamily(view, (family) => {
        this.#pupil = profileOf(family).id;
        return withOwnHomework(family, this.#pupil, { id, code, heading });
      });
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

  /** It is called at every render, so a hand-in is written even if the page was closed at the last answer. */
  async #keepHandIn(
    view: SchoolView,
    { homework, id }: Opened,
    pupil: string,
    drill: SuanPanDrill,
  ): Promise<void> {
    // The drill has all its properties only once the template is done.
    await Promise.resolve();
    const outcome = drill.history.at(-1);
    const profile = view.school.family.profiles.find((each) => each.id === pupil);
    const mine = profile?.homework.find((each) => each.id === id);
    if (!outcome || !profile || !mine || [mine.handIn?.startedAt, this.#writing].includes(outcome.startedAt))
      return;
    const { startedAt, correct, total } = outcome;
    this.#writing = startedAt;
    view.update();
    const recordings = drill.problem ? {} : drill.recordings;
    const code = await writeHandIn(
      { homework, pupil: profile.name, sender: profile.sender, recordings },
      outcome,
    );
    this.#writing = undefined;
    changeFamily(view, (family) =>
      withOwnHomework(family, pupil, { ...mine, handIn: { code, startedAt, correct, total } }),
    );
    view.fire('school-hand-in', { link: linkTo(code, view.address) });
  }
}

/** The page cannot know that a hand-in has arrived, so nothing here says so. */
function sending(view: SchoolView, { heading, handIn }: OwnHomework, name: string): TemplateResult {
  const { words, address, tell } = view;
  const url = linkTo(handIn?.code ?? '', address);
  const text = `${heading} · ${name}\n${url}`;
  const isLong = url.length > LONGEST_MESSAGE;
  const file = new File([text], 'abacus.txt', { type: 'text/plain' });
  const data = isLong ? { files: [file] } : { text };
  const share = async (): Promise<void> => {
    try {
      await navigator.share(data);
    } catch (error) {
      if ((error as Error).name !== 'AbortError') tell(words.word('cannotShare'));
    }
  };
  const asText: Button = {
    label: words.word('copy'),
    icon: 'copy',
    onClick: () => copy(view, text, words.word('handInCopied')),
  };
  const asFile: Button = {
    label: words.word('saveFile'),
    icon: 'save',
    onClick: () => {
      saveFile(`${heading} ${name}`, 'txt', text);
      tell(words.word('handInSaved'));
    },
  };
  const ways = isLong ? [asFile, asText] : [asText, asFile];
  const [first, ...others] = navigator.canShare?.(data)
    ? [{ label: words.word('send'), onClick: share }, ...ways]
    : ways;
  return html`${button({ ...(first as Button), look: 'primary' })}${others.map(button)}
    <p>${withLang(words.word('teacherAlone'))}</p>`;
}
