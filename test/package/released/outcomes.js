// What is pinned of a solution, a game and a set of problems. The recorder and the tests both use this, so they cannot differ.

/** A short fingerprint of some data. */
async function digest(data) {
  const hash = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(JSON.stringify(data)));
  return [...new Uint8Array(hash, 0, 6)].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The released fields of a step, as a line of text. A step is free to gain others. */
export function stepLine({ rule, rhyme = '', moves, beads, column, unit, note }) {
  const moved = moves.map(({ column, rack, from, to }) => `${column} ${rack} ${from}→${to}`).join(', ');
  const frame = beads.map(({ heaven, earth }) => `${heaven}/${earth}`).join(' ');
  return [rule, rhyme, note, `column ${column}`, `unit ${unit}`, moved, frame].join(' | ');
}

/** The answer and a fingerprint of the whole solution, or how the expression is refused. */
export async function solved(solve, expression, options) {
  try {
    const { value, digits, remainder, columns, unit, loan, steps } = solve(expression, options);
    const fingerprint = await digest([digits, remainder, columns, unit, loan, steps.map(stepLine)]);
    return `${value} in ${steps.length} steps, ${fingerprint}`;
  } catch (error) {
    if (error.name !== 'SolveError') throw error;
    return `refused: ${error.code}`;
  }
}

/** The help that a pupil takes in each round. It is little enough that the game rises through two levels. */
const HELP = 'none hint none solution none none hint none none none none solution none none'.split(' ');

/** The first problems of a game, and a fingerprint of every round of it. */
export async function played({ createGame, advance, withHelp }, options) {
  const games = [createGame(options)];
  for (const help of HELP) games.push(advance(withHelp(games.at(-1), help)));
  const rounds = games.map(({ problem, level, score, earned, round, unassisted }) => {
    return [problem.text, problem.start, problem.answer, level, score, earned, round, unassisted];
  });
  const first = games.slice(0, 3).map(({ problem }) => problem.text);
  return [...first, await digest(rounds)].join('; ');
}

/** The first problem of a set, and a fingerprint of them all. */
export async function made(createProblems, options) {
  const problems = createProblems(options).map(({ text, start, answer, rows }) => [
    text,
    start,
    answer,
    rows,
  ]);
  return `${problems[0][0]}; ${await digest(problems)}`;
}
