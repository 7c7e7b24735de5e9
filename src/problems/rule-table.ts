import { stepsForDigit, type RuleStep } from '../arithmetic/digit.js';
import { familyOf } from '../arithmetic/rhymes.js';
import { column, columnWorth } from '../model/column.js';
import { RADIX, type FrameKind } from '../model/settings.js';

/** The families of rules, in the order that they are taught. */
export const FAMILIES = [
  'add-direct',
  'sub-direct',
  'add-five',
  'sub-five',
  'add-ten',
  'sub-ten',
  'add-mixed',
  'sub-mixed',
] as const;

/** A rule, and the digits on a column that call for it. */
export interface RuleEntry {
  readonly rule: string;
  readonly family: string;
  /** What it adds, which is negative for a subtraction. */
  readonly change: number;
  readonly digits: readonly number[];
  /** The rule at work on the first of them. */
  readonly step: RuleStep;
}

const tables = new Map<string, readonly RuleEntry[]>();

/** Every set of sums asks for the same few hundred steps. */
const steps = new Map<string, RuleStep>();

/** The one step that adds to a digit, or subtracts from it. The change must not be 0. */
export function stepOnDigit(digit: number, change: number, { base, type }: FrameKind): RuleStep {
  const key = `${base} ${type} ${digit} ${change}`;
  if (!steps.has(key)) {
    // With 1 on the left, a carry or a borrow needs no rule of its own.
    const [step] = stepsForDigit([column(0, 1), columnWorth(digit, type)], 1, change, base, type);
    steps.set(key, step as RuleStep);
  }
  return steps.get(key) as RuleStep;
}

/** Every rule for adding or subtracting one digit, found by trying each digit on each. */
export function ruleTable({ base, type }: FrameKind): readonly RuleEntry[] {
  const known = tables.get(base + type);
  if (known) return known;
  const entries = new Map<string, RuleEntry>();
  for (let size = 1; size < RADIX[base]; size++) {
    for (const change of [size, -size]) {
      for (let digit = 0; digit < RADIX[base]; digit++) {
        const step = stepOnDigit(digit, change, { base, type });
        const { rule } = step;
        const entry = entries.get(rule) ?? { rule, family: familyOf(rule), change, digits: [], step };
        entries.set(rule, { ...entry, digits: [...entry.digits, digit] });
      }
    }
  }
  tables.set(base + type, [...entries.values()]);
  return [...entries.values()];
}
