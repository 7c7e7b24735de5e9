// What released versions really wrote to storage, and what a page could read of it then.
import { expect } from 'chai';
import { createProblems, parseProblems } from '../../../src/exercises.js';
import { resultsOf } from '../../../src/sessions/drill/outcome.js';
import { restoreDrill, storeDrill } from '../../../src/sessions/drill/saved-drill.js';
import { problemOf, reduceDrill } from '../../../src/sessions/drill/session.js';
import { restore, store } from '../../../src/sessions/trainer/saved-progress.js';
import { data } from '../support/data.js';
import { SOLVE_SETTINGS } from '../support/pupil.js';
import { freshProgress } from '../support/trainer-pupil.js';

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

/** A saved drill is named by its settings. */
function problemsOf(name, ownSeed) {
  const { base, kind, grade, count, rows, digits, rules, seed, ownList, decimalComma } = JSON.parse(name);
  if (ownList) return parseProblems(ownList, base, { decimalComma }).problems;
  const recipe = grade ? { grade } : { kind, count, rows, digits, rules };
  return createProblems({ ...recipe, base, seed: seed || ownSeed });
}

function checkDrill({ text, time, state }) {
  const [name] = Object.keys(JSON.parse(text).drills);
  const saved = restoreDrill(text, name, state.list.length);
  const problems = problemsOf(name, saved.seed);
  const session = reduceDrill({ config: { problems }, turn: 0 }, { type: 'adopt', run: saved.run }, time);
  expect(problems.map((problem) => problem.text)).to.eql(state.list);
  expect(problemOf(session)?.text).to.equal(state.problem);
  const results = resultsOf(session.run, problems).map(({ given, correct, ms }) => ({ given, correct, ms }));
  expect(results).to.eql(state.results);
  expect(restoreDrill(storeDrill(text, name, saved), name, problems.length)).to.eql(saved);
}

const CHECKS = { 'suan-pan-trainer': checkTrainer, 'suan-pan-drill': checkDrill };

for (const [release, saves] of Object.entries(data('released/saves'))) {
  describe(`a save of ${release}`, () => {
    for (const save of saves)
      it(`opens as it was: ${save.markup.replaceAll('\n', ' ')}`, () => CHECKS[save.tag](save));
  });
}
