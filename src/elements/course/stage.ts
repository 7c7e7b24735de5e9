// An open unit from top to bottom: the question, the beads or the dots, and the sentence.
import { html, nothing, type TemplateResult } from 'lit';
import { formulaOf } from '../../explain/formula.js';
import { proportionsOf } from '../../geometry/proportions.js';
import type { Wording } from '../../locales/translator.js';
import { pairOf, totalOf, type Question } from '../../sessions/course/questions.js';
import type { Visit } from '../../sessions/course/session.js';
import { celebration } from '../lesson/celebration.js';
import { heading, writeExpression } from '../lesson/heading.js';
import { icon } from '../lesson/icons.js';
import { numeric, withLang } from '../lesson/text.js';
import { againButton, answerBox, keys, mainButton, topBar } from './controls.js';
import { hand } from './hand.js';
import type { Picture } from './picture.js';
import type { CourseView } from './view.js';
import { titleOf, wordBeads, wordSentence } from './wording.js';

export function openUnit(
  view: CourseView,
  visit: Visit,
  picture: Picture,
  abacus: Element,
  refusal?: Wording,
): TemplateResult {
  const { session, notation } = view;
  const { task, sentences, beads, move, shows, isAnswered, hasMoved } = picture;
  const { height } = proportionsOf(notation.frame);
  const isRight = isAnswered && visit.screen.kind !== 'slide';
  const isCheckDue = sentences.some((each) => each.kind === 'remark' && each.remark === 'pressCheck');
  // The card gives a complement's move by its worth, and the hand shows the rest to those who can see it.
  const stroke =
    move && !sentences.some(({ kind }) => kind === 'stroke')
      ? wordSentence({ kind: 'stroke', move }, beads.length, notation)
      : undefined;
  return html`
    ${topBar(view, visit)}
    <div class="question" data-say=${isRight ? 'result' : 'problem'} data-turn=${turnOf(view, picture)}>
      ${asked(view, visit, picture)}
    </div>
    <div class="stage">
      <div class="board ${shows}" .style=${`--_across: ${beads.length + 1}; --_height: ${height}`}>
        ${abacus}${move ? hand(move, notation, hasMoved) : nothing}
      </div>
      ${shows === 'dots' ? pairDots(view, picture) : nothing}
      ${shows === 'star' ? html`<div class="prize">${icon('star')}</div>` : nothing}
      <div class="again">${task ? againButton(view, task) : nothing}</div>
      ${isRight ? celebration(shows === 'star') : nothing}
    </div>
    ${task && !task.work ? keys(view, visit, task) : nothing}
    <div class="foot ${isCheckDue ? 'due' : ''}">
      <div part="card" class="card ${isRight ? 'right' : ''}" data-say="advice" data-turn=${session.turn}>
        <p>
          ${refusal ? withLang(refusal) : sentences.map((each) => html`${withLang(wordSentence(each, beads.length, notation))} `)}
        </p>
        ${stroke && html`<p class="spoken">${withLang(stroke)}</p>`}
      </div>
      ${mainButton(view, visit)}
    </div>
  `;
}

/** An example is said once, however many slides it takes. A row that is flashed twice is said twice. */
function turnOf({ session }: CourseView, { task }: Picture): string {
  return task ? `${session.turn} ${task.showing?.index}` : '';
}

function asked(view: CourseView, { unit }: Visit, picture: Picture): unknown {
  const { notation, words } = view;
  const { question, task, hint, isAnswered, isHelped, beads, shows } = picture;
  if (!question) return html`<h2>${withLang(titleOf(unit, notation))}</h2>`;
  const { ask, numbers, problem } = question;
  const write = (text: string): TemplateResult =>
    html`<b class="expression">${numeric(writeExpression(text, notation))}</b>`;
  const answer = task ? answerBox(view, task) : write(isAnswered ? problem.answer : '?');
  const total = totalOf(numbers);

  if (ask === 'set')
    return html`${heading({ expression: problem.text }, notation)}${total < 10 ? counters(total) : nothing}`;
  if (ask === 'pair')
    return html`<p class="line">
      ${write(`${-(numbers[1] as number)} +`)}${answer}<span class="spoken">${task ? '?' : ''}</span
      >${write(`= ${numbers[0]}`)}
    </p>`;
  if (ask === 'sum') {
    const marks =
      numbers.length > 2 || Math.abs(numbers[1] ?? 0) > 9
        ? hint?.kind === 'step'
          ? hint.step.marks
          : []
        : [];
    const formula =
      isHelped &&
      hint?.kind === 'step' &&
      pairOf(hint.step.rule) &&
      formulaOf(hint.step, notation.base, notation.lang);
    return html`${heading({ expression: problem.text, marks, answer: isAnswered ? problem.answer : undefined, answerLength: problem.answer.length }, notation)}
    ${formula ? html`<p class="formula" data-unsaid>${numeric(formula)}</p>` : nothing}`;
  }
  const row = ask === 'flash' && task?.showing ? flashedRow(question, task.showing.index) : undefined;
  const sum =
    ask === 'flash' && !task?.showing && (isHelped || isAnswered) ? write(`${problem.text} =`) : nothing;
  const described =
    ask !== 'flash' && shows === 'beads' && !(task && isAnswered) ? wordBeads(beads, notation) : [];
  return html`
    <p class="line ${row === undefined ? '' : 'flashing'}">${row ? write(row) : sum}${answer}</p>
    ${described.map((line) => html`<p class="spoken">${withLang(line)}</p>`)}
    ${task && isAnswered ? html`<p class="spoken">${words.number(problem.answer)}</p>` : nothing}
  `;
}

export function flashedRow({ numbers }: Question, index: number): string {
  const row = numbers[index];
  if (row === undefined) return '';
  return index > 0 && row > 0 ? `+${row}` : `${row}`;
}

/** For a child who does not know the figures yet. Five stand together, as they do on the top bead. */
function counters(count: number): TemplateResult {
  return html`<div class="counters" aria-hidden="true">
    ${Array.from({ length: count }, () => html`<i></i>`)}
  </div>`;
}

/** The known part is dots. The rest is rings to count, but only with help. */
function pairDots({ words }: CourseView, { question, isHelped, isAnswered }: Picture): TemplateResult {
  const [whole = 0, part = 0] = question?.numbers ?? [];
  const [full, empty] = [-part, whole + part];
  const rest = isAnswered ? 'found' : isHelped ? 'ring' : undefined;
  const kinds = [...Array<string>(full).fill('known'), ...(rest ? Array<string>(empty).fill(rest) : [])];
  const name = words.word('dots', { full, empty: rest ? empty : 0 });
  return html`<div class="dots" role="img" lang=${name.lang} aria-label=${name.text}>
    ${kinds.map((kind) => html`<i class=${kind}></i>`)}
  </div>`;
}
