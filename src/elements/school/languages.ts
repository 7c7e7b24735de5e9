import type { FrameType } from '../../model/frame-types.js';
import type { SchoolView } from './view.js';

/** Each in its own words, so that a reader can find it from any other. */
export const LANGUAGES: readonly (readonly [tag: string, name: string])[] = [
  ['en', 'English'],
  ['zh-Hans', '简体中文'],
  ['zh-Hant', '繁體中文'],
  ['ja', '日本語'],
  ['ko', '한국어'],
  ['es', 'Español'],
  ['ru', 'Русский'],
  ['ar', 'العربية'],
];

export function frameChoices({ words }: SchoolView): (readonly [FrameType, string])[] {
  const named = (frame: FrameType, name: string): readonly [FrameType, string] => [
    frame,
    `${name} \u2066(${frame.replace(/\d/g, (digit) => words.number(digit))})\u2069`,
  ];
  return [
    named('2/5', words.say('suanpan')),
    named('1/4', words.say('soroban')),
    named('1/5', words.say('oldSoroban')),
    named('3/5', words.say('largeSuanpan')),
  ];
}
