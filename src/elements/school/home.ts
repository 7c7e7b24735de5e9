// The first page, and the pages that hold one lesson each.
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { drillMessages } from '../../locales/drill.js';
import type { Wording } from '../../locales/translator.js';
import type { OwnHomework } from '../../sessions/school/family.js';
import { icon, type Icon } from '../lesson/icons.js';
import { withLang } from '../lesson/text.js';
import type { Page, SchoolView } from './view.js';
import { own, title } from './widgets.js';

export const homePage: Page = {
  render(view) {
    const { words, frame, look, profile } = view;
    const tile = (
      place: string,
      name: Icon,
      label: 'abacus' | 'learn' | 'practise' | 'drills' | 'setHomework' | 'myClass',
    ): TemplateResult =>
      html`<a class="tile" href="#${place}">
        ${icon(name)}<b>${withLang(words.word(label))}</b><span>${withLang(words.word(`${label}Is`))}</span>
      </a>`;
    return html`<div class="welcome">
      <div class="spoken">${title(words.word('name'))}</div>
      <suan-pan columns="7" show-value .frame=${frame} .look=${look}></suan-pan>
      <div>
        ${profile.homework.length > 0 ? homeworkList(view) : nothing}
        <div class="tiles">
          ${tile('learn', 'star', 'learn')} ${tile('practise', 'exercises', 'practise')}
          ${tile('drill', 'flag', 'drills')} ${tile('abacus', 'calculator', 'abacus')}
        </div>
        <h2>${withLang(words.word('forTeachers'))}</h2>
        <div class="tiles">${tile('set', 'list', 'setHomework')} ${tile('class', 'rules', 'myClass')}</div>
      </div>
    </div>`;
  },
};

export function scoreOf(
  { correct, total }: { correct: number; total: number },
  { words, lang }: SchoolView,
): Wording {
  return drillMessages
    .in(lang)
    .word('score', { correct: words.number(`${correct}`), total: words.number(`${total}`) });
}

function homeworkList(view: SchoolView): TemplateResult {
  const { words, profile } = view;
  const stateOf = ({ handIn }: OwnHomework): TemplateResult =>
    handIn
      ? html`<small>${withLang(scoreOf(handIn, view))}</small>`
      : html`<small class="to-do">${withLang(words.word('toDo'))}</small>`;
  return html`<section class="card">
    <h2>${withLang(words.word('myHomework'))}</h2>
    <ul class="lines short">
      ${profile.homework.map(
        (each) =>
          html`<li>
            <a href="#${each.code}">${own(each.heading)}${stateOf(each)}</a>
          </li>`,
      )}
    </ul>
  </section>`;
}

function lessonPage(
  name: 'abacus' | 'learn' | 'practise',
  lesson: (view: SchoolView, key: string) => TemplateResult,
): Page {
  return {
    render: (view) =>
      html`<div class="spoken">${title(view.words.word(name))}</div>
        <div class="lesson-box">${keyed(view.profile.id, lesson(view, view.keyOf(view.profile.id)))}</div>`,
  };
}

export const abacusPage = lessonPage(
  'abacus',
  ({ frame, look }) =>
    html`<suan-pan-trainer
      mode="calculator"
      controls="reset"
      fit="contain"
      .frame=${frame}
      .look=${look}
    ></suan-pan-trainer>`,
);

export const learnPage = lessonPage(
  'learn',
  ({ frame, look }, key) =>
    html`<suan-pan-course fit="contain" storage-key=${key} .frame=${frame} .look=${look}></suan-pan-course>`,
);

export const practisePage = lessonPage(
  'practise',
  ({ frame, look }, key) =>
    html`<suan-pan-trainer
      mode="exercise"
      controls="level reset hint solution check rules"
      fit="contain"
      storage-key=${key}
      .frame=${frame}
      .look=${look}
    ></suan-pan-trainer>`,
);
