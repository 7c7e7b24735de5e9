// Says which rules a sum needs, from the beads of a column alone. It shares no code with the library.

export const NAMES = ['earth', 'heaven', 'five', 'ten', 'mixed'];

export const RADIX = { decimal: 10, hex: 16 };

/** There are two heaven beads, so F in hex takes the fifth earth bead. */
function beadsOf(digit) {
  const heaven = Math.min(Math.floor(digit / 5), 2);
  return { heaven, earth: digit - 5 * heaven };
}

/** The name and the id of the rule that changes one digit, with the digit that it leaves and what it carries. */
export function classify(digit, change, radix) {
  const carry = Math.floor((digit + change) / radix);
  const after = digit + change - carry * radix;
  const [heaven, earth] = ['heaven', 'earth'].map((rack) => beadsOf(after)[rack] - beadsOf(digit)[rack]);
  const isTrade = heaven * earth < 0;
  let family = isTrade ? 'five' : 'direct';
  if (carry !== 0) family = isTrade ? 'mixed' : 'ten';
  const direct = heaven === 0 ? 'earth' : 'heaven';
  const id = `${change > 0 ? 'add' : 'sub'}-${family}-${Math.abs(change)}`;
  return { name: family === 'direct' ? direct : family, id, after, carry };
}

/** The steps of these rows, each worked from its left. A carry of one earth bead is no step of its own. */
export function stepsOf(rows, base) {
  const radix = RADIX[base];
  const columns = Array(20).fill(0);
  const steps = [];
  const work = (row, place, change, isCarry) => {
    if (place >= columns.length) throw new RangeError(`${rows} goes below zero.`);
    const { name, id, after, carry } = classify(columns[place], change, radix);
    columns[place] = after;
    if (!isCarry || name !== 'earth') steps.push({ row, name, id });
    if (carry !== 0) work(row, place + 1, carry, true);
  };
  rows.map(BigInt).forEach((number, row) => {
    const sign = number < 0n ? -1 : 1;
    const digits = [...(BigInt(sign) * number).toString(radix)].map((digit) => parseInt(digit, radix));
    digits.forEach((digit, index) => digit > 0 && work(row, digits.length - 1 - index, sign * digit, false));
  });
  return steps;
}

/** The names and ids of the rules that are needed after the first row is set. */
export function neededBy(rows, base) {
  return new Set(stepsOf(rows, base).flatMap(({ row, name, id }) => (row > 0 ? [name, id] : [])));
}

/** Whether a sum needs one of these rules, and nothing that they leave out. */
export function keepsTo(rules, rows, base) {
  if (rules.length === 0) return true;
  const allowed = [...rules, 'earth', ...(rules.join() === 'earth' ? [] : ['heaven'])];
  const needed = neededBy(rows, base);
  return (
    rules.some((rule) => needed.has(rule)) &&
    stepsOf(rows, base).every(({ name, id }) => allowed.includes(name) || allowed.includes(id))
  );
}

/** Every rule id of a base. */
export function idsOf(base) {
  const digits = [...Array(RADIX[base]).keys()];
  const changes = digits.slice(1).flatMap((digit) => [digit, -digit]);
  return [
    ...new Set(digits.flatMap((digit) => changes.map((change) => classify(digit, change, RADIX[base]).id))),
  ];
}

export function totalsOf(rows) {
  let total = 0n;
  return rows.map((row) => (total += BigInt(row)));
}
