// One hand-in as cells of a table: the score, the time and a mark for each problem.
import { html, nothing, type TemplateResult } from 'lit';
import { drillMessages } from '../../locales/drill.js';
import { scoreOf, type Entry } from '../../sessions/school/register.js';
import { writeTime } from '../drill/view.js';
import { numeric, withLang } from '../lesson/text.js';
import type { ClassView } from './class-view.js';

/** `whose` tells these marks from the others in the table. `after` stands under them. */
export function cellsOf(
  view: ClassView,
  entry: Entry,
  whose: string,
  after: unknown = nothing,
): TemplateResult {
  const { words, lang, replay, update } = view;
  const drill = drillMessages.in(lang);
  const { code, attempt, marks, ms, timeFactor } = entry;
  const write = (count: number): string => words.number(`${count}`);
  const score = write(scoreOf(entry));
  const name = attempt > 1 ? words.say('atAttempt', { name: whose, attempt: write(attempt) }) : whose;
  const mark = (each: string, index: number): TemplateResult => {
    if (each === '1') return html`<i aria-hidden="true">✓</i>`;
    const title = words.word('wrongAnswer', { name, number: write(index + 1) });
    const isBlank = entry.unanswered?.includes(index) ?? false;
    const label = words.say(isBlank ? 'seeNoAnswer' : 'seeWrongAnswer', { which: title.text });
    const open = ({ currentTarget }: Event): void => {
      replay.open({ code, index, title, opener: currentTarget as HTMLElement });
      update();
    };
    return html`<button
      type="button"
      class=${isBlank ? 'blank' : nothing}
      title=${label}
      aria-label=${label}
      aria-expanded=${replay.isOf(code, index)}
      @click=${open}
    >
      ${isBlank ? '–' : '×'}
    </button>`;
  };
  const notes = [
    attempt > 1 && words.word('attemptNumber', { attempt: write(attempt) }),
    timeFactor > 1 && drill.word('withExtraTime', { factor: write(timeFactor) }),
    entry.timedOut && words.word('timedOut'),
  ].flatMap((note) => note || []);
  return html`<td class="score">
      <b aria-hidden="true">${numeric(`${score}/${write(marks.length)}`)}</b>
      <span class="spoken">${drill.say('score', { correct: score, total: write(marks.length) })}</span>
    </td>
    <td class="time">${numeric(writeTime(Math.round(ms / 1000), { words: drill }))}</td>
    <td class="answers">
      <div class="marks">${[...marks].map(mark)}</div>
      ${notes.map((note) => html`<small>${withLang(note)}</small>`)} ${after}
    </td>`;
}

export function headOf({ words, lang }: ClassView, first: 'pupil' | 'homework'): TemplateResult {
  const names = [
    words.word(first),
    drillMessages.in(lang).word('columnCorrect'),
    words.word('time'),
    words.word('count'),
  ];
  return html`<thead class="spoken">
    <tr>
      ${names.map((name) => html`<th scope="col">${withLang(name)}</th>`)}
    </tr>
  </thead>`;
}
