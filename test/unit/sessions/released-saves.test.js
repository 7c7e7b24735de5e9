// What released versions really wrote to storage, and what a page could read of it then.
import { expect } from 'chai';
import { resultsOf } from '../../../src/sessions/drill/outcome.js';
import { data } from '../support/data.js';
import { SOLVE_SETTINGS } from '../support/pupil.js';
import { Device, restore, store } from '../support/storage.js';
import { freshProgress } from '../support/trainer-pupil.js';
import { DrillPupil } from './drill/support.js';

const attributeOf = (markup, name) => new RegExp(` ${name}="([^"]*)"`).exec(markup)?.[1];

function checkTrainer({ markup, text, state }) {
  const solveSettings = { ...SOLVE_SETTINGS, base: attributeOf(markup, 'base') ?? 'decimal' };
  const progress = restore(text, freshProgress({ solveSettings, list: attributeOf(markup, 'problems') }));
  const { level, score, problem } = progress.game;
  const ruleStats = Object.fromEntries(
    Object.entries(progress.rules).map(([rule, { right, missed }]) => [rule, { right, missed }]),
  );
  expect({ mode: progress.mode, level, score, problem, ruleStats }).to.eql(state);
  expect(restore(store(text, progress), progress)).to.eql(progress);
}

function checkDrill({ text, time, state }) {
  // The drill is opened with the settings that name it.
  const [name] = Object.keys(JSON.parse(text).drills);
  const { base, kind, grade, count, rows, digits, rules, ownList, ...how } = JSON.parse(name);
  const what = ownList ?? (grade ? { grade } : { kind, count, rows, digits, rules });
  const open = () =>
    new DrillPupil(
      what,
      { ...how, solveSettings: { ...SOLVE_SETTINGS, base } },
      Object.assign(new Device(text), { now: time }),
    );
  const migrated = open();
  migrated.replaceSaved();
  expect(JSON.parse(migrated.update().device.text)).to.deep.include({ version: 5, oldDrills: {} });
  for (const { session, problem, run } of [open(), migrated.reopened()]) {
    const { problems } = session.plan.config;
    expect(problems.map((each) => each.text)).to.eql(state.list);
    expect(problem?.text).to.equal(state.problem);
    expect(resultsOf(run, problems).map(({ given, correct, ms }) => ({ given, correct, ms }))).to.eql(
      state.results,
    );
  }
}

const CHECKS = { 'suan-pan-trainer': checkTrainer, 'suan-pan-drill': checkDrill };

for (const [release, saves] of Object.entries(data('released/saves'))) {
  describe(`a save of ${release}`, () => {
    for (const save of saves)
      it(`opens as it was: ${save.markup.replaceAll('\n', ' ')}`, () => CHECKS[save.tag](save));
  });
}
