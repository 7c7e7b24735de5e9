import { advance, createGame, withHelp } from '../../../src/exercises.js';

/** The problems of one level: a shown solution scores nothing, so the level stays. */
export function problemsOf(count, options) {
  let game = createGame({ seed: 'abacus', ...options });
  return Array.from({ length: count }, () => {
    const { problem } = game;
    game = advance(withHelp(game, 'solution'));
    return problem;
  });
}
