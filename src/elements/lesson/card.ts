import { html, nothing, type TemplateResult } from 'lit';
import { beadsBefore } from '../../arithmetic/align.js';
import { familyOf } from '../../arithmetic/rhymes.js';
import type { Solution } from '../../arithmetic/solve.js';
import type { Step } from '../../arithmetic/step.js';
import { abacusWords } from '../../locales/abacus.js';
import { lessonWords } from '../../locales/lesson.js';
import { pinyinOf, rhymeIn } from '../../locales/rhyme.js';
import { ruleWords } from '../../locales/rules.js';
import { digitsIn, format, fromUnits } from '../../model/exact.js';
import type { Move } from '../../model/move.js';
import { SUSPENDED } from '../../model/rack.js';
import { unitsOf } from '../../model/value.js';
import type { LessonElement } from './lesson-element.js';
import type { Player } from './player.js';

/** What a player is about to do, or at the end, what it found. */
export function narration(host: LessonElement, { current, solution }: Player): unknown {
  return current ? explanation(host, current) : solution && conclusion(host, solution);
}

/** A step, whose columns are those of the host's abacus: what it is for, its rhyme, why, and which fingers. */
export function explanation(host: LessonElement, step: Step): TemplateResult {
  const { language, base } = host;
  const { rule, rhyme, cause } = step;
  const { tasks, rules, causes } = ruleWords[language];
  const terms = step.terms.map((term) => digitsIn(term, base)) as [string, string, string, string];
  return html`
    <p class="task">${tasks[step.task](step.note)}</p>
    ${
      rhyme &&
      html`<p class="rhyme">
        <b lang=${language === 'en' ? 'zh-Hans' : language}>${rhymeIn(language, rhyme)}</b>
        <span lang="zh-Latn-pinyin">${pinyinOf(rhyme)}</span>
      </p>`
    }
    <p>${cause && causes[cause]}${rules[familyOf(rule)]?.(...terms)}</p>
    ${rule === 'clear' ? nothing : strokes(host, step.moves)}
  `;
}

export function strokes(host: LessonElement, moves: readonly Move[]): TemplateResult {
  const words = lessonWords[host.language];
  const stroke = ({ column, rack, from, to }: Move): TemplateResult => {
    // The top bead's place in a count of 3 is halfway: it is the one bead that moves to or from a count of 2.
    const [start, end] = [from, to].map((count) =>
      rack === 'heaven' && count === SUSPENDED ? 1.5 : count,
    ) as [number, number];
    const up = end > start === (rack === 'earth');
    const finger = words.fingers[rack === 'heaven' ? 'middle' : up ? 'thumb' : 'index'];
    const text = words.stroke(finger, Math.ceil(Math.abs(end - start)), rack, up, placeName(host, column));
    return html`<li class=${up ? 'up' : 'down'}>${text}</li>`;
  };
  return html`<ol>
    ${moves.map(stroke)}
  </ol>`;
}

export function placeName({ abacus, language, base }: LessonElement, column: number): string {
  return abacusWords[language].place(abacus.columns - 1 - abacus.decimals - column, base);
}

function conclusion({ language, base }: LessonElement, solution: Solution): TemplateResult {
  const { value, digits, remainderDigits, loan, steps, columns, unit } = solution;
  const words = lessonWords[language];
  const shown = fromUnits(unitsOf(beadsBefore(solution, steps.length), base), columns - 1 - unit, base);
  const sign = loan ? words.complement(format(shown, base), digits.slice(1), loan) : words.minus;
  return html`
    <p class="answer">${words.answer(withMinus(digits), withMinus(remainderDigits))}</p>
    <p>${value.startsWith('-') ? sign : ''} ${value === digits ? '' : words.decimal(withMinus(value))}</p>
  `;
}

/** A screen reader may pass over a hyphen. */
export function withMinus(number: string): string {
  return number.replace('-', '−');
}
