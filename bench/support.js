export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

export const round = (number) => Number(number.toFixed(1));

/** Prints a table, and fails the run if a row has missed its target. */
export function report(title, rows) {
  console.log(`\n${title}`);
  console.table(rows);
  if (rows.some(({ met }) => met === false)) process.exitCode = 1;
}

/** The browser's own milliseconds so far: of script, style and layout, and of every task on the main thread. */
export async function spent(page) {
  const { ScriptDuration, RecalcStyleDuration, LayoutDuration, TaskDuration } = await page.metrics();
  return { work: 1000 * (ScriptDuration + RecalcStyleDuration + LayoutDuration), all: 1000 * TaskDuration };
}
