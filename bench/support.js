export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

export const round = (number) => Number(number.toFixed(1));

/** Prints a table, and fails the run if a row has missed its target. */
export function report(title, rows) {
  console.log(`\n${title}`);
  console.table(rows);
  if (rows.some(({ met }) => met === false)) process.exitCode = 1;
}
