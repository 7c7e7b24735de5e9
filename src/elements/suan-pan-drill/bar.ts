import { html, nothing, type TemplateResult } from 'lit';
import { activeOf } from '../../exercises/drill/session.js';
import { lessonMessages } from '../../locales/lesson.js';
import { button } from '../lesson/button.js';
import { numeric } from '../lesson/marked.js';
import { rod, rodOf } from '../lesson/rod.js';
import { writeCount, writeTime, type DrillView } from './view.js';

/** More beads than this would not fit beside the clock on a phone. */
const MOST_BEADS = 10;

/** How far the pupil has got, the clock, and the way out. */
export function bar(view: DrillView): TemplateResult {
  const { session, phase, context, words, secondsLeft, edit } = view;
  const { terms, run } = activeOf(session);
  const place = {
    step: writeCount(run ? run.at + 1 : 0, view),
    count: writeCount(terms.problems.length, view),
  };
  const handIn = button({
    label: words.word('handIn'),
    icon: 'flag',
    look: 'tool',
    isIdle: phase === 'ready',
    onClick: () => edit({ isHandingIn: true }),
  });
  return html`<div class="bar">
    ${progress(view)}
    <span class="count" aria-hidden="true"
      >${numeric(lessonMessages.in(context.lang).say('stepOf', place))}</span
    >
    ${secondsLeft === undefined ? nothing : clock(secondsLeft, view)} ${handIn}
  </div>`;
}

function progress({ session }: DrillView): TemplateResult {
  const {
    terms: { problems, isTest },
    run,
  } = activeOf(session);
  const given = run?.given ?? problems.map(() => null);
  if (problems.length > MOST_BEADS)
    return rod(given.filter((each) => each !== null).length, problems.length, MOST_BEADS);
  return rodOf(
    given.map((each, index) => {
      if (each === null) return '';
      if (isTest) return 'answered';
      return each === problems[index]?.answer ? 'right' : 'wrong';
    }),
  );
}

function clock(seconds: number, view: DrillView): TemplateResult {
  const { words } = view;
  return html`<b
    part="clock"
    class="clock"
    role="timer"
    lang=${words.langOf('timeLeft')}
    aria-label=${words.say('timeLeft')}
    >${numeric(writeTime(seconds, view))}</b
  >`;
}
