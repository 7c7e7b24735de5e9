// What is asked, as it is written above the beads.
import { html, nothing, type TemplateResult } from 'lit';
import type { Notation } from '../../explain/columns.js';
import { formulaOf } from '../../explain/formula.js';
import type { Unit } from '../../sessions/course/path.js';
import { pairOf, totalOf, type Question } from '../../sessions/course/questions.js';
import { heading, writeExpression } from '../lesson/heading.js';
import { numeric, withLang } from '../lesson/text.js';
import { answerBox } from './controls.js';
import type { Picture } from './picture.js';
import type { CourseView } from './view.js';
import { titleOf, wordBeads } from './wording.js';

/** Where nothing is asked, the unit's title stands in its place. */
export function asked(view: CourseView, unit: Unit, picture: Picture): TemplateResult {
  const { question } = picture;
  switch (question?.ask) {
    case undefined:
      return html`<h2>${withLang(titleOf(unit, view.notation))}</h2>`;
    case 'set':
      return numberToSet(question, picture, view);
    case 'sum':
      return sumToWork(question, picture, view.notation);
    case 'pair':
      return pairToFinish(question, picture, view);
    case 'read':
    case 'glance':
      return beadsToRead(question, picture, view);
    case 'flash':
      return rowsToAdd(question, picture, view);
  }
}

/** The dots are for a child who does not know the figures yet. Five stand together, as they do on the top bead. */
function numberToSet(
  { problem, numbers }: Question,
  { sentences, isAnswered }: Picture,
  { notation, words }: CourseView,
): TemplateResult {
  const length = totalOf(numbers);
  const counters = html`<div class="counters" aria-hidden="true">
    ${Array.from({ length: length < 10 ? length : 0 }, () => html`<i></i>`)}
  </div>`;
  const number = words.number(problem.text);
  // A bare number would be heard as more of the last answer.
  const task = isAnswered ? number : withLang(words.word('make', { number }));
  return html`<div data-unsaid>${heading({ expression: problem.text }, notation)}</div>
    ${counters}${sentences.some(({ kind }) => kind === 'make' || kind === 'shows') ? nothing : html`<p class="spoken">${task}</p>`}`;
}

function sumToWork(
  { problem, numbers }: Question,
  { hint, task, isAnswered, isHelped }: Picture,
  notation: Notation,
): TemplateResult {
  const step = hint?.kind === 'step' ? hint.step : undefined;
  // With only one digit to add or take away, a mark would tell nothing.
  const hasManyDigits = numbers.length > 2 || Math.abs(numbers[1] ?? 0) > 9;
  const sum = {
    expression: problem.text,
    marks: hasManyDigits ? step?.marks : undefined,
    answer: isAnswered ? problem.answer : undefined,
    answerLength: problem.answer.length,
  };
  // A pupil who got there by other moves is shown the rule that was wanted.
  const passedOver =
    task?.outcome === 'not-by-rule' ? task.work?.solution.steps.find(({ rule }) => pairOf(rule)) : undefined;
  const shown = isHelped && step && pairOf(step.rule) ? step : passedOver;
  const formula = shown && formulaOf(shown, notation.base, notation.lang);
  return html`${heading(sum, notation)}
    <p class="formula" data-unsaid>${formula ? numeric(formula) : nothing}</p>`;
}

/** Its signs would not make a sentence around a box, so a screen reader is given the words. */
function pairToFinish(question: Question, picture: Picture, view: CourseView): TemplateResult {
  const { notation, words } = view;
  const [whole = 0, part = 0] = question.numbers;
  const numbers = {
    part: words.number(`${-part}`),
    rest: words.number(question.problem.answer),
    whole: words.number(`${whole}`),
  };
  const sentence = words.word(picture.isAnswered ? 'pair' : 'askPair', numbers);
  const isOnCard = picture.sentences.some(({ kind }) => kind === 'pair' || kind === 'askPair');
  return html`<p class="line" data-unsaid>
      ${written(`${-part} +`, notation)}${answer(question, picture, view)}${written(`= ${whole}`, notation)}
    </p>
    ${isOnCard ? nothing : html`<p class="spoken">${withLang(sentence)}</p>`}`;
}

function beadsToRead(question: Question, picture: Picture, view: CourseView): TemplateResult {
  const { task, beads, shows, isAnswered } = picture;
  const columns = shows === 'beads' && !(task && isAnswered) ? wordBeads(beads, view.notation) : [];
  return html`<p class="line" data-unsaid>${answer(question, picture, view)}</p>
    ${columns.map((column) => html`<p class="spoken">${withLang(column)}</p>`)}
    ${spokenAnswer(question, picture, view)}`;
}

/** The whole sum is written only with help, or once it is answered. */
function rowsToAdd(question: Question, picture: Picture, view: CourseView): TemplateResult {
  const { row, task, shows, isHelped, isAnswered } = picture;
  const sum = !task?.showing && (isHelped || isAnswered) ? question.problem.text : undefined;
  const text = row ?? sum;
  const look = row ? 'flashing' : 'summed';
  // With the beads hidden, the row is flashed in their place.
  const place = row && shows === 'nothing' ? 'spoken' : '';
  return html`<p class="line ${look}">
      ${text && html`<span class=${place}>${written(text, view.notation)}</span>`}${sum && html`<b class="figures" data-unsaid>=</b>`}${answer(question, picture, view)}
    </p>
    ${spokenAnswer(question, picture, view)}`;
}

/** A box for the pupil, or on a slide, what goes in it. */
function answer({ problem }: Question, { task, isAnswered }: Picture, view: CourseView): TemplateResult {
  return task ? answerBox(view, task) : written(isAnswered ? problem.answer : '?', view.notation);
}

/** The announcer does not read what is in a box. */
function spokenAnswer({ problem }: Question, { task }: Picture, { words }: CourseView): unknown {
  return task?.outcome ? html`<p class="spoken">${words.number(problem.answer)}</p>` : nothing;
}

export function written(text: string, notation: Notation): TemplateResult {
  return html`<b class="figures">${numeric(writeExpression(text, notation))}</b>`;
}
