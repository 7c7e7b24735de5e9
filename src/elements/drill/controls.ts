import { html, nothing, type TemplateResult } from 'lit';
import { lessonMessages } from '../../locales/lesson.js';
import { valueOn } from '../../sessions/drill/drill-frame.js';
import { activeOf, type DrillSession } from '../../sessions/drill/session.js';
import { button, type Button } from '../lesson/button.js';
import { rod, rodOf } from '../lesson/progress-rod.js';
import { numeric } from '../lesson/text.js';
import { sections } from './sections.js';
import { writeCount, writeTime, type DrillView } from './view.js';

/** More beads than this would not fit beside the clock on a phone. */
const MOST_BEADS = 10;

/** How far the pupil has got, the clock, and the way out. */
export function bar(view: DrillView): TemplateResult {
  const { session, phase, notation, words, secondsLeft, edit } = view;
  const { config, run } = activeOf(session);
  const place = {
    step: writeCount(run ? run.at + 1 : 0, view),
    count: writeCount(config.problems.length, view),
  };
  const handIn = button({
    label: words.word(view.hasHandIn ? 'finish' : 'handIn'),
    icon: 'flag',
    look: 'link',
    isIdle: phase === 'ready',
    onClick: () => edit({ isHandingIn: true }),
  });
  return html`<div class="bar">
    ${sections(view) ?? progress(view)}
    <span class="count" aria-hidden="true"
      >${numeric(lessonMessages.in(notation.lang).say('stepOf', place))}</span
    >
    ${secondsLeft === undefined ? nothing : clock(secondsLeft, view)} ${handIn}
  </div>`;
}

function progress({ session }: DrillView): TemplateResult {
  const {
    config: { problems, isTest },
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

/**
 * The bottom row. It has no gaps, so that Start and Next live on as other buttons. If the focused button is removed,
 * Orca does not notice that the focus has gone to the keypad, and keeps the pupil's digits for its own commands.
 */
export function actions(view: DrillView): TemplateResult {
  return html`<div class="actions">${buttonsOf(view).flatMap((each) => (each ? [button(each)] : []))}</div>`;
}

/** Whether the frame is as it was laid out. A second tap on Answer must not give 0 for the next problem. */
export function isUntouched({ drillFrame, plan: { config } }: DrillSession): boolean {
  return (
    drillFrame !== undefined &&
    valueOn(drillFrame) === '0' &&
    config.problems.every(({ answer }) => answer !== '0')
  );
}

function buttonsOf(view: DrillView): (Button | false | undefined)[] {
  const { plan, phase, draft, words, dispatch, edit, start } = view;
  if (phase === 'done') return [];
  if (phase === 'ready') {
    const isIdle = plan.config.problems.length === 0;
    return [{ label: words.word('start'), icon: 'play', look: 'primary', isIdle, onClick: start }];
  }
  if (!draft.isHandingIn) return phase === 'marked' ? whileMarked(view) : whileAsking(view);
  return [
    { label: words.word('keepGoing'), icon: 'back', onClick: () => edit({ isHandingIn: false }) },
    {
      label: words.word(view.hasHandIn ? 'finish' : 'handIn'),
      icon: 'flag',
      look: 'primary',
      onClick: () => dispatch({ type: 'finish' }),
    },
  ];
}

function whileAsking(view: DrillView): (Button | false | undefined)[] {
  const { session, plan, series, isSilenced, words, dispatch, submit, playSeries } = view;
  if (series === 'waiting')
    return [{ label: words.word('resume'), icon: 'play', look: 'primary', onClick: () => playSeries() }];
  const canRepeat = plan.present !== 'column' && !activeOf(session).config.isTest;
  const repeat: Button = {
    label: words.word('repeat'),
    icon: 'reset',
    isIdle: series !== undefined,
    onClick: () => dispatch({ type: 'repeat' }),
  };
  const readAloud: Button = {
    label: words.word('readAloud'),
    icon: 'sound',
    onClick: () => {
      playSeries({ silently: false });
      // A test gives its rows once, so after the last of them, speech is back from the next problem.
      if (!series && canRepeat) dispatch({ type: 'repeat' });
    },
  };
  return [
    session.drillFrame && {
      label: words.word('clear'),
      icon: 'close',
      onClick: () => dispatch({ type: 'clear' }),
    },
    series === 'speaking'
      ? { label: words.word('cannotHear'), icon: 'eye', onClick: () => playSeries({ silently: true }) }
      : canRepeat && repeat,
    isSilenced && readAloud,
    { label: words.word('skip'), icon: 'next', onClick: () => dispatch({ type: 'skip' }) },
    session.drillFrame && {
      label: words.word('submit'),
      icon: 'check',
      look: 'primary',
      isIdle: series !== undefined || isUntouched(session),
      onClick: submit,
    },
  ];
}

function whileMarked({ session, notation, words, dispatch }: DrillView): (Button | undefined)[] {
  const { drillFrame } = session;
  const { run } = activeOf(session);
  const shared = lessonMessages.in(notation.lang);
  const playback = drillFrame?.playback;
  const toggle = playback?.playing ? 'pause' : 'play';
  return [
    drillFrame &&
      run?.recordings[run.at] && {
        label: words.word('myMoves'),
        icon: 'eye',
        onClick: () => dispatch({ type: 'compare', index: run.at }),
      },
    playback && {
      label: playback.playing ? shared.word('pause') : words.word('showMe'),
      icon: toggle,
      isIdle: playback.steps.length === 0,
      onClick: () => dispatch({ type: toggle }),
    },
    {
      label: shared.word('next'),
      icon: 'next',
      look: 'primary',
      onClick: () => dispatch({ type: 'proceed' }),
    },
  ];
}
