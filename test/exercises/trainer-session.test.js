import { expect } from '@open-wc/testing';
import { advance, createGame, withHelp } from '../../src/exercises/index.js';
import { restore, store } from '../../src/exercises/saved-progress.js';
import { openingOf } from '../../src/exercises/sessions/opening.js';
import { playbackOfTrainer } from '../../src/exercises/sessions/trainer-state.js';
import { startTrainer } from '../../src/exercises/sessions/trainer.js';
import {
  after,
  beadsFor,
  DESK,
  DESKS,
  exerciseOf,
  forSeeds,
  history,
  pick,
  planFor,
  radixOf,
  totalOf,
  withStroke,
} from './pupil.js';
import { freshProgress, Sitting } from './sitting.js';

const WALKS = 20;
const END = { step: Infinity };
const valueOf = ({ beads, unit }, desk = DESK) =>
  totalOf(beads, desk) / radixOf(desk) ** (beads.length - 1 - unit);

describe('the calculator', () => {
  for (const [expression, step] of [
    ['25 − 40', Infinity],
    ['22 / 7', Infinity],
    ['144 / 12', 4],
  ]) {
    it(`shows no total for ${expression}, and keeps it and the draft through the exercises`, () => {
      const sitting = new Sitting().calculate(expression).do('seek', { step }).do('draft', { text: '1 +' });
      const { scene } = sitting;
      sitting.do('mode', { mode: 'exercise' }).do('mode', { mode: 'calculator' });
      expect(sitting.scene).to.eql(scene).and.to.include({ reads: 'none' });
      expect(sitting.session.calculator).to.include({ expression, draft: '1 +' });
    });
  }

  for (const [expression, points] of [
    ['75+36', 0],
    ['12 × 3', 10],
  ]) {
    it(`leaves ${points} points for 36 + 75 after working ${expression}`, () => {
      const sitting = new Sitting({ list: '36 + 75' }).calculate(expression);
      expect(sitting.do('mode', { mode: 'exercise' }).answer().game.score).to.equal(points);
    });
  }

  it('takes nothing from the next problem for working the one just answered', () => {
    const sitting = new Sitting({ list: '36 + 75; 804' }).answer().calculate('36 + 75');
    expect(sitting.game).to.include({ help: 'none', score: 10 });
  });
});

describe('an answer', () => {
  for (const text of ['23 + 41 − 12 + 33 − 21', '12 + 31 − 31']) {
    it(`to ${text} counts when every row is worked, or on a check`, () => {
      const exercise = exerciseOf(text);
      const states = history(exercise, planFor(exercise));
      expect(states.findIndex(({ outcome }) => outcome)).to.equal(states.length - 1);
      const early = states.find(({ attempt }) => `${totalOf(attempt.beads)}` === exercise.problem.answer);
      expect(early.outcome).to.equal(undefined);
      expect(after(early, ['check'])).to.include({ outcome: 'right', help: 'none' });
    });
  }

  it('to 7 × 0 counts only on a check', () => {
    const sitting = new Sitting({ list: '7 × 0' }).move([1, 0]);
    expect([sitting.game.score, sitting.do('check').game.score]).to.eql([0, 10]);
  });

  it('that is wrong is told so on a check, and costs as much as a hint', () => {
    const sitting = new Sitting({ list: '36 + 75' }).move([101]).do('check');
    expect(sitting.session.exercise.isWrong).to.equal(true);
    expect(sitting.move([111]).game.score).to.equal(5);
  });

  it('that is shown after a wrong move is not called right', () => {
    const { result } = new Sitting({ list: '36 + 75' }).move([9]).do('show').do('seek', END).session;
    expect([result.exercise.outcome, result.points]).to.eql(['shown', 0]);
  });

  it('has its ones on the unit column', () => {
    expect(valueOf(new Sitting({ list: '7 / 2' }).answer().scene)).to.equal(3.5);
  });

  it('is timed without the time in the calculator', () => {
    const sitting = new Sitting().wait(2000).calculate('1 + 1').wait(5000).do('mode', { mode: 'exercise' });
    expect(sitting.wait(500).answer().session.result.ms).to.equal(2500);
  });

  it('is timed with the time before a round on weak rules, and without the round', () => {
    const sitting = new Sitting({ rules: { 'add-ten-7': { right: 0, missed: 1, streak: 0 } } });
    sitting.wait(2000).do('round').wait(5000).do('round').wait(5000).do('close');
    expect(sitting.wait(500).answer().session.result.ms).to.equal(2500);
  });

  it('that is checked late costs the next problem nothing', () => {
    const sitting = new Sitting({ list: '3; 4; 5' }).answer().wait().do('check');
    expect(sitting.session.exercise).to.include({ isWrong: false, help: 'none' });
    expect(sitting.session.result.exercise.problem.text).to.equal('3');
    expect(sitting.move([1]).do('check').session.exercise).to.include({ isWrong: true, help: 'hint' });
  });

  it('to 7 × 0 can be checked straight after the one before', () => {
    expect(new Sitting({ list: '3; 7 × 0' }).answer().wait().do('check').game.score).to.equal(20);
  });

  it('is followed by a fresh frame, which keeps a move made during the applause', () => {
    const sitting = new Sitting({ list: '2; 30 + 1' }).answer();
    const { turn } = sitting.session;
    expect(valueOf(sitting.move([32]).wait().scene)).to.equal(30);
    expect(sitting.session.turn).to.be.above(turn);
  });

  it('scores once between two trainers', () => {
    const [one, other] = [new Sitting().answer().wait(), new Sitting()];
    other.do('adopt', { progress: restore(store(null, one.session.progress), other.session.progress) });
    expect(other.game).to.include({ score: 10, round: 1 });
    expect(other.session.exercise.problem).to.eql(one.session.exercise.problem);
  });
});

describe('a level', () => {
  it('keeps its own points', () => {
    const sitting = new Sitting();
    for (let count = 0; count < 4; count++) sitting.answer().wait();
    expect(sitting.do('level', { level: 5 }).answer().game).to.include({ level: 5, earned: 10, score: 50 });
    expect(sitting.do('level', { level: 1 }).game).to.include({ earned: 40 });
    expect(sitting.do('show').do('seek', END).game).to.include({ level: 1, earned: 40, round: 5 });
  });

  it('does not open with a tally of zero, without a seed', () => {
    forSeeds(24, (_, seed) => {
      const { game } = new Sitting({ seed: `${seed}`, isSeeded: false }).do('level', {
        level: 2 + (seed % 8),
      });
      expect(game.problem.start).not.to.equal('0');
    });
  });

  it('sets the dividend for a pupil who asks for a hint', () => {
    const { attempt, hint } = after(exerciseOf('92 ÷ 4'), ['hint']);
    expect([totalOf(attempt.beads), hint.step.task]).to.eql([92, 'estimate']);
  });

  it('offers an example that costs nothing, and leaves the work as it was', () => {
    const sitting = new Sitting({ level: 4 }).move([1]).do('example').do('seek', END);
    expect(valueOf(sitting.scene)).to.equal(7);
    expect(valueOf(sitting.do('close').scene)).to.equal(1);
    expect(sitting.answer().game.score).to.equal(10);
  });
});

/** Each does one thing that a pupil, or the page, might do. */
const ACTIONS = [
  (sitting, random) => {
    const { beads } = sitting.scene;
    const [rack, most] = pick(random, [
      ['heaven', 1],
      ['earth', Number(sitting.session.desk.type[2])],
    ]);
    sitting.move(
      [withStroke(beads, { column: random(beads.length), rack, to: random(most + 1) })],
      pick(random, ['finger', 'count']),
    );
  },
  (sitting, random) =>
    sitting.move([random(radixOf(sitting.session.desk) ** Math.min(sitting.scene.beads.length, 2))], 'typed'),
  ...Array(4).fill((sitting) => {
    const { exercise, progress } = sitting.session;
    const width = sitting.scene.beads.length;
    const last = exercise?.solution.steps.at(-1)?.beads;
    if (progress.mode === 'exercise' && last?.length === width) sitting.move([last]);
  }),
  (sitting) => {
    const move = sitting.session.exercise?.hint?.moves[0];
    if (move?.column < sitting.scene.beads.length) sitting.move([withStroke(sitting.scene.beads, move)]);
  },
  ...'hint hint check show reset rules example round close play pause next begin stroke land'
    .split(' ')
    .map((type) => (sitting) => sitting.do(type)),
  ...Array(3).fill((sitting, random) => sitting.wait(random(2000))),
  (sitting, random) => sitting.do('seek', { step: pick(random, [0, 2, Infinity]) }),
  (sitting) => sitting.do('mode', { mode: 'exercise' }),
  (sitting, random) => sitting.do('mode', { mode: pick(random, ['exercise', 'calculator']) }),
  (sitting, random) => sitting.do('level', { level: 1 + random(pick(random, [4, 15])) }),
  (sitting, random) => {
    const open = sitting.session.exercise?.problem.text ?? '1';
    sitting.do('work', {
      expression: pick(random, [open, '25 - 40', '22 / 7', '12 × 34', '1 +', '1.5 + 2']),
    });
  },
  (sitting, random) => {
    const { desk } = sitting.session;
    const { type } = random(3)
      ? desk
      : pick(
          random,
          DESKS.filter(({ base }) => base === desk.base),
        );
    sitting.do('desk', { desk: { ...desk, type, columns: 1 + random(13) } });
  },
];

/** The sitting after each of many random actions, with the session before it. */
function walk(random, seed) {
  const moments = [];
  const list = random(4)
    ? undefined
    : '804; 12 + 31 − 31; 7 × 0; 7 / 2; 1.5 + 2.5; 3 − 5 + 9; 2 × 3 + 1; √144';
  const options = {
    desk: pick(random, DESKS),
    level: 1 + random(15),
    seed: `${seed}`,
    isSeeded: seed % 2 === 0,
    list,
  };
  const sitting = new Sitting(options);
  for (let count = 0; count < 120; count++) {
    const before = sitting.session;
    pick(random, ACTIONS)(sitting, random);
    const { session, scene, game } = sitting;
    moments.push([{ session, scene, game }, before, options]);
    const { desk, isSeeded, progress } = sitting.session;
    const reopened = () => restore(store(null, progress), freshProgress(options));
    const chance = random(40);
    if (chance === 0) sitting.session = startTrainer(reopened(), desk, isSeeded, sitting.now);
    else if (chance === 1) {
      const tab = new Sitting(options).do('adopt', { progress: reopened() });
      if (tab.session.exercise) tab.do('hint');
      if (tab.session.exercise && random(2)) tab.answer();
      sitting.do('adopt', { progress: restore(store(null, tab.session.progress), progress) });
    }
  }
  return moments;
}

const walks = [];

/** Checks every moment of every walk. The properties share the walks, which are slow to make. */
function wander(check) {
  forSeeds(WALKS, (random, seed) => {
    walks[seed] ??= walk(random, seed);
    for (const moment of walks[seed]) check(...moment);
  });
}

describe('a trainer, whatever is done to it,', () => {
  it('shows as a total only the answer, or beads that the pupil has before them to work on', () => {
    wander(({ session, scene }) => {
      const { desk, exercise, progress, aside } = session;
      const playback = playbackOfTrainer(session);
      if (scene.reads !== 'total') return;
      if (playback) expect(valueOf(scene, desk)).to.equal(Number(playback.solution.value));
      else if (progress.mode === 'exercise' && exercise && !aside) {
        expect(scene.beads).to.eql(exercise.attempt.beads);
        if (exercise.outcome) expect(valueOf(scene, desk)).to.equal(Number(exercise.problem.answer));
        else expect(openingOf(exercise.solution)).to.equal(undefined);
      }
    });
  });

  it('scores an answer once, in its own level, and calls it right only if the beads show it', () => {
    let answers = 0;
    wander(({ session, game }, before) => {
      const { result, desk } = session;
      const old = before.progress.game;
      // A list that is finished may be started again, from no points.
      if (!old.problem && game.problem) return void expect(game).to.include({ round: 0, score: 0 });
      if (!result || result === before.result) {
        expect(game.score).to.equal(old.score);
        if (game.level === old.level) expect(game.earned).to.equal(old.earned);
        return;
      }
      answers++;
      const { outcome, attempt, solution, problem, help, playback } = result.exercise;
      expect(game.score - old.score).to.equal(
        outcome === 'right' ? { none: 10, hint: 5, solution: 0 }[help] : 0,
      );
      if (outcome === 'right') {
        expect(playback).to.equal(undefined);
        expect(valueOf({ beads: attempt.beads, unit: solution.unit }, desk)).to.equal(Number(problem.answer));
      }
      if (session.round) return void expect(game).to.eql({ ...old, score: game.score });
      expect(problem).to.eql(old.problem);
      if (game.level === old.level)
        expect([game.round, game.earned]).to.eql([old.round + 1, Math.min(old.earned + result.points, 50)]);
      else expect([game.level, old.earned + result.points >= 50]).to.eql([old.level + 1, true]);
    });
    expect(answers).to.be.above(3 * WALKS);
  });

  it('has on show the problem that it would score, with the help that it has had', () => {
    wander(({ session: { exercise, round, wakeAt }, game }) => {
      const open = round ? round.waiting : exercise;
      if (wakeAt === undefined)
        expect([open?.problem, open?.help ?? 'none', open?.outcome]).to.eql([
          game.problem,
          game.help,
          undefined,
        ]);
    });
  });

  it('loses nothing when a mode is left and come back to', () => {
    const copy = new Sitting();
    wander(({ session }) => {
      if (session.wakeAt !== undefined || session.aside) return;
      copy.session = session;
      const { mode } = session.progress;
      const kept = ({ session: { progress, calculator, exercise, round, result } }) => [
        progress,
        calculator.draft,
        calculator.beads,
        calculator.playback?.done,
        exercise?.attempt,
        exercise?.hint,
        exercise?.playback?.done,
        round,
        result,
      ];
      const before = kept(copy);
      copy.do('mode', { mode: mode === 'exercise' ? 'calculator' : 'exercise' }).do('mode', { mode });
      expect(kept(copy)).to.deep.equal(before);
    });
  });

  it('opens again as it was saved', () => {
    wander(({ session: { progress } }, before, options) => {
      if (progress === before.progress) return;
      const fresh = freshProgress({ ...options, seed: progress.game.seed });
      expect(restore(store(null, progress), fresh)).to.eql(progress);
    });
  });
});

describe('a pupil who works by the rules', () => {
  it('is never lost and misses no rule, whatever interrupts the work', () => {
    forSeeds(45, (random, seed) => {
      const desk = pick(random, DESKS);
      const sitting = new Sitting({ desk, level: 1 + (seed % 15), seed: `${seed}`, isSeeded: false });
      const { text } = sitting.game.problem;
      const interruptions = [
        () => sitting.do('mode', { mode: 'calculator' }).move([3]).do('mode', { mode: 'exercise' }),
        () => sitting.do('rules').do('close'),
        () => sitting.do('example').do('next').do('close'),
        () =>
          sitting.do('adopt', {
            progress: restore(store(null, sitting.session.progress), sitting.session.progress),
          }),
        () => sitting.do('desk', { desk: { ...desk, columns: 5 + random(9) } }),
        () => sitting.wait(),
      ];
      for (const beads of planFor(sitting.session.exercise, random)) {
        if (sitting.session.result) break;
        if (random(4) === 0) pick(random, interruptions)();
        const width = sitting.scene.beads.length;
        sitting.move([[...beadsFor(0, desk, width), ...beads].slice(-width)]);
        expect(sitting.session.exercise.attempt.status, text).to.equal('sound');
      }
      expect([sitting.session.result.points, sitting.session.result.missed], text).to.eql([10, []]);
    });
  });
});

describe('a round on weak rules', () => {
  it('adds to the score alone, gives the question back, and is new each time', () => {
    const sitting = new Sitting({
      level: 7,
      rules: { 'add-ten-7': { right: 0, missed: 1, streak: 0 } },
    }).move([1]);
    const { exercise } = sitting.session;
    const play = () => {
      const { sums } = sitting.do('round').session.round;
      for (const { answer } of sums) sitting.move([Number(answer)], 'typed').wait();
      return sums;
    };
    expect(play()).not.to.eql(play());
    expect(sitting.game).to.include({ level: 7, earned: 0, score: 100 });
    expect(sitting.session.exercise.attempt).to.equal(exercise.attempt);
  });
});

describe('a seed', () => {
  it('asks what the bare game asks, whichever rules are missed', () => {
    forSeeds(15, (random, seed) => {
      const options = { level: 1 + seed, seed: `${seed}` };
      const sitting = new Sitting(options);
      let game = createGame(options);
      for (let count = 0; count < 8; count++) {
        expect(sitting.session.exercise.problem).to.eql(game.problem);
        const help = pick(random, ['none', 'hint']);
        if (help === 'hint') sitting.do('hint');
        sitting.answer().wait();
        game = advance(withHelp(game, help));
      }
    });
  });
});
