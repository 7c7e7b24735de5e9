import { paperOf, type Grade } from '../../problems/grades.js';
import type { ProblemKind } from '../../problems/recipe.js';

/** The problems of one kind in a graded paper: from one index up to another, which is not among them. */
export interface Section {
  readonly kind: ProblemKind;
  readonly from: number;
  readonly to: number;
}

/** Only a grade has any. */
export function sectionsOf(grade: Grade | undefined): Section[] {
  let to = 0;
  const sections = grade ? paperOf(grade).sections : [];
  return sections.map(({ kind, count }) => ({ kind, from: to, to: (to += count) }));
}
