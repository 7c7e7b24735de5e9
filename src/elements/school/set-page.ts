// A teacher sets a homework, or a pupil a drill: the form, the problems that it gives, and the ways to use them.
import { html, nothing, type TemplateResult } from 'lit';
import { weekOf } from '../../homework/files.js';
import { problemsOf, settled, type Homework } from '../../homework/homework.js';
import { parseProblems } from '../../lists/parse-problems.js';
import { wordDoubt, wordMistakes } from '../../locales/lists.js';
import type { Wording } from '../../locales/translator.js';
import { AbacusError, catchRefusal } from '../../model/error.js';
import { rowsOf, type Problem } from '../../problems/problem.js';
import { randomSeed } from '../../problems/random.js';
import { withWeek, type Week } from '../../sessions/school/register.js';
import { button } from '../lesson/button.js';
import { saveFile } from '../lesson/files.js';
import { numeric, withLang } from '../lesson/text.js';
import { columnSum, writeAnswer, writeLine } from '../lesson/written.js';
import { draftForm } from './draft-form.js';
import { homeworkOf, newDraft, type Draft } from './draft.js';
import { Latest } from './latest.js';
import { LONGEST_FOR_QR, qrCode } from './qr-code.js';
import { isReachable, linkTo } from './route.js';
import { copy, pageFor } from './sharing.js';
import { headingOf, markupOf } from './tags.js';
import type { Page, SchoolView } from './view.js';
import { link, notice, title } from './widgets.js';

/** What a draft comes to. With no homework, the `notices` say why. */
interface Result {
  readonly homework?: Homework;
  readonly problems: readonly Problem[];
  readonly notices: readonly Wording[];
}

export class SetPage implements Page {
  readonly #isHomework: boolean;
  readonly #week = new Latest<Week>();
  #draft: Draft;
  #made?: { readonly draft: Draft; readonly lang: string; readonly result: Result };

  /** The draft is kept with this place in the browser's history, so Back and a reload both find it. */
  constructor(isHomework: boolean, rules: string) {
    this.#isHomework = isHomework;
    const kept = (history.state as { suanPanDraft?: Draft } | null)?.suanPanDraft;
    this.#draft = { ...newDraft(rules.replaceAll(',', ' ') || undefined), ...kept };
  }

  render(view: SchoolView): unknown {
    const { words, lang, update } = view;
    const [draft, isHomework] = [this.#draft, this.#isHomework];
    if (this.#made?.draft !== draft || this.#made.lang !== lang)
      this.#made = { draft, lang, result: resultOf(draft, view) };
    const { homework, problems, notices } = this.#made.result;
    const week =
      homework &&
      this.#week.get(
        JSON.stringify(homework),
        () => weekOf(homework, (each) => headingOf(each, lang)),
        update,
      );
    const ready = week instanceof AbacusError ? undefined : week;
    const edit = (change: Partial<Draft>): void => {
      this.#draft = { ...this.#draft, ...change };
      update();
    };
    // Safari refuses a page that writes its history at every key.
    const keep = (): void => history.replaceState({ ...history.state, suanPanDraft: this.#draft }, '');
    const form = draftForm({ view, draft, isHomework, edit });
    const problemsWithIt = html`<div role="status">
      ${notices.map((line) => html`<p class="problem">${withLang(line)}</p>`)}
    </div>`;

    if (!isHomework)
      return html`<div class="narrow" @change=${keep}>
        ${title(words.word('drills'))} ${form} ${problemsWithIt}
        ${button({ label: words.word('goOn'), icon: 'play', look: 'primary', isIdle: !ready, onClick: () => view.go(`drill/${ready?.code}`) })}
      </div>`;
    const shuffle = button({
      label: words.word('otherNumbers'),
      icon: 'reset',
      look: 'link',
      onClick: () => edit({ seed: randomSeed() }),
    });
    return html`<div class="columns" @change=${keep} @click=${keep}>
      <div>${title(words.word('setHomework'))}${form}</div>
      <div>
        <section class="card">
          <div class="row spread">
            <h2>${withLang(words.word('preview'))}</h2>
            ${draft.what === 'list' ? nothing : shuffle}
          </div>
          ${problemsWithIt} ${preview(view, problems)}
        </section>
        ${homework ? sharing(view, homework, ready) : nothing}
      </div>
    </div>`;
  }
}

function resultOf(draft: Draft, { words, lang }: SchoolView): Result {
  const { what, list, decimalComma, roundTo, negative } = draft;
  const reading =
    what === 'list' ? parseProblems(list, 'decimal', { decimalComma, roundTo, negative }) : undefined;
  const notices = reading
    ? [...(decimalComma ? [] : wordDoubt(list, lang)), ...wordMistakes(reading.mistakes, lang)]
    : [];
  if (reading?.problems.length === 0) return { problems: [], notices };
  const homework = catchRefusal(() => settled(homeworkOf(draft)));
  if (homework instanceof AbacusError)
    return {
      problems: [],
      notices: [...notices, words.word('cannotMake'), { text: homework.message, lang: 'en' }],
    };
  return { homework, problems: problemsOf(homework), notices };
}

function preview({ words, lang, frame }: SchoolView, problems: readonly Problem[]): unknown {
  const notation = { base: 'decimal', frame, lang } as const;
  if (problems.length === 0) return nothing;
  const item = (problem: Problem): TemplateResult =>
    html`<li class=${rowsOf(problem, 'decimal') ? '' : 'line'}>
      ${rowsOf(problem, 'decimal') ? columnSum(problem, notation) : numeric(writeLine(problem, notation))}
      <b><span class="spoken">=</span>${numeric(writeAnswer(problem, notation))}</b>
    </li>`;
  return html`<ol class="preview" tabindex="0" aria-label=${words.say('preview')}>
    ${problems.map(item)}
  </ol>`;
}

/** The buttons stay in place while a new code is being packed. */
function sharing(view: SchoolView, homework: Homework, week: Week | undefined): TemplateResult {
  const { words, lang, address, change, tell } = view;
  const code = week?.code ?? '';
  const url = linkTo(code, address);
  const [hasLink, isOpenToAll] = [url !== code, isReachable(address)];
  // A class can then be seen not to have done it.
  const record = (): void =>
    change((school) =>
      school.register && week ? { ...school, register: withWeek(school.register, week) } : school,
    );
  const saveAsPage = async (): Promise<void> => {
    const page = await pageFor(code, homework.lang ?? lang);
    if (!page) return tell(words.word('cannotMakePage'));
    record();
    saveFile(headingOf(homework, lang), 'html', page);
  };
  const copyLink = (): void => {
    record();
    copy(view, url, words.word('linkCopied'));
  };
  const isIdle = !week;
  return html`${notice(!isOpenToAll && words.word('noAddress'))}
    <div class="sharing">
      ${!hasLink ? nothing : code.length > LONGEST_FOR_QR ? html`<p>${withLang(words.word('tooLongForQr'))}</p>` : html`<div class="qr-box">${week && qrCode(url, words.word('qrCode'))}</div>`}
      <div class="buttons">
        ${isOpenToAll ? nothing : button({ label: words.word('saveAsPage'), icon: 'save', look: 'primary', isIdle, onClick: saveAsPage })}
        ${hasLink ? button({ label: words.word('copyLink'), icon: 'copy', look: isOpenToAll ? 'primary' : 'plain', isIdle, onClick: copyLink }) : nothing}
        ${link(`print/${code}`, words.word('print'))} ${link(`project/${code}`, words.word('project'))}
        ${link(`try/${code}`, words.word('tryIt'))}
        ${button({ label: words.word('copyTag'), onClick: () => copy(view, markupOf(homework), words.word('tagCopied')) })}
      </div>
    </div>`;
}
