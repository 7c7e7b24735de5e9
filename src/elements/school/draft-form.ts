// The choices of a homework or a drill, in a teacher's words.
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { LIMITS } from '../../homework/homework.js';
import { drillMessages } from '../../locales/drill.js';
import { sheetMessages } from '../../locales/sheets.js';
import type { Wording } from '../../locales/translator.js';
import { MAX_CHARACTERS } from '../../lists/limits.js';
import type { FrameType } from '../../model/frame-types.js';
import { GRADES } from '../../problems/grades.js';
import { numeric, withLang } from '../lesson/text.js';
import { titleOf } from '../lesson/titles.js';
import { howOf, type Draft } from './draft.js';
import { formulaOfRule } from './formula.js';
import { frameChoices, LANGUAGES } from './languages.js';
import { utf8OfFile } from './sharing.js';
import type { SchoolView } from './view.js';
import { amount, chips, choice, fileButton, tick, valueOf, wordTrouble } from './widgets.js';

export interface Form {
  readonly view: SchoolView;
  readonly draft: Draft;
  /** A pupil's own drill has no title, list or language. */
  readonly isHomework: boolean;
  edit(change: Partial<Draft>): void;
}

const upTo = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, index) => least + index);

export function draftForm(form: Form): TemplateResult {
  const { view, draft, isHomework, edit } = form;
  const { words, lang } = view;
  const sheets = sheetMessages.in(lang);
  const kinds: [Draft['what'], Wording][] = [
    ['sum', sheets.word('titleSum')],
    ['read', sheets.word('titleRead')],
    ['product', sheets.word('titleProduct')],
    ['quotient', sheets.word('titleQuotient')],
    ['grade', words.word('aGrade')],
    ['list', words.word('myOwnList')],
  ];
  const heading = html`<label class="field">
    ${withLang(words.word('heading'))}
    <input
      name="heading"
      dir="auto"
      maxlength=${LIMITS.text}
      .value=${live(draft.heading)}
      @input=${(event: Event) => edit({ heading: valueOf(event) })}
    />
  </label>`;
  return html`<div class="form">
    ${isHomework ? heading : nothing}
    ${chips('what', words.word('what'), isHomework ? kinds : kinds.slice(0, -1), draft.what, (what) => edit({ what }))}
    ${draft.what === 'grade' ? gradeChoice(form) : draft.what === 'list' ? listBox(form) : sizes(form)}
    ${draft.what === 'grade' ? nothing : manner(form)}
    <details>
      <summary>${withLang(words.word('more'))}</summary>
      ${more(form)}
    </details>
  </div>`;
}

function gradeChoice({ view: { words, lang }, draft, edit }: Form): TemplateResult {
  return choice(
    words.word('aGrade'),
    GRADES.map((grade) => [grade, titleOf({ grade }, lang).text] as const),
    draft.grade,
    (grade) => edit({ grade }),
  );
}

function listBox({ view, draft, edit }: Form): TemplateResult {
  const { words, tell } = view;
  const open = async (file: File): Promise<void> => {
    try {
      // A character takes up to four bytes.
      const list = await utf8OfFile(file, 4 * MAX_CHARACTERS);
      if (list === undefined) tell(words.word('notUtf8'));
      else edit({ list });
    } catch (error) {
      tell(wordTrouble(view, error));
    }
  };
  return html`<label class="field">
      ${withLang(words.word('pasteList'))}
      <textarea
        name="list"
        rows="7"
        dir="ltr"
        spellcheck="false"
        placeholder="36 + 75&#10;12 × 4"
        .value=${live(draft.list)}
        @input=${(event: Event) => edit({ list: valueOf(event) })}
      ></textarea>
    </label>
    <div class="row">
      ${fileButton(words.word('openFile'), ([file]) => file && void open(file))}
      ${tick(words.word('decimalComma'), draft.decimalComma, (decimalComma) => edit({ decimalComma }))}
    </div>`;
}

function sizes({ view, draft, edit }: Form): TemplateResult {
  const { words, lang } = view;
  const drill = drillMessages.in(lang);
  const families: [string, Wording][] = [
    ['earth heaven', words.word('rulesDirect')],
    ['five', drill.word('titleFive')],
    ['ten', drill.word('titleTen')],
    ['five ten mixed', words.word('rulesAll')],
  ];
  const rules = families.some(([each]) => each === draft.rules)
    ? families
    : [...families, [draft.rules, words.word('rulesHardest')] as const];
  const hasTwo = draft.what === 'product' || draft.what === 'quotient';
  const [first, second] =
    draft.what === 'product'
      ? (['digits', 'timesDigits'] as const)
      : (['answerDigits', 'divisorDigits'] as const);
  const formulas = draft.rules.split(' ').flatMap((rule) => formulaOfRule(rule, lang) ?? []);
  const ruleChoice = html`${chips('rules', words.word('rules'), rules, draft.rules, (chosen) => edit({ rules: chosen }))}
    <div class="row formulas">${formulas.map((formula) => html`<b>${numeric(formula)}</b>`)}</div>`;
  return html`${draft.what === 'sum' && !draft.negative ? ruleChoice : nothing}
    <div class="fields">
      ${amount(view, words.word('count'), [3, 5, 8, 10, 12, 15, 20, 30, 40, 50], draft.count, (count) => edit({ count }))}
      ${draft.what === 'sum' ? amount(view, words.word('rows'), [...upTo(2, 10), 12, 15, 20], draft.rows, (rows) => edit({ rows })) : nothing}
      ${amount(view, words.word(hasTwo ? first : 'digits'), upTo(1, 10), draft.digits, (digits) => edit({ digits }))}
      ${hasTwo ? amount(view, words.word(second), upTo(1, 6), draft.secondDigits, (secondDigits) => edit({ secondDigits })) : nothing}
    </div>`;
}

function manner({ view: { words, lang }, draft, edit }: Form): TemplateResult {
  const ways: [Draft['how'], Wording][] =
    draft.what === 'read'
      ? [
          ['beads', words.word('howShown')],
          ['flash', words.word('howFlash')],
        ]
      : [
          ['beads', words.word('howBeads')],
          ['keypad', words.word('howKeypad')],
          ['flash', words.word('howFlash')],
          ['speak', words.word('howSpeak')],
        ];
  const how = howOf(draft);
  const paces = [3000, 2000, 1500, 1000, 700, 500].map(
    (ms) => [`${ms}`, drillMessages.in(lang).say('pace', { seconds: words.number(`${ms / 1000}`) })] as const,
  );
  const pace = choice(drillMessages.in(lang).word('choosePace'), paces, `${draft.interval}`, (ms) =>
    edit({ interval: Number(ms) }),
  );
  return html`${chips('how', words.word('how'), ways, how, (chosen) => edit({ how: chosen }))}
  ${how === 'flash' || how === 'speak' ? pace : nothing}`;
}

function more({ view, draft, isHomework, edit }: Form): TemplateResult {
  const { words, lang } = view;
  const { what } = draft;
  const limits = [0, 2, 3, 5, 10, 15, 20, 30].map(
    (minutes) =>
      [`${minutes}`, minutes ? words.say('minutes', { count: minutes }) : words.say('none')] as const,
  );
  const roundings = [
    ['', words.say('none')] as const,
    ...upTo(0, 4).map((places) => [`${places}`, sheetMessages.in(lang).say('roundTo', { places })] as const),
  ];
  const pupilsOwn = ['', words.say('pupilsOwn')] as const;
  const frames = [pupilsOwn, ...frameChoices(view)];
  const fields = [
    what !== 'grade' &&
      choice(words.word('timeLimit'), limits, `${draft.minutes}`, (minutes) =>
        edit({ minutes: Number(minutes) }),
      ),
    what !== 'grade' &&
      what !== 'list' &&
      amount(view, words.word('decimals'), upTo(0, 4), draft.decimals, (decimals) => edit({ decimals })),
    ['product', 'quotient', 'list'].includes(what) &&
      choice(words.word('rounding'), roundings, `${draft.roundTo ?? ''}`, (places) =>
        edit({ roundTo: places ? Number(places) : undefined }),
      ),
    isHomework &&
      choice<FrameType | ''>(words.word('frame'), frames, draft.frame ?? '', (frame) =>
        edit({ frame: frame || undefined }),
      ),
    isHomework &&
      choice(words.word('language'), [pupilsOwn, ...LANGUAGES], draft.lang ?? '', (tag) =>
        edit({ lang: tag || undefined }),
      ),
  ];
  const negative = tick(words.word('negative'), draft.negative, (isOn) => edit({ negative: isOn }));
  return html`<div class="fields">${fields.map((field) => field || nothing)}</div>
    ${tick(words.word('isTest'), draft.test, (test) => edit({ test }))}
    ${what === 'sum' || what === 'list' ? negative : nothing}`;
}
