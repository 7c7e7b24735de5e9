import type { Printout } from './printout.js';

/** A worksheet, with those that stand directly before and after it. One that is not yet upgraded will join later. */
export function rowAround<T extends Element>(tag: T, isWorksheet: (each: unknown) => each is T): T[] {
  const row = [tag];
  for (let each = tag.previousElementSibling; isWorksheet(each); each = each.previousElementSibling)
    row.unshift(each);
  for (let each = tag.nextElementSibling; isWorksheet(each); each = each.nextElementSibling) row.push(each);
  return row;
}

/** The nearest worksheets before and after one, whatever stands between. */
export function nearest<T extends Element>(tag: T): { earlier?: T; later?: T } {
  const all = [...(tag.getRootNode() as ParentNode).querySelectorAll<T>(tag.localName)];
  const index = all.indexOf(tag);
  return index < 0 ? {} : { earlier: all[index - 1], later: all[index + 1] };
}

/**
 * Parts a row into the runs that share a page. A page goes to one pupil, so its tags have as many copies as each
 * other, and a graded paper needs its own line for the score. A tag with no problems is in no run.
 */
export function runsOf<T extends { readonly printout: Printout }>(row: readonly T[]): T[][] {
  const runs: T[][] = [];
  let copies = 0;
  for (const tag of row) {
    const { sheets, grade } = tag.printout;
    if (sheets.length === 0) continue;
    if (grade || sheets.length !== copies) runs.push([]);
    runs.at(-1)?.push(tag);
    copies = sheets.length;
  }
  return runs;
}
