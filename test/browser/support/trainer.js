// A pupil at a trainer.
import { until } from './lesson.js';
import { mount } from './abacus.js';
import { type } from './person.js';

export const trainerOf = (attributes = '') =>
  mount(`<suan-pan-trainer ${attributes}></suan-pan-trainer>`, 'suan-pan-trainer');

/** Types the answer, in the frame's base. */
export async function answer(trainer) {
  await trainer.updateComplete;
  trainer.abacus.focus();
  const { answer } = trainer.problem;
  await type(trainer.base === 'hex' ? BigInt(answer).toString(16) : answer);
}

/** Answers, and waits for the next problem. */
export async function answerAndWait(trainer) {
  const { problem } = trainer;
  await answer(trainer);
  await until(() => trainer.problem !== problem);
  await trainer.updateComplete;
}
