import { expect } from '@open-wc/testing';
import { tutorOf } from '../support/lesson.js';
import { drawn, warnings } from '../support/abacus.js';
import { pass } from '../support/clock.js';
import { fc } from '../../unit/support/property.js';

/** Gives a tutor seeded runs of commands, and checks its beads after each. It needs the fake clock. */
export async function checkRunsOfCommands(numRuns) {
  const tutor = await tutorOf('2461 ÷ 64', 'speed="1000"');
  const commands = [
    () => tutor.next(),
    () => tutor.play(),
    () => tutor.previous(),
    (n) => (tutor.step = n),
    (n) => (tutor.columns = n + 1),
    (n) => (tutor.method = n % 2 ? 'modern' : 'traditional'),
    (n) => (tutor.expression = ['2461 ÷ 64', '7.7 − 94', '√961 × 99'][n % 3]),
  ];
  const runs = fc.sample(fc.array(fc.tuple(fc.nat(6), fc.nat(14), fc.boolean()), { minLength: 3 }), {
    seed: 804,
    numRuns,
  });
  for (const run of runs) {
    for (const [command, number, waits] of run) {
      commands[command](number);
      await (waits ? pass(number) : undefined);
    }
    tutor.pause();
    await pass(0);
    await tutor.updateComplete;
    const { steps, columns } = tutor.solution;
    const wanted = steps[tutor.step - 1]?.beads ?? [];
    const spare = Array(Math.max(tutor.columns, columns) - wanted.length).fill({ heaven: 0, earth: 0 });
    expect(drawn(tutor.abacus)).to.eql([...spare, ...wanted]);
  }
  expect(warnings).to.eql([]);
}
