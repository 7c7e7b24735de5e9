import { expect } from 'chai';
import { solve } from '../../../../src/arithmetic/index.js';
import { cuesOf } from '../../../../src/sessions/drill/flash.js';
import { outcomeOf } from '../../../../src/sessions/drill/outcome.js';
import { deadlineOf, phaseOf } from '../../../../src/sessions/drill/run.js';
import { restoreDrill, storeDrill } from '../../../../src/sessions/drill/saved-drill.js';
import { activeOf, problemOf, reduceDrill } from '../../../../src/sessions/drill/session.js';
import { createProblems } from '../../../../src/exercises.js';
import { KINDS } from '../../../../src/problems/recipe.js';
import { resized } from '../../../../src/model/column.js';
import { unitsOf } from '../../../../src/model/value.js';
import { fc, forAll } from '../../support/property.js';

const SOLVE_SETTINGS = { base: 'decimal', type: '2/5', columns: 5 };
const PROBLEMS = createProblems({ count: 4, rows: 2, seed: 'a' });

const begin = (config, solveSettings) =>
  reduceDrill({ config, solveSettings, turn: 0 }, { type: 'start', timeFactor: 1 }, 0);

describe('a drill’s session', () => {
  it('never changes an answer, takes none late, counts no time twice, and survives being saved', () => {
    const config = fc.record({
      isTest: fc.boolean(),
      canReturn: fc.boolean(),
      timeLimit: fc.constantFrom(undefined, 20),
    });
    const act = fc.constantFrom(
      'right',
      'right',
      'wrong',
      'wrong',
      'skip',
      'proceed',
      'proceed',
      'tick',
      'shown',
      'repeat',
      'retry',
      'reload',
      'finish',
    );
    forAll(config, fc.array(fc.tuple(act, fc.nat(4000)), { maxLength: 30, size: 'max' }), (rules, acts) => {
      let session = begin({ ...rules, problems: PROBLEMS });
      let now = 0;
      for (const [type, delay] of acts) {
        now += delay;
        const before = session.run;
        const given = type === 'right' ? problemOf(session)?.answer : '0';
        const saved = () =>
          restoreDrill(storeDrill(null, 'name', { seed: '', run: before }), 'name', PROBLEMS.length);
        const action = {
          right: { type: 'answer', given },
          wrong: { type: 'answer', given },
          reload: { type: 'adopt', ...saved() },
        }[type];
        session = reduceDrill(session, action ?? { type }, now);
        const { run } = session;
        if (before.isOver || type === 'reload') expect(run).to.eql(before);
        if (now >= deadlineOf(run, rules)) expect(run.given).to.eql(before.given);
        expect(before.given.every((each, index) => each === null || each === run.given[index])).to.equal(
          true,
        );
        if (activeOf(session).config.isTest) expect(phaseOf(run)).not.to.equal('marked');
        const { ms, correct } = outcomeOf(run, PROBLEMS);
        expect(ms).to.be.at.most(Math.min(now, deadlineOf(run, rules)));
        expect(correct).to.equal(PROBLEMS.filter(({ answer }, index) => answer === run.given[index]).length);
      }
    });
  });

  it('finds the row that a pupil got wrong, and replays just that row', () => {
    forAll(fc.nat(), fc.nat(4), fc.integer({ min: 1, max: 9 }), (seed, row, error) => {
      const [problem] = createProblems({ count: 1, seed });
      const totals = problem.rows.map((_, index) =>
        problem.rows.slice(0, index + 1).reduce((sum, each) => sum + BigInt(each), 0n),
      );
      const worked = problem.rows
        .with(row, `${Number(problem.rows[row]) + error}`)
        .join(' + ')
        .replaceAll('+ -', '- ');
      const { steps, value } = solve(worked, { columns: 5 });
      // A pupil whose frame happens to pass through the right total of that row was right up to there.
      fc.pre(steps.every(({ beads }) => unitsOf(beads, 'decimal') !== totals[row]));
      let session = begin({ problems: [problem] }, SOLVE_SETTINGS);
      for (const { beads, moves } of steps)
        session = reduceDrill(session, { type: 'move', beads: resized(beads, 5), moves, input: 'finger' }, 0);
      const { slip, playback } = reduceDrill(session, { type: 'answer', given: value }, 0).drillFrame;
      expect(slip).to.eql({ row, total: `${totals[row - 1] ?? 0}` });
      expect([playback.start, playback.steps.at(-1).beads].map((beads) => unitsOf(beads, 'decimal'))).to.eql([
        totals[row - 1] ?? 0n,
        totals[row],
      ]);
    });
  });

  it('has a frame for the longest problem of every kind', () => {
    for (const kind of KINDS) {
      const problems = createProblems({ kind, digits: 15, count: 1, seed: 'a' });
      expect(begin({ problems }, SOLVE_SETTINGS).drillFrame.solution.value).to.equal(problems[0].answer);
    }
  });
});

describe('a saved drill', () => {
  it('is never written over when it cannot be read', () => {
    const { run } = begin({ problems: PROBLEMS });
    const spoilt = fc.tuple(
      fc.constantFrom(...Object.keys(run)),
      fc.constantFrom('1', -1, [], {}, null, [1, 2, 3, 'x']),
    );
    const texts = spoilt.map(([key, value]) =>
      storeDrill(null, 'name', { seed: '', run }).replace(
        JSON.stringify(run),
        JSON.stringify({ ...run, [key]: value }),
      ),
    );
    forAll(fc.oneof(texts, fc.json(), fc.string()), (text) => {
      expect([restoreDrill(text, 'name', 4), storeDrill(text, 'name', { seed: '', run })]).to.eql([
        'damaged',
        undefined,
      ]);
    });
  });
});

describe('the cues of a flash', () => {
  it('put each row one interval after the last, with a blank between', () => {
    forAll(fc.integer({ min: 1, max: 100 }), fc.integer({ min: 100, max: 60_000 }), (rows, interval) => {
      const cues = cuesOf(rows, interval);
      const lit = cues.filter(({ row }) => row !== undefined);
      expect(lit.map(({ time }) => time - lit[0].time)).to.eql(
        Array.from({ length: rows }, (_, row) => row * interval),
      );
      expect(cues.every((cue, index) => index === 0 || cue.time - cues[index - 1].time >= 25)).to.equal(true);
    });
  });
});
