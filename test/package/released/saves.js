/** What a page can read of a pupil's saved work. The recorder and the test both use this, so they cannot differ. */
export const STATE_OF = {
  'suan-pan-trainer': ({ mode, level, score, problem, ruleStats }) =>
    JSON.parse(JSON.stringify({ mode, level, score, problem, ruleStats })),
  'suan-pan-drill': ({ list, problem, results }) =>
    JSON.parse(
      JSON.stringify({
        list: list.map(({ text }) => text),
        problem: problem?.text,
        results: results.map(({ given, correct, ms }) => ({ given, correct, ms })),
      }),
    ),
};
