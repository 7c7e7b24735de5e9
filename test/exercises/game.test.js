import { expect } from '@open-wc/testing';
import { advance, createGame, parseProblems, withHelp } from '../../src/exercises/index.js';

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

describe('a list of problems', () => {
  for (const list of [
    '804; 36 + 75; 12 × 4',
    '\n  804\r\n  36 + 75 =\n\n  12 x 4 = ?\n',
    '８０４；３６＋７５＝＿＿；１２＊４；',
    '1. 804\n2) 36 + 75\n(3) 12 × 4',
    '- 804\n① 36＋75＝（　）\nQ3: 12×4＝□',
    '1\t804\nb) 36 + 75\n- 12 × 4',
    '1、804\n• 36 + 75\n* 12 × 4',
  ]) {
    it(`reads ${JSON.stringify(list)}`, () => {
      const { problems, mistakes } = parseProblems(list);
      expect([problems.map(({ start, answer }) => `${start} ${answer}`), mistakes]).to.eql([
        ['0 804', '0 111', '0 48'],
        [],
      ]);
    });
  }

  it('takes nothing for numbering that is part of the problem', () => {
    const { problems } = parseProblems('(2) × 3; (2) x 3; 1.5 + 1; 7 ÷ 8; 1. + 2');
    expect(problems.map(({ answer }) => answer)).to.eql(['6', '6', '2.5', '0.875', '3']);
  });

  it('is read in the base', () => {
    expect(parseProblems('10; FF + 1', 'hex').problems.map(({ answer }) => answer)).to.eql(['16', '256']);
  });

  it('names each bad entry with its place, and keeps the good ones', () => {
    const { problems, mistakes } = parseProblems('1;; 3 +; 2 − 5; 1 ÷ 3; 2');
    expect(problems.map(({ text }) => text)).to.eql(['1', '2']);
    expect(mistakes.map(({ place, text, code }) => [place, text, code])).to.eql([
      [2, '3 +', 'missing-number'],
      [3, '2 − 5', 'negative'],
      [4, '1 ÷ 3', 'inexact'],
    ]);
  });
});
