import { expect } from 'chai';
import { advance, createGame, parseProblems, withHelp } from '../../../../src/exercises.js';

const after = (game, ...helps) => helps.reduce((each, help) => advance(withHelp(each, help)), game);
const times = (count, help) => Array(count).fill(help);

describe('a game', () => {
  const game = createGame({ seed: 'a' });

  it('rises a level for five unassisted answers, and goes on from the last answer', () => {
    const fourth = after(game, ...times(4, 'none'));
    const fifth = advance(fourth);
    expect([fourth.level, fifth.level, fifth.score, fifth.earned]).to.eql([1, 2, 50, 0]);
    expect(fifth.problem.start).to.equal(fourth.problem.answer);
  });

  it('scores half after a hint, and nothing after the solution, even with a later hint', () => {
    expect(after(game, 'hint')).to.include({ score: 5, unassisted: 0, help: 'none' });
    expect(after(withHelp(game, 'solution'), 'hint').score).to.equal(0);
    expect([9, 10].map((count) => after(game, ...times(count, 'hint')).level)).to.eql([1, 2]);
  });

  it('stays at the top level', () => {
    expect(after(createGame({ level: 15 }), ...times(7, 'none'))).to.include({ level: 15, score: 70 });
  });

  it('asks a list in order, and ends, with no change of level', () => {
    const { problems } = parseProblems('1; 2; 3; 4; 5; 6');
    const start = createGame({ list: problems });
    expect(after(start, 'none', 'hint').problem.text).to.equal('3');
    expect(after(start, ...times(9, 'none'))).to.include({
      level: 1,
      score: 60,
      round: 6,
      problem: undefined,
    });
  });

  for (const [options, cause] of [
    [{ level: 16 }, '“16” is not a level from 1 to 15'],
    [{ tally: -1 }, '“-1” is not a whole tally'],
    [{ base: 8 }, '“8” is not a base'],
  ]) {
    it(`refuses ${JSON.stringify(options)}`, () => {
      expect(() => createGame(options)).to.throw(cause);
    });
  }
});
