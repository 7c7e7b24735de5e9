// A pupil at a drill.
import '../../../src/drill.js';
import { mount } from './abacus.js';
import { click, find, textsIn } from './lesson.js';

export const drillOf = (attributes = '') =>
  mount(`<suan-pan-drill ${attributes}></suan-pan-drill>`, 'suan-pan-drill');

export async function started(attributes) {
  const drill = await drillOf(attributes);
  await click(drill, 'Start');
  return drill;
}

export const asked = (drill) => textsIn(drill, '.asked')[0];

export const boxIn = (drill) => find(drill, '.keypad input');

export const marksOf = ({ results }) => results.map(({ given, correct }) => `${given} ${correct}`);
