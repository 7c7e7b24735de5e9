import { html, type TemplateResult } from 'lit';
import { formulaOf } from '../../explain/formula.js';
import { digitsIn } from '../../model/exact.js';
import { FAMILIES, ruleTable, type RuleEntry } from '../../problems/rule-table.js';
import { weaknessOf, type RuleRecord } from '../../sessions/trainer/rule-stats.js';
import { weakEntries } from '../../sessions/trainer/weak-rules.js';
import { button } from '../lesson/button.js';
import { numeric, withLang } from '../lesson/text.js';
import type { TrainerView } from './view.js';

const STATES = ['ruleKnown', 'ruleWeak', 'ruleNew'] as const;

const FAMILY_NAMES = {
  direct: 'familyDirect',
  five: 'familyFive',
  ten: 'familyTen',
  mixed: 'familyMixed',
} as const;

/** Every rule as a tile, by family and digit. The `chosen` one, or else the weakest, is spelt out underneath. */
export function ruleMap(
  view: TrainerView,
  chosen: string | undefined,
  onChoose: (rule: string) => void,
): TemplateResult {
  const { session, words, dispatch } = view;
  const table = ruleTable(session.solveSettings);
  const weak = weakEntries(session.progress.rules, session.solveSettings);
  const shown = (table.find(({ rule }) => rule === chosen) ?? weak[0] ?? table[0]) as RuleEntry;
  const count = weak.length;
  const practise = button({
    label:
      count > 0
        ? words.word('practiseWeak', { number: words.number(`${count}`), count })
        : words.word('noWeakRules'),
    icon: 'play',
    look: 'primary',
    isIdle: count === 0,
    onClick: () => dispatch({ type: 'review' }),
  });
  return html`<section class="rule-map" aria-labelledby="rule-map-title">
    <div class="bar">
      ${button({ label: words.word('backToQuestion'), icon: 'back', look: 'tool', onClick: () => dispatch({ type: 'close' }) })}
      <h2 id="rule-map-title">${withLang(words.word('myRules'))}</h2>
    </div>
    <div class="tiles" role="radiogroup" aria-labelledby="rule-map-title">
      ${FAMILIES.map((family) =>
        row(
          view,
          family,
          table.filter((entry) => entry.family === family),
          shown,
          onChoose,
        ),
      )}
      <p class="key" aria-hidden="true">
        ${STATES.map((state) => html`<span><i class="tile ${state}"></i>${withLang(words.word(state))}</span>`)}
      </p>
    </div>
    ${detail(view, shown)}
    <div class="actions">${practise}</div>
  </section>`;
}

function stateOf(record: RuleRecord | undefined): (typeof STATES)[number] {
  if (!record) return 'ruleNew';
  return weaknessOf(record) > 0 ? 'ruleWeak' : 'ruleKnown';
}

function row(
  view: TrainerView,
  family: string,
  entries: readonly RuleEntry[],
  shown: RuleEntry,
  onChoose: (rule: string) => void,
): TemplateResult {
  const { session, words, notation } = view;
  const { base, lang } = notation;
  const [way, kind] = family.split('-') as ['add' | 'sub', keyof typeof FAMILY_NAMES];
  const name = words.word(kind === 'ten' && base === 'hex' ? 'familySixteen' : FAMILY_NAMES[kind]);
  const tile = (entry: RuleEntry): TemplateResult => {
    const state = stateOf(session.progress.rules[entry.rule]);
    return html`<label class="tile ${state}">
      <input
        type="radio"
        name="rule"
        aria-label="${formulaOf(entry.step, base, lang)}, ${words.say(state)}"
        .checked=${entry === shown}
        @change=${() => onChoose(entry.rule)}
      />
      ${numeric(words.number(digitsIn(Math.abs(entry.change), base), { base }))}
    </label>`;
  };
  return html`<p class="family">${withLang(name)} ${numeric(way === 'add' ? '+' : '−')}</p>
    <div class="row">${entries.map(tile)}</div>`;
}

function detail(
  { session, words, notation: { base, lang } }: TrainerView,
  { rule, step }: RuleEntry,
): TemplateResult {
  const record = session.progress.rules[rule];
  const counts = record && {
    right: words.number(`${record.right}`),
    tries: words.number(`${record.right + record.missed}`),
  };
  return html`<div class="detail" data-say="advice">
    <b class="formula">${numeric(formulaOf(step, base, lang) ?? '')}</b>
    <p>${withLang(counts ? words.word('ruleRecord', counts) : words.word('ruleNew'))}</p>
  </div>`;
}
