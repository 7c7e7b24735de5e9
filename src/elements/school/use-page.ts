// A homework's problems with nothing to hand in: on paper, on a projector, on trial, or as a pupil's own drill.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { ref } from 'lit/directives/ref.js';
import { weekOf } from '../../homework/files.js';
import { readHomework, type Homework } from '../../homework/homework.js';
import { AbacusError } from '../../model/error.js';
import type { Week } from '../../sessions/school/register.js';
import { button } from '../lesson/button.js';
import { recordWeek } from './intake.js';
import { Latest } from './latest.js';
import { LONGEST_FOR_QR, qrCode } from './qr-code.js';
import { linkTo } from './route.js';
import { drillOf, headingOf, isTyped } from './tags.js';
import type { Page, SchoolView } from './view.js';
import { link, notice, own, tick, title, withProperties, wordTrouble } from './widgets.js';

type Use = 'print' | 'project' | 'try' | 'drill';

interface Opened {
  readonly homework: Homework;
  readonly week: Week;
}

export class UsePage implements Page {
  readonly #use: Use;
  readonly #text: string;
  readonly #opened = new Latest<Opened>();
  #hasKey = true;
  #watching?: AbortController;

  constructor(use: Use, text: string) {
    this.#use = use;
    this.#text = text;
  }

  render(view: SchoolView): unknown {
    const { words, lang, profile, update } = view;
    const open = async (): Promise<Opened> => {
      const homework = await readHomework(this.#text);
      return { homework, week: await weekOf(homework, (each) => headingOf(each, lang)) };
    };
    const opened = this.#opened.get(this.#text, open, update);
    if (!opened) return nothing;
    if (opened instanceof AbacusError)
      return html`<div class="narrow">
        ${title(words.word('homework'))}${notice(wordTrouble(view, opened))}${link('', words.word('home'))}
      </div>`;
    const { homework } = opened;
    const bar = html`<div class="pupil-bar">
      <h1 tabindex="-1">${own(headingOf(homework, lang))}</h1>
      ${button({ label: words.word('back'), icon: 'back', look: 'link', onClick: () => history.back() })}
    </div>`;
    if (this.#use === 'print') return html`${bar}${this.#sheet(view, opened)}`;
    const ways = {
      project: { answerBy: 'class' },
      try: {},
      drill: { storageKey: view.keyOf(profile.id), seed: '' },
    };
    const properties = { ...drillOf(homework, view), ...ways[this.#use] };
    // The school knows whose turn it is, so an empty slot takes away the drill's own way to change that.
    const drill = html`<suan-pan-drill fit="contain" ${withProperties(properties)}
      ><div slot="hand-in"></div
    ></suan-pan-drill>`;
    return html`${bar}
      <div
        class="lesson-box ${this.#use !== 'project' && isTyped(homework) ? 'typed' : ''}"
        lang=${homework.lang ?? lang}
      >
        ${keyed(profile.id, drill)}
      </div>`;
  }

  /** The browser's own Print counts too, for as long as the sheet is on show. */
  #watchPrinting(sheet: Element, onPrint: () => void): void {
    this.#watching?.abort();
    const watching = (this.#watching = new AbortController());
    const { signal } = watching;
    addEventListener('beforeprint', () => sheet.isConnected && onPrint(), { signal });
    addEventListener('hashchange', () => watching.abort(), { signal });
  }

  #sheet(view: SchoolView, { homework, week }: Opened): TemplateResult {
    const { words, lang, address, update } = view;
    const { code } = week;
    const url = linkTo(code, address);
    const record = (): void => recordWeek(view, week);
    const printSheet = (): void => {
      record();
      print();
    };
    const setKey = (hasKey: boolean): void => {
      this.#hasKey = hasKey;
      update();
    };
    const properties = {
      ...drillOf(homework, view),
      heading: headingOf(homework, homework.lang ?? lang),
      answers: this.#hasKey ? 'page' : 'none',
    };
    return html`<div class="row screen-only">
        ${button({ label: words.word('print'), look: 'primary', onClick: printSheet })}
        ${tick(words.word('withKey'), this.#hasKey, setKey)}
      </div>
      <suan-pan-worksheet
        lang=${homework.lang ?? lang}
        ${withProperties(properties)}
        ${ref((sheet) => sheet && this.#watchPrinting(sheet, record))}
      >
        ${url !== code && code.length <= LONGEST_FOR_QR ? html`<div slot="corner">${qrCode(url, words.word('qrCode'))}</div>` : nothing}
      </suan-pan-worksheet>`;
  }
}
