// A teacher sets a homework, or a pupil a drill: the form, the problems that it gives, and the ways to use them.
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { weekOf } from '../../homework/files.js';
import type { Homework } from '../../homework/homework.js';
import type { Wording } from '../../locales/translator.js';
import { AbacusError } from '../../model/error.js';
import { randomSeed } from '../../problems/random.js';
import type { Week } from '../../sessions/school/register.js';
import { button } from '../lesson/button.js';
import { saveFile } from '../lesson/files.js';
import { withLang } from '../lesson/text.js';
import { draftForm } from './draft-form.js';
import { preview } from './draft-preview.js';
import { resultOf, type Result } from './draft-result.js';
import { newDraft, type Draft } from './draft.js';
import { recordWeek } from './intake.js';
import { Latest } from './latest.js';
import { LONGEST_FOR_QR, qrCode } from './qr-code.js';
import { isReachable, linkTo } from './route.js';
import { copy, pageFor } from './sharing.js';
import { headingOf, markupOf } from './tags.js';
import type { Page, SchoolView } from './view.js';
import { link, notice, title } from './widgets.js';

/** Milliseconds between two writes of the draft. Safari refuses a page that writes its history at every key. */
const KEEPING = 400;

export class SetPage implements Page {
  readonly #isHomework: boolean;
  readonly #href = location.href;
  readonly #week = new Latest<Week>();
  #draft: Draft;
  #made?: { readonly draft: Draft; readonly lang: string; readonly result: Result };
  #keepTimer?: ReturnType<typeof setTimeout>;

  /** The draft is kept with this place in the browser's history, so Back and a reload both find it. */
  constructor(isHomework: boolean, rules: string) {
    this.#isHomework = isHomework;
    const kept = (history.state as { suanPanDraft?: Draft } | null)?.suanPanDraft;
    this.#draft = { ...newDraft(rules.replace(/,|%2C/gi, ' ') || undefined), ...kept };
    this.#keep();
  }

  render(view: SchoolView): unknown {
    const { words, lang, frame, look } = view;
    const [draft, isHomework] = [this.#draft, this.#isHomework];
    const edit = (change: Partial<Draft>): void => {
      this.#draft = { ...this.#draft, ...change };
      this.#keepTimer ??= setTimeout(this.#keep, KEEPING);
      view.update();
    };
    const form = draftForm({ view, draft, isHomework, edit });
    const result = this.#resultIn(lang);
    const { homework } = result;
    const packed = homework && this.#pack(view, homework);
    const isTooLong = packed instanceof AbacusError;
    const week = isTooLong ? undefined : packed;
    const notices = html`<div role="status" class="stack">
      ${(isTooLong ? [words.word('cannotUseList')] : result.notices).map((line) => html`<p class="problem">${withLang(line)}</p>`)}
    </div>`;

    if (!isHomework) {
      const start = (): void => {
        this.#keep();
        view.go(`drill/${week?.code}`);
      };
      return html`<div class="narrow" @change=${this.#keep}>
        ${title(words.word('drills'))} ${form} ${notices}
        ${button({ label: words.word('goOn'), icon: 'play', look: 'primary', isIdle: !week, onClick: start })}
      </div>`;
    }
    const shuffle = button({
      label: words.word('otherNumbers'),
      icon: 'reset',
      look: 'link',
      onClick: () => edit({ seed: randomSeed() }),
    });
    return html`<div class="columns" @change=${this.#keep} @click=${this.#keep}>
      <div>${title(words.word('setHomework'))}${form}</div>
      <div>
        <section class="card">
          <div class="row spread">
            <h2>${withLang(words.word('preview'))}</h2>
            ${draft.what === 'list' ? nothing : shuffle}
          </div>
          ${notices} ${guard([result, frame, look], () => preview(view, result))}
        </section>
        ${homework && !isTooLong ? sharing(view, homework, week) : nothing}
      </div>
    </div>`;
  }

  #resultIn(lang: string): Result {
    const draft = this.#draft;
    if (this.#made?.draft !== draft || this.#made.lang !== lang)
      this.#made = { draft, lang, result: resultOf(draft, lang) };
    return this.#made.result;
  }

  #pack({ lang, update }: SchoolView, homework: Homework): Week | AbacusError | undefined {
    const pack = (): Promise<Week> => weekOf(homework, (each) => headingOf(each, lang));
    return this.#week.get(JSON.stringify([homework, lang]), pack, update);
  }

  readonly #keep = (): void => {
    clearTimeout(this.#keepTimer);
    this.#keepTimer = undefined;
    if (location.href === this.#href)
      history.replaceState({ ...history.state, suanPanDraft: this.#draft }, '');
  };
}

/** While a new code is being packed there is no `week`. The buttons then stay in place, and do nothing. */
function sharing(view: SchoolView, homework: Homework, week: Week | undefined): TemplateResult {
  const { words, lang, address, tell } = view;
  const [hasLink, isOpenToAll] = [linkTo('', address) !== '', isReachable(address)];
  const action = (act: (week: Week) => unknown): { isIdle: boolean; onClick: () => unknown } => ({
    isIdle: !week,
    onClick: () => week && act(week),
  });
  const saveAsPage = async (saved: Week): Promise<void> => {
    const page = await pageFor(saved.code, homework.lang ?? lang);
    if (!page) return tell(words.word('cannotMakePage'));
    saveFile(saved.heading, 'html', page);
    recordWeek(view, saved);
  };
  const copyFor = (copied: Week, text: string, done: Wording): void => {
    if (copy(view, text, done)) recordWeek(view, copied);
  };
  const save = button({
    label: words.word('saveAsPage'),
    icon: 'save',
    look: 'primary',
    ...action(saveAsPage),
  });
  const copyLink = button({
    label: words.word('copyLink'),
    icon: 'copy',
    look: isOpenToAll ? 'primary' : 'plain',
    ...action((each) => copyFor(each, linkTo(each.code, address), words.word('linkCopied'))),
  });
  const copyTag = button({
    label: words.word('copyTag'),
    look: 'link',
    ...action((each) => copyFor(each, markupOf(homework), words.word('tagCopied'))),
  });
  const use = (place: string, label: Wording): TemplateResult => link(week && `${place}/${week.code}`, label);
  return html`${notice(!isOpenToAll && words.word('noAddress'))}
    <div class="sharing">
      ${hasLink ? qrBox(view, week) : nothing}
      <div class="buttons">
        ${isOpenToAll ? nothing : save} ${hasLink ? copyLink : nothing} ${use('print', words.word('print'))}
        ${use('project', words.word('project'))} ${use('try', words.word('tryIt'))} ${copyTag}
      </div>
    </div>`;
}

function qrBox({ words, address }: SchoolView, week: Week | undefined): TemplateResult {
  const picture = (code: string): unknown =>
    code.length > LONGEST_FOR_QR
      ? html`<p class="quiet">${withLang(words.word('tooLongForQr'))}</p>`
      : qrCode(linkTo(code, address), words.word('qrCode'));
  return html`<div class="qr-box">${week ? picture(week.code) : nothing}</div>`;
}
