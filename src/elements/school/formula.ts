import { formulaOf } from '../../explain/formula.js';
import { ruleTable } from '../../problems/rule-table.js';

/** As in +4 = +5 − 1. There is none for an id that is no rule of a decimal sum. */
export function formulaOfRule(rule: string, lang: string): string | undefined {
  const entry = ruleTable({ base: 'decimal', type: '2/5' }).find((each) => each.rule === rule);
  return entry && formulaOf(entry.step, 'decimal', lang);
}
