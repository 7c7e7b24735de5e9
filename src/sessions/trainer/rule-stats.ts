/** A rule is mastered once it has been made right this many times running. */
const MASTERY = 3;

/** One time that a rule was made right, or missed. */
export interface RuleMark {
  readonly rule: string;
  readonly right: boolean;
}

export interface RuleRecord {
  readonly right: number;
  readonly missed: number;
  /** How often it has been made right since it was last missed. */
  readonly streak: number;
}

/** By rule id. */
export type RuleStats = Readonly<Partial<Record<string, RuleRecord>>>;

export function withMarks(stats: RuleStats, marks: readonly RuleMark[]): RuleStats {
  const next = { ...stats };
  // The misses go last, so that a rule which was both made and missed in one problem stays weak.
  for (const { rule, right } of marks.toSorted((a, b) => Number(b.right) - Number(a.right))) {
    const { right: rights = 0, missed = 0, streak = 0 } = next[rule] ?? {};
    next[rule] = right
      ? { right: rights + 1, missed, streak: streak + 1 }
      : { right: rights, missed: missed + 1, streak: 0 };
  }
  return next;
}

/** From 1 for a rule that was missed last time, down to 0 for one that is mastered or was never missed. */
export function weaknessOf(record: RuleRecord | undefined): number {
  return record?.missed ? Math.max(1 - record.streak / MASTERY, 0) : 0;
}

/** The weakest first. */
export function weakRules(stats: RuleStats): string[] {
  return Object.keys(stats)
    .filter((rule) => weaknessOf(stats[rule]) > 0)
    .sort((a, b) => weaknessOf(stats[b]) - weaknessOf(stats[a]));
}
