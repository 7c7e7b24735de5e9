// What the drill's abacus shows.
import { openingOn, sceneOfBench } from '../../exercises/drill/bench.js';
import type { DrillSession } from '../../exercises/drill/session.js';
import type { Desk } from '../../exercises/sessions/desk.js';
import { freeScene, type Scene } from '../../exercises/sessions/scene.js';
import { resized } from '../../model/column.js';
import { writeExpression } from '../lesson/heading.js';
import { hasLabels, highlightOf, type Dressing } from '../lesson/stage.js';
import type { DrillView } from './view.js';

export function sceneOf({ bench }: DrillSession, { columns }: Desk): Scene {
  return bench ? sceneOfBench(bench) : freeScene(resized([], columns));
}

export function dressingOf(
  { session: { bench }, plan, phase, context }: DrillView,
  showValue: boolean,
): Dressing {
  const opening = bench && phase === 'asking' ? openingOn(bench) : undefined;
  // A number that was flashed or spoken must not stay on show.
  const text = opening && plan.present === 'column' ? writeExpression(opening.note, context) : '';
  return {
    highlight: bench ? highlightOf(sceneOfBench(bench)) : [],
    readOnly: phase !== 'asking',
    showValue,
    hasLabels: hasLabels(bench?.solution),
    bracket: opening && { ...opening, label: { text, lang: 'zxx' } },
  };
}
