import { expect } from 'chai';
import { holds, restore, store } from '../../support/storage.js';
import { data } from '../../support/data.js';
import { EVERY_FRAME } from '../../support/pupil.js';
import { freshProgress } from '../../support/trainer-pupil.js';

const FRESH = {
  decimal: freshProgress(),
  hex: freshProgress({ solveSettings: EVERY_FRAME[4] }),
  list: freshProgress({ list: '804; 36 + 75' }),
};

const open = (json, kind = 'decimal') => restore(JSON.stringify(json), FRESH[kind]);

describe('saved progress', () => {
  it('of version 1 opens whole, and is saved again with nothing lost', () => {
    const saved = data('progress-v1');
    const upgraded = JSON.parse(store(JSON.stringify(saved), open(saved)));
    expect(upgraded.version).to.equal(5);
    for (const json of [saved, upgraded]) {
      const problem = { text: '1,400 + 63', start: '1400', answer: '1463' };
      const game = {
        ...FRESH.decimal.game,
        level: 3,
        score: 125,
        earned: 25,
        round: 13,
        unassisted: 12,
        help: 'hint',
        problem,
      };
      expect(open(json)).to.eql({ mode: 'exercise', game, left: {}, rules: {} });
      expect([open(json, 'hex').mode, open(json, 'hex').game.problem.answer]).to.eql(['calculator', '470']);
      expect(open(json, 'list').game).to.deep.include({
        score: 10,
        round: 1,
        problem: FRESH.list.game.list[1],
      });
    }
  });

  it('of version 2 opens whole', () => {
    const saved = data('progress-v2');
    const { game, left, rules } = open(saved);
    expect(game).to.deep.include({
      level: 5,
      score: 185,
      earned: 15,
      round: 2,
      unassisted: 1,
      help: 'hint',
      problem: { text: '36 + 75', start: '36', answer: '111' },
    });
    expect(left).to.eql({
      3: {
        earned: 25,
        round: 13,
        unassisted: 12,
        help: 'none',
        problem: { text: '1,400 + 63', start: '1400', answer: '1463' },
      },
      12: {
        earned: 0,
        round: 0,
        unassisted: 0,
        help: 'solution',
        problem: { text: '84 ÷ 7', start: '0', answer: '12' },
      },
    });
    expect([rules, open(saved, 'list').rules, open(saved, 'hex').rules]).to.eql([
      saved.rules.decimal,
      saved.rules.decimal,
      saved.rules.hex,
    ]);
    expect(open(saved, 'list').game).to.include({ score: 10, round: 1 });
  });

  it('of version 2 is written again with nothing lost', () => {
    const saved = data('progress-v2');
    const text = Object.keys(FRESH).reduce((each, kind) => store(each, open(saved, kind)), null);
    for (const game of Object.values(saved.games)) game.asked = {};
    expect(JSON.parse(text)).to.eql({
      ...saved,
      version: 5,
      drills: {},
      oldDrills: {},
      course: {},
      school: {},
    });
  });

  it('that has been cleared is a fresh start', () => {
    const { decimal } = FRESH;
    expect(restore(null, decimal)).to.eql(decimal);
    expect(
      [null, store(null, FRESH.hex), store(null, decimal)].map((text) => holds(text, decimal.game)),
    ).to.eql([false, false, true]);
  });

  it('is refused if it is not ours, or is from a later version', () => {
    for (const text of ['', '{', 'null', '[]', '7', '{"version":2}', '{"version":0,"games":{}}'])
      expect(restore(text, FRESH.decimal), text).to.equal('damaged');
    expect(open({ version: 99 })).to.equal('newer');
  });

  for (const [path, ...values] of [
    ['games.decimal', null, []],
    ['games.decimal.mode', 'play', undefined],
    ['games.decimal.level', 0, 16, '5'],
    ['games.decimal.score', -1, 0.5, null],
    ['games.decimal.earned', 51],
    ['games.decimal.unassisted', 3],
    ['games.decimal.help', 'toString'],
    ['games.decimal.tally', 3, -36],
    ['games.decimal.problem', '36 +', '36 − 75', '36 ÷ 7', '36 ÷ 8', '36 ', '36 × 2', 111],
    ['games.decimal.levels', [], null],
    ['games.decimal.levels.3', null, {}],
    ['games.decimal.levels.3.earned', -1],
    ['rules', [], null],
    ['games.decimal.missed', 'add-ten-7', ['carry'], [7]],
    ['rules.decimal', [], { carry: { right: 1, missed: 0, streak: 1 } }],
    ['rules.decimal.add-ten-7.missed', -1, '3', undefined],
  ]) {
    it(`is refused if ${path} is damaged`, () => {
      const saved = data('progress-v2');
      const keys = path.split('.');
      for (const value of values) {
        keys.slice(0, -1).reduce((each, key) => each[key], saved)[keys.at(-1)] = value;
        expect(open(saved), JSON.stringify(value)).to.equal('damaged');
      }
    });
  }

  it('keeps the fifty lists that were used last, and every game of levels', () => {
    const lists = Array.from({ length: 52 }, (_, index) => freshProgress({ list: `${index + 1} + 1` }));
    const text = [FRESH.decimal, ...lists.slice(0, 50), lists[0], ...lists.slice(50)].reduce(
      (each, progress) => store(each, progress),
      null,
    );
    expect(lists.filter(({ game }) => !holds(text, game))).to.eql([lists[1], lists[2]]);
    expect(holds(text, FRESH.decimal.game)).to.equal(true);
  });

  it('keeps fewer lists if they are very long', () => {
    const { game } = FRESH.list;
    const lists = [...'12345678'].map((digit) => ({
      ...FRESH.list,
      game: { ...game, list: Array(1000).fill({ text: digit.repeat(98) }) },
    }));
    const text = lists.reduce((each, progress) => store(each, progress), null);
    expect(text.length).to.be.below(650_000);
    expect([lists[0], lists[7]].map((each) => holds(text, each.game))).to.eql([false, true]);
  });
});
