import type { Solution } from '../../arithmetic/solve.js';
import { stepsMade } from '../../judge/hint.js';
import type { FrameKind } from '../../model/settings.js';
import type { MoveAction, TickAction } from '../actions.js';
import {
  isPlaybackAction,
  playbackOf,
  reducePlayback,
  type Playback,
  type PlaybackAction,
} from '../playback.js';
import { sceneOfPlayback, type Scene } from '../scene.js';
import { reducePractice, sceneOfPractice, startPractice, type Practice } from './practice.js';

/** A tutor's lesson: the learner watches it, or practises it. */
export type TutorSession =
  | { readonly playback: Playback; readonly practice?: undefined }
  | { readonly practice: Practice; readonly playback?: undefined };

export type TutorAction = MoveAction | TickAction | PlaybackAction;

export function startTutor(solution: Solution, kind: FrameKind, isPractice: boolean, step = 0): TutorSession {
  if (isPractice) return { practice: startPractice(solution, kind, step) };
  return { playback: { ...playbackOf(solution), done: step } };
}

export function reduceTutor(session: TutorSession, action: TutorAction, now: number): TutorSession {
  if (session.practice) return { practice: reducePractice(session.practice, action, now) };
  return isPlaybackAction(action) ? { playback: reducePlayback(session.playback, action) } : session;
}

/** The steps whose beads have all arrived. */
export function stepsDone({ practice, playback }: TutorSession): number {
  return practice ? stepsMade(practice.attempt) : playback.done;
}

/** What is moving the beads, or could. */
export function playbackOfTutor({ practice, playback }: TutorSession): Playback | undefined {
  return practice ? practice.playback : playback;
}

export function sceneOfTutor({ practice, playback }: TutorSession): Scene {
  return practice ? sceneOfPractice(practice) : sceneOfPlayback(playback);
}
