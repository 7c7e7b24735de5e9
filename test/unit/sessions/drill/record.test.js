import { expect } from 'chai';
import { bestOf } from '../../../../src/sessions/drill/record.js';
import { fc, forAll, RUNS } from '../../support/property.js';
import { Device } from '../../support/storage.js';
import { DrillPupil } from './support.js';

const LIST = '1 + 2; 3 + 4';

/** One whole attempt, with so many right answers. */
function attempt(pupil, right, ms = 1000) {
  pupil.start().wait(ms);
  for (let index = 0; index < right; index++) pupil.answer();
  return pupil.do('finish');
}

describe('a pupil’s attempts', () => {
  it('are numbered, and the last 30 are kept with the best', () => {
    const pupil = new DrillPupil(LIST);
    attempt(pupil, 2, 5000);
    attempt(pupil, 2, 3000);
    for (let count = 0; count < 33; count++) attempt(pupil, 1);
    const { history } = pupil.start().reopened();
    expect(history.map((run) => run.attempt)).to.eql([
      2,
      ...Array.from({ length: 30 }, (_, index) => index + 6),
    ]);
    expect(bestOf(history).attempt).to.equal(2);
  });

  it('have new problems each where there is no seed, and so has the next pupil', () => {
    const pupil = new DrillPupil({ count: 2 });
    const onCover = pupil.session.plan.config.problems;
    const lists = [attempt(pupil, 0), pupil].map(
      (each, index) => (index ? attempt(each, 0) : each).session.plan.config.problems,
    );
    lists.push(attempt(pupil.do('pupil'), 0).session.plan.config.problems);
    expect(lists[0]).to.eql(onCover);
    expect(new Set(lists.map((list) => list[0].text)).size).to.equal(3);
    expect(pupil.reopened().do('pupil', { index: 0 }).session.plan.config.problems).to.eql(lists[1]);
  });

  it('are their own, where two pupils share a device', () => {
    const pupil = attempt(attempt(new DrillPupil(LIST, { isTest: true }), 1), 2).do('pupil');
    expect([pupil.phase, pupil.history, pupil.reopened().phase]).to.eql(['ready', [], 'ready']);
    expect(pupil.start().do('pupil').phase).to.equal('asking');
    expect(pupil.do('finish').outcome).to.include({ attempt: 1, correct: 0 });
    const first = pupil.do('pupil').do('pupil', { index: 0 });
    expect([first.history.map(({ score }) => score.correct), first.session.record.pupils.length]).to.eql([
      [1, 2],
      2,
    ]);
  });
});

describe('a finished attempt', () => {
  /** The first two mean the same, and each of the others is another drill. */
  const PAGES = [
    [LIST, { isTest: true, timeLimit: 60 }],
    [' 1+2 =\n3 +  4', { isTest: true, timeLimit: 60 }],
    [LIST, { isTest: true, timeLimit: 60, answerBy: 'keypad' }],
    [
      { count: 2, rows: 2 },
      { isTest: false, timeLimit: undefined },
    ],
  ];
  const ACTS = {
    start: (tab) => tab.start(),
    right: (tab) => tab.answer(),
    wrong: (tab) => tab.answer('0').do('proceed'),
    finish: (tab) => tab.do('finish'),
    retry: (tab) => tab.do('retry'),
    nextPupil: (tab) => tab.do('pupil'),
    firstPupil: (tab) => tab.do('pupil', { index: 0 }),
    late: (tab) => tab.wait(61_000),
    setBack: (tab) => tab.wait(-300_007),
    fill: ({ device }) => (device.isFull = true),
    makeRoom: ({ device }) => (device.isFull = false),
  };

  it('is never lost to a button, a reload, another tab, a full store, a moved clock or an edited page #slow', () => {
    const act = fc.constantFrom(...Object.keys(ACTS), 'start', 'right', 'right', 'finish', 'reload', 'edit');
    let checked = 0;
    forAll(
      fc.array(fc.tuple(act, fc.nat(1), fc.nat(PAGES.length - 1)), { maxLength: 40, size: 'max' }),
      (acts) => {
        const device = new Device();
        const open = (page) =>
          new DrillPupil(PAGES[page][0], { answerBy: 'beads', ...PAGES[page][1] }, device);
        const finishedIn = ({ session }) =>
          session.record.pupils
            .flat()
            .flatMap(({ isOver, startedAt, given }) => (isOver ? JSON.stringify([startedAt, given]) : []));
        const tabs = [open(0), open(0)];
        const pages = [0, 0];
        const seen = PAGES.map(() => new Set());
        for (const [type, index, page] of acts) {
          device.now += 1001;
          const tab = tabs[index];
          if (type === 'reload' || type === 'edit') {
            // What a full store has refused lives only in its tab, which says so.
            if (tab.update().trouble) continue;
            if (type === 'reload') tabs[index] = open(pages[index]);
            else tab.change({ answerBy: 'beads', ...PAGES[page][1] }, PAGES[(pages[index] = page)][0]);
          } else ACTS[type](tab);
          for (const each of finishedIn(tabs[index])) seen[pages[index]].add(each);
        }
        device.isFull = false;
        for (const tab of tabs) tab.update();
        const [first, same, ...others] = PAGES.map((_, page) => [...new Set(finishedIn(open(page)))]);
        expect(first)
          .to.eql(same)
          .and.include.members([...seen[0], ...seen[1]]);
        others.forEach((kept, index) => expect(kept).to.include.members([...seen[index + 2]]));
        checked += first.length;
      },
    );
    expect(checked).to.be.above(RUNS / 3);
  });
});
