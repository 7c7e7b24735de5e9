import { solve, solveWithoutRevising } from '../../../src/arithmetic/solve.js';
import { EMPTY } from '../../../src/model/column.js';
import { sceneAt } from '../../../src/sessions/scene.js';
import { fc } from '../support/property.js';

export const write = (number, base) => number.toString(base === 'hex' ? 16 : 10).toUpperCase();

/** An expression, by any method and in either base, with its solution. */
export const calculations = fc
  .record({
    shape: fc.constantFrom(
      'a ÷ b',
      'a × b',
      '√a',
      '∛a',
      '(a − b) × (b + c)',
      'a ÷ (b + c)',
      'c − a − (b + a)',
    ),
    numbers: fc.array(fc.tuple(fc.integer({ min: 1, max: 99_999 }), fc.nat(5), fc.nat(4)), {
      minLength: 3,
      maxLength: 3,
    }),
    options: fc.constantFrom(
      {},
      { method: 'traditional' },
      { multiplication: 'po-tou' },
      { multiplication: 'shin-tou', columns: 14 },
      { base: 'hex' },
      { base: 'hex', multiplication: 'po-tou' },
    ),
    decimals: fc.nat(3),
    solver: fc.constantFrom(solve, solveWithoutRevising),
  })
  .map(({ shape, numbers, options, decimals, solver }) => {
    const expression = shape.replace(/[abc]/g, (letter) => {
      const [number, places, dropped] = numbers['abc'.indexOf(letter)];
      const digits = write(number, options.base)
        .slice(0, 5 - dropped)
        .padStart(places + 1, '0');
      return places ? `${digits.slice(0, -places)}.${digits.slice(-places)}` : digits;
    });
    return { expression, solution: solver(expression, { ...options, decimals }) };
  });

/** The frame before each step, and at the end. */
export function scenesOf(solution) {
  const frames = [Array(solution.columns).fill(EMPTY), ...solution.steps.map(({ beads }) => beads)];
  return frames.map((beads, index) => sceneAt(solution, solution.steps[index], beads));
}
