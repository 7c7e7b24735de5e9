import { expect } from 'chai';
import { SolveError } from '../../../../src/arithmetic/index.js';
import { advance, createGame, withHelp } from '../../../../src/exercises.js';
import { restore, store } from '../../support/storage.js';
import { openingOf } from '../../../../src/sessions/scene.js';
import { playbackOfTrainer } from '../../../../src/sessions/trainer/state.js';
import { startTrainer } from '../../../../src/sessions/trainer/session.js';
import {
  after,
  beadsFor,
  SOLVE_SETTINGS,
  EVERY_FRAME,
  exerciseOf,
  forSeeds,
  history,
  pick,
  planFor,
  radixOf,
  totalOf,
  withStroke,
} from '../../support/pupil.js';
import { freshProgress, TrainerPupil } from '../../support/trainer-pupil.js';

const WALKS = 20;
const END = { step: Infinity };
const valueOf = ({ beads, unit }, solveSettings = SOLVE_SETTINGS) =>
  totalOf(beads, solveSettings) / radixOf(solveSettings) ** (beads.length - 1 - unit);

describe('the calculator', () => {
  for (const [expression, step] of [
    ['25 − 40', Infinity],
    ['22 / 7', Infinity],
    ['144 / 12', 4],
  ]) {
    it(`shows no total for ${expression}, and keeps it and the draft through the exercises`, () => {
      const pupil = new TrainerPupil()
        .calculate(expression)
        .do('seek', { step })
        .do('draft', { text: '1 +' });
      const { scene } = pupil;
      pupil.do('mode', { mode: 'exercise' }).do('mode', { mode: 'calculator' });
      expect(pupil.scene).to.eql(scene).and.to.include({ reads: 'none' });
      expect(pupil.session.calculator).to.include({ expression, draft: '1 +' });
    });
  }

  for (const [expression, points] of [
    ['75+36', 0],
    ['12 × 3', 10],
  ]) {
    it(`leaves ${points} points for 36 + 75 after working ${expression}`, () => {
      const pupil = new TrainerPupil({ list: '36 + 75' }).calculate(expression);
      expect(pupil.do('mode', { mode: 'exercise' }).answer().game.score).to.equal(points);
    });
  }

  it('keeps an answer on the beads after a mistake, but no half-made work', () => {
    const afterMistake = (step) =>
      new TrainerPupil().calculate('1.5 + 75').do('seek', { step }).calculate('3 +');
    expect([Infinity, 1].map((step) => valueOf(afterMistake(step).scene))).to.eql([76.5, 0]);
    expect(afterMistake(1).session.calculator.error.code).to.equal('missing-number');
  });

  it('takes an empty field for no mistake, and shows a number that the language could not read as one', () => {
    const error = new SolveError('bad-number', '1.250', 0, 'It can be read in two ways.');
    const errorAfter = (expression) => new TrainerPupil().calculate(expression).session.calculator.error;
    expect([errorAfter(''), errorAfter(error)]).to.eql([undefined, error]);
  });

  it('goes on from the same step on a wider frame', () => {
    const pupil = new TrainerPupil().calculate('36 + 75').do('seek', { step: 3 });
    const { scene } = pupil.do('solve-settings', { solveSettings: { ...SOLVE_SETTINGS, columns: 8 } });
    expect([scene.beads.length, valueOf(scene), scene.reads]).to.eql([8, 106, 'progress']);
  });

  it('takes nothing from the next problem for working the one just answered', () => {
    const pupil = new TrainerPupil({ list: '36 + 75; 804' }).answer().calculate('36 + 75');
    expect(pupil.game).to.include({ help: 'none', score: 10 });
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
    const pupil = new TrainerPupil({ list: '7 × 0' }).move([1, 0]);
    expect([pupil.game.score, pupil.do('check').game.score]).to.eql([0, 10]);
  });

  it('that is wrong is told so on a check, and costs as much as a hint', () => {
    const pupil = new TrainerPupil({ list: '36 + 75' }).move([101]).do('check');
    expect(pupil.session.exercise.isWrong).to.equal(true);
    expect(pupil.move([111]).game.score).to.equal(5);
  });

  it('that is shown after a wrong move is not called right', () => {
    const { result } = new TrainerPupil({ list: '36 + 75' }).move([9]).do('show').do('seek', END).session;
    expect([result.exercise.outcome, result.points]).to.eql(['shown', 0]);
  });

  it('has its ones on the unit column', () => {
    expect(valueOf(new TrainerPupil({ list: '7 / 2' }).answer().scene)).to.equal(3.5);
  });

  it('is timed without the time in the calculator', () => {
    const pupil = new TrainerPupil()
      .wait(2000)
      .calculate('1 + 1')
      .wait(5000)
      .do('mode', { mode: 'exercise' });
    expect(pupil.wait(500).answer().session.result.ms).to.equal(2500);
  });

  it('is timed with the time before a review of weak rules, and without the round', () => {
    const pupil = new TrainerPupil({ rules: { 'add-ten-7': { right: 0, missed: 1, streak: 0 } } });
    pupil.wait(2000).do('review').wait(5000).do('review').wait(5000).do('close');
    expect(pupil.wait(500).answer().session.result.ms).to.equal(2500);
  });

  it('that is checked late costs the next problem nothing', () => {
    const pupil = new TrainerPupil({ list: '3; 4; 5' }).answer().wait().do('check');
    expect(pupil.session.exercise).to.include({ isWrong: false, help: 'none' });
    expect(pupil.session.result.exercise.problem.text).to.equal('3');
    expect(pupil.move([1]).do('check').session.exercise).to.include({ isWrong: true, help: 'hint' });
  });

  it('to 7 × 0 can be checked straight after the one before', () => {
    expect(new TrainerPupil({ list: '3; 7 × 0' }).answer().wait().do('check').game.score).to.equal(20);
  });

  it('is followed by a fresh frame, which keeps a move made during the applause', () => {
    const pupil = new TrainerPupil({ list: '2; 30 + 1' }).answer();
    const { turn } = pupil.session;
    expect(valueOf(pupil.move([32]).wait().scene)).to.equal(30);
    expect(pupil.session.turn).to.be.above(turn);
  });

  it('scores once between two trainers', () => {
    const [one, other] = [new TrainerPupil().answer().wait(), new TrainerPupil()];
    other.do('adopt', { progress: restore(store(null, one.session.progress), other.session.progress) });
    expect(other.game).to.include({ score: 10, round: 1 });
    expect(other.session.exercise.problem).to.eql(one.session.exercise.problem);
  });
});

describe('a miss', () => {
  const reloaded = (pupil) => {
    const { progress, solveSettings } = pupil.session;
    const fresh = freshProgress({ list: '26 + 7; 26 + 7' });
    pupil.session = startTrainer(restore(store(null, progress), fresh), solveSettings, true, 0);
    return pupil;
  };

  for (const action of ['hint', 'show', 'check']) {
    it(`by ${action} outlasts a reload, but not its problem`, () => {
      const pupil = new TrainerPupil({ list: '26 + 7; 26 + 7' }).move([20, 25, 26, 28, 23]).do(action);
      const record = () => pupil.session.progress.rules['add-mixed-7'];
      expect(reloaded(pupil).answer().session.result.missed).to.eql(['add-mixed-7']);
      expect(record()).to.eql({ right: 0, missed: 1, streak: 0 });
      reloaded(pupil).answer();
      expect(record()).to.eql({ right: 1, missed: 1, streak: 1 });
    });
  }

  it('stays with its level', () => {
    const pupil = new TrainerPupil({ level: 5 }).do('hint');
    const { rule } = pupil.session.exercise.hint.step;
    expect(pupil.do('level', { level: 2 }).answer().session.result.missed).to.eql([]);
    expect(pupil.do('level', { level: 5 }).answer().session.result.missed).to.eql([rule]);
  });
});

describe('a solution that waits for the pupil', () => {
  it('scores once, can be played again, and stays until they go on', () => {
    const pupil = new TrainerPupil({ list: '36 + 75; 4' }).do('show', { waits: true }).do('seek', END);
    expect(valueOf(pupil.wait(60_000).scene)).to.equal(111);
    expect(valueOf(pupil.do('seek', { step: 2 }).scene)).to.equal(36);
    expect(pupil.do('seek', END).game.round).to.equal(1);
    expect(pupil.do('reset').session.exercise.problem.text).to.equal('4');
  });
});

describe('a finished list', () => {
  it('keeps its score while the pupil is asked whether to start again, and is the only time to ask', () => {
    const pupil = new TrainerPupil({ list: '8' });
    expect(pupil.do('offer-restart').session.aside).to.equal(undefined);
    expect(pupil.answer().wait().do('offer-restart').session.aside).to.eql({ kind: 'restart' });
    expect(pupil.do('close').game.score).to.equal(10);
    expect(pupil.do('offer-restart').do('reset').game).to.include({ score: 0, round: 0 });
  });
});

describe('an exercise', () => {
  it('keeps its moves with their times, on a frame of any width', () => {
    const pupil = new TrainerPupil({ list: '36 + 75' }).wait(700).move([30]).wait(500).move([35]);
    pupil.do('solve-settings', { solveSettings: { ...SOLVE_SETTINGS, columns: 8 } });
    expect(pupil.session.exercise.trail.map(({ beads, ms }) => [totalOf(beads), ms])).to.eql([
      [30, 700],
      [35, 1200],
    ]);
  });
});

describe('a move during the applause', () => {
  it('is the next problem’s first, unless its frame does not have that column', () => {
    const totalAfter = (move) => {
      const pupil = new TrainerPupil({ list: '1234567; 804' }).answer();
      pupil.move([withStroke(pupil.scene.beads, move)]);
      return [pupil.game.problem.text, totalOf(pupil.scene.beads)];
    };
    expect(totalAfter({ column: 4, rack: 'earth', to: 3 })).to.eql(['804', 300]);
    expect(totalAfter({ column: 0, rack: 'earth', to: 3 })).to.eql(['804', 0]);
  });
});

describe('a level', () => {
  it('keeps its own points', () => {
    const pupil = new TrainerPupil();
    for (let count = 0; count < 4; count++) pupil.answer().wait();
    expect(pupil.do('level', { level: 5 }).answer().game).to.include({ level: 5, earned: 10, score: 50 });
    expect(pupil.do('level', { level: 1 }).game).to.include({ earned: 40 });
    expect(pupil.do('show').do('seek', END).game).to.include({ level: 1, earned: 40, round: 5 });
  });

  it('does not open with a tally of zero, without a seed', () => {
    forSeeds(24, (_, seed) => {
      const { game } = new TrainerPupil({ seed: `${seed}`, isSeeded: false }).do('level', {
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
    const pupil = new TrainerPupil({ level: 4 }).move([1]).do('example').do('seek', END);
    expect(valueOf(pupil.scene)).to.equal(7);
    expect(valueOf(pupil.do('close').scene)).to.equal(1);
    expect(pupil.answer().game.score).to.equal(10);
  });
});

/** Each does one thing that a pupil, or the page, might do. */
const ACTIONS = [
  (pupil, random) => {
    const { beads } = pupil.scene;
    const [rack, most] = pick(random, [
      ['heaven', 1],
      ['earth', Number(pupil.session.solveSettings.type[2])],
    ]);
    pupil.move(
      [withStroke(beads, { column: random(beads.length), rack, to: random(most + 1) })],
      pick(random, ['finger', 'count']),
    );
  },
  (pupil, random) =>
    pupil.move(
      [random(radixOf(pupil.session.solveSettings) ** Math.min(pupil.scene.beads.length, 2))],
      'typed',
    ),
  ...Array(4).fill((pupil) => {
    const { exercise, progress } = pupil.session;
    const width = pupil.scene.beads.length;
    const last = exercise?.solution.steps.at(-1)?.beads;
    if (progress.mode === 'exercise' && last?.length === width) pupil.move([last]);
  }),
  (pupil) => {
    const move = pupil.session.exercise?.hint?.moves[0];
    if (move?.column < pupil.scene.beads.length) pupil.move([withStroke(pupil.scene.beads, move)]);
  },
  ...'hint hint check show reset rules example review close play pause next begin stroke land'
    .split(' ')
    .map((type) => (pupil) => pupil.do(type)),
  (pupil) => pupil.do('show', { waits: true }),
  ...Array(3).fill((pupil, random) => pupil.wait(random(2000))),
  (pupil, random) => pupil.do('seek', { step: pick(random, [0, 2, Infinity]) }),
  (pupil) => pupil.do('mode', { mode: 'exercise' }),
  (pupil, random) => pupil.do('mode', { mode: pick(random, ['exercise', 'calculator']) }),
  (pupil, random) => pupil.do('level', { level: 1 + random(pick(random, [4, 15])) }),
  (pupil, random) => {
    const open = pupil.session.exercise?.problem.text ?? '1';
    pupil.do('work', {
      expression: pick(random, [open, '25 - 40', '22 / 7', '12 × 34', '1 +', '1.5 + 2']),
    });
  },
  (pupil, random) => {
    const { solveSettings } = pupil.session;
    const { type } = random(3)
      ? solveSettings
      : pick(
          random,
          EVERY_FRAME.filter(({ base }) => base === solveSettings.base),
        );
    pupil.do('solve-settings', { solveSettings: { ...solveSettings, type, columns: 1 + random(13) } });
  },
];

/** The pupil after each of many random actions, with the session before it. */
function walk(random, seed) {
  const moments = [];
  const list = random(4)
    ? undefined
    : '804; 12 + 31 − 31; 7 × 0; 7 / 2; 1.5 + 2.5; 3 − 5 + 9; 2 × 3 + 1; √144';
  const options = {
    solveSettings: pick(random, EVERY_FRAME),
    level: 1 + random(15),
    seed: `${seed}`,
    isSeeded: seed % 2 === 0,
    list,
  };
  const pupil = new TrainerPupil(options);
  for (let count = 0; count < 120; count++) {
    const before = pupil.session;
    pick(random, ACTIONS)(pupil, random);
    const { session, scene, game } = pupil;
    moments.push([{ session, scene, game }, before, options]);
    const { solveSettings, isSeeded, progress } = pupil.session;
    const reopened = () => restore(store(null, progress), freshProgress(options));
    const chance = random(40);
    if (chance === 0) pupil.session = startTrainer(reopened(), solveSettings, isSeeded, pupil.now);
    else if (chance === 1) {
      const tab = new TrainerPupil(options).do('adopt', { progress: reopened() });
      if (tab.session.exercise) tab.do('hint');
      if (tab.session.exercise && random(2)) tab.answer();
      pupil.do('adopt', { progress: restore(store(null, tab.session.progress), progress) });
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
      const { solveSettings, exercise, progress, aside } = session;
      const playback = playbackOfTrainer(session);
      if (scene.reads !== 'total') return;
      if (playback) expect(valueOf(scene, solveSettings)).to.equal(Number(playback.solution.value));
      else if (progress.mode === 'exercise' && exercise && !aside) {
        expect(scene.beads).to.eql(exercise.attempt.beads);
        if (exercise.outcome) expect(valueOf(scene, solveSettings)).to.equal(Number(exercise.problem.answer));
        else expect(openingOf(exercise.solution)).to.equal(undefined);
      }
    });
  });

  it('scores an answer once, in its own level, and calls it right only if the beads show it', () => {
    let answers = 0;
    wander(({ session, game }, before) => {
      const { result, solveSettings } = session;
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
        expect(valueOf({ beads: attempt.beads, unit: solution.unit }, solveSettings)).to.equal(
          Number(problem.answer),
        );
      }
      if (session.review) return void expect(game).to.eql({ ...old, score: game.score });
      expect(problem).to.eql(old.problem);
      if (game.level === old.level)
        expect([game.round, game.earned]).to.eql([old.round + 1, Math.min(old.earned + result.points, 50)]);
      else expect([game.level, old.earned + result.points >= 50]).to.eql([old.level + 1, true]);
    });
    expect(answers).to.be.above(3 * walks.length);
  });

  it('has on show the problem that it would score, with the help that it has had', () => {
    wander(({ session: { exercise, review, result }, game }) => {
      const open = review ? review.waiting : exercise;
      if (!exercise?.outcome || exercise.problem !== result.exercise.problem)
        expect([open?.problem, open?.help ?? 'none', open?.outcome]).to.eql([
          game.problem,
          game.help,
          undefined,
        ]);
    });
  });

  it('loses nothing when a mode is left and come back to', () => {
    const copy = new TrainerPupil();
    wander(({ session }) => {
      if (session.exercise?.outcome || session.aside) return;
      copy.session = session;
      const { mode } = session.progress;
      const kept = ({ session: { progress, calculator, exercise, review, result } }) => [
        progress,
        calculator.draft,
        calculator.beads,
        calculator.playback?.done,
        exercise?.attempt,
        exercise?.hint,
        exercise?.playback?.done,
        review,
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
      const solveSettings = pick(random, EVERY_FRAME);
      const pupil = new TrainerPupil({
        solveSettings,
        level: 1 + (seed % 15),
        seed: `${seed}`,
        isSeeded: false,
      });
      const { text } = pupil.game.problem;
      const interruptions = [
        () => pupil.do('mode', { mode: 'calculator' }).move([3]).do('mode', { mode: 'exercise' }),
        () => pupil.do('rules').do('close'),
        () => pupil.do('example').do('next').do('close'),
        () =>
          pupil.do('adopt', {
            progress: restore(store(null, pupil.session.progress), pupil.session.progress),
          }),
        () => pupil.do('solve-settings', { solveSettings: { ...solveSettings, columns: 5 + random(9) } }),
        () => pupil.wait(),
      ];
      for (const beads of planFor(pupil.session.exercise, random)) {
        if (pupil.session.result) break;
        if (random(4) === 0) pick(random, interruptions)();
        const width = pupil.scene.beads.length;
        pupil.move([[...beadsFor(0, solveSettings, width), ...beads].slice(-width)]);
        expect(pupil.session.exercise.attempt.status, text).to.equal('sound');
      }
      expect([pupil.session.result.points, pupil.session.result.missed], text).to.eql([10, []]);
    });
  });
});

describe('a review of weak rules', () => {
  it('says how it went after its last sum, and not before', () => {
    const pupil = new TrainerPupil({ rules: { 'add-ten-7': { right: 0, missed: 1, streak: 0 } } });
    const { sums } = pupil.do('review').do('hint').session.review;
    const told = sums.map(() => pupil.answer().wait().session.reviewed);
    expect(told).to.eql([...Array(4).fill(undefined), { unassisted: 4, count: 5 }]);
    expect(pupil.answer().session.reviewed).to.equal(undefined);
  });

  it('adds to the score alone, gives the question back, and is new each time', () => {
    const pupil = new TrainerPupil({
      level: 7,
      rules: { 'add-ten-7': { right: 0, missed: 1, streak: 0 } },
    }).move([1]);
    const { exercise } = pupil.session;
    const play = () => {
      const { sums } = pupil.do('review').session.review;
      for (const { answer } of sums) pupil.move([Number(answer)], 'typed').wait();
      return sums;
    };
    expect(play()).not.to.eql(play());
    expect(pupil.game).to.include({ level: 7, earned: 0, score: 100 });
    expect(pupil.session.exercise.attempt).to.equal(exercise.attempt);
  });
});

describe('a seed', () => {
  it('asks what the bare game asks, whichever rules are missed', () => {
    forSeeds(15, (random, seed) => {
      const options = { level: 1 + seed, seed: `${seed}` };
      const pupil = new TrainerPupil(options);
      let game = createGame(options);
      for (let count = 0; count < 8; count++) {
        expect(pupil.session.exercise.problem).to.eql(game.problem);
        const help = pick(random, ['none', 'hint']);
        if (help === 'hint') pupil.do('hint');
        pupil.answer().wait();
        game = advance(withHelp(game, help));
      }
    });
  });
});
