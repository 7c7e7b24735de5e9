// An open unit from top to bottom: the question, the beads or the dots, and the sentence.
import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { keyed } from 'lit/directives/keyed.js';
import { proportionsOf } from '../../geometry/proportions.js';
import { isLong } from '../../sessions/course/path.js';
import type { Visit } from '../../sessions/course/session.js';
import { celebration } from '../lesson/celebration.js';
import { icon } from '../lesson/icons.js';
import { rod } from '../lesson/progress-rod.js';
import { withLang } from '../lesson/text.js';
import { againButton, helpButton, keys, mainButton, topBar } from './controls.js';
import { hand, pointingHand } from './hand.js';
import { isCheckDue, type Picture } from './picture.js';
import { asked, written } from './question.js';
import type { CourseView } from './view.js';
import { wordCard, wordSentence } from './wording.js';

export function openUnit(view: CourseView, visit: Visit, picture: Picture, abacus: Element): TemplateResult {
  const { task, shows, isAnswered } = picture;
  const isRight = isAnswered && visit.screen.kind !== 'slide';
  const hasKeys = task !== undefined && !task.work;
  const classes = { [visit.phase]: true, long: isLong(visit.unit), beside: hasKeys && shows !== 'dots' };
  // An example is said once, however many slides it takes. A row that is flashed twice is said twice.
  const turn = task ? `${view.session.turn} ${task.showing?.index}` : '';
  return html`<div class="unit ${classMap(classes)}">
    ${topBar(view, visit)}
    <div class="question" data-say=${isRight ? 'result' : 'problem'} data-turn=${turn}>
      ${asked(view, visit.unit, picture)}
    </div>
    <div class="help">${helpButton(view, visit)}</div>
    <div class="stage">
      ${board(view, picture, abacus)} ${inPlaceOfBeads(view, picture)}
      ${isRight ? celebration(shows === 'star') : nothing}
    </div>
    ${againButton(view, picture)} ${hasKeys ? keys(view, visit, task) : nothing}
    ${foot(view, visit, picture, isRight)}
  </div>`;
}

function board({ notation, dispatch }: CourseView, picture: Picture, abacus: Element): TemplateResult {
  const { task, beads, move, shows, hasMoved } = picture;
  const { height } = proportionsOf(notation.frame);
  // A column tells a screen reader its digit, which is the answer where the beads are to be read.
  const isOutOfReach = shows !== 'beads' || (task !== undefined && !task.work);
  // A child who is watching touches the bead that the hand is on, and expects it to move.
  const makeMove = (): unknown => move && hasMoved === false && dispatch({ type: 'next' });
  return html`<div
    class="board ${shows === 'beads' ? '' : 'away'}"
    .style=${`--_across: ${beads.length + 1}; --_height: ${height}`}
    ?inert=${isOutOfReach}
    @click=${makeMove}
  >
    ${abacus}${move ? hand(move, notation, hasMoved) : nothing}
  </div>`;
}

function inPlaceOfBeads(view: CourseView, picture: Picture): unknown {
  switch (picture.shows) {
    case 'beads':
      return nothing;
    case 'dots':
      return pairDots(view, picture);
    case 'nothing':
      return curtain(view, picture);
    case 'star':
      return html`<div class="prize">${icon('star')}</div>`;
  }
}

/** The rod counts the rows, so that two equal ones do not pass for one. */
function curtain({ notation }: CourseView, { task, row }: Picture): TemplateResult {
  const index = task?.showing?.index;
  const rows = task?.question.numbers.length ?? 0;
  const flashed = row && html`${written(row, notation)}${rod((index ?? 0) + 1, rows)}`;
  return html`<div class="curtain" aria-hidden="true">
    ${index === -1 ? icon('eye') : keyed(index, flashed)}
  </div>`;
}

/** The known part is dots. The rest is rings to count, but only with help. */
function pairDots({ words }: CourseView, { question, isHelped, isAnswered }: Picture): TemplateResult {
  const [whole = 0, part = 0] = question?.numbers ?? [];
  const [full, empty] = [-part, whole + part];
  const dots = (length: number, kind: string): TemplateResult[] =>
    Array.from({ length }, () => html`<i class=${kind}></i>`);
  // With no rings, the dots tell no more than the question does.
  if (isAnswered || !isHelped)
    return html`<div class="dots" aria-hidden="true">
      ${dots(full, 'known')}${dots(isAnswered ? empty : 0, 'found')}
    </div>`;
  const name = words.word('dots', { full, empty });
  return html`<div class="dots" role="img" lang=${name.lang} aria-label=${name.text}>
    ${dots(full, 'known')}${dots(empty, 'ring')}
  </div>`;
}

function foot(view: CourseView, visit: Visit, picture: Picture, isRight: boolean): TemplateResult {
  const { session, notation, refusal, repeatAloud } = view;
  const { task, sentences, beads, move, hasMoved } = picture;
  const isButtonDue = task ? isCheckDue(picture) : !move || hasMoved;
  // The card gives a complement's move by its worth, and the hand shows the rest to those who can see it.
  const isStrokeUnsaid = move && !sentences.some(({ kind }) => kind === 'stroke');
  const stroke = isStrokeUnsaid ? wordSentence({ kind: 'stroke', move }, beads.length, notation) : undefined;
  return html`<div class="foot ${isButtonDue ? 'due' : ''}">
    <div
      part="card"
      class="card ${isRight ? 'right' : ''}"
      data-say="advice"
      data-turn=${session.turn}
      data-repeats
      @click=${repeatAloud}
    >
      ${task?.outcome ? icon('star') : nothing}
      <p>${wordCard(picture, notation, refusal).map((sentence) => html`${withLang(sentence)} `)}</p>
      ${stroke && html`<p class="spoken">${withLang(stroke)}</p>`}
    </div>
    ${mainButton(view, visit)} ${isCheckDue(picture) ? pointingHand() : nothing}
  </div>`;
}
