// One hand-in as cells of a table: the score, the time and a mark for each problem.
import { html, nothing, type TemplateResult } from 'lit';
import { drillMessages } from '../../locales/drill.js';
import { scoreOf, type Entry } from '../../sessions/school/register.js';
import { writeTime } from '../drill/view.js';
import { numeric, withLang } from '../lesson/text.js';
import type { ClassView } from './class-view.js';

export function cellsOf(view: ClassView, entry: Entry, name: string): TemplateResult {
  const { words, lang, replay, update } = view;
  const drill = drillMessages.in(lang);
  const { attempt, marks, ms, timeFactor } = entry;
  const write = (count: number): string => words.number(`${count}`);
  const mark = (each: string, index: number): TemplateResult => {
    if (each === '1') return html`<i aria-hidden="true">✓</i>`;
    const open = (): void => {
      replay.open(entry, index, name);
      update();
    };
    return html`<button
      type="button"
      aria-label=${words.say('wrongAnswer', { name, number: write(index + 1) })}
      @click=${open}
    >
      ×
    </button>`;
  };
  return html`<td>
      <b aria-hidden="true">${write(scoreOf(entry))}</b
      ><span class="spoken"
        >${drill.say('score', { correct: write(scoreOf(entry)), total: write(marks.length) })}</span
      >
    </td>
    <td>
      ${numeric(writeTime(Math.round(ms / 1000), { words: drill }))}
      ${attempt > 1 ? html`<small>${withLang(drill.word('attempt'))} ${write(attempt)}</small>` : nothing}
      ${timeFactor > 1 ? html`<small>${withLang(drill.word('withExtraTime', { factor: write(timeFactor) }))}</small>` : nothing}
    </td>
    <td><div class="marks">${[...marks].map(mark)}</div></td>`;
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
