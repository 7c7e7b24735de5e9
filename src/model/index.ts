export { worth, type Beads, type Column } from './column.js';
export { AbacusError, type AbacusErrorCode } from './error.js';
export { createFrame, isStandard, withBeads, type Frame } from './frame.js';
export { applyMove, movesBetween, type Move, type MoveInput } from './move.js';
export type { NumberInput } from './parse.js';
export { offsetsOf, push, settle, type Offsets } from './push.js';
export { rackOf, tap, type Rack, type RackType } from './rack.js';
export type { Base, FrameSettings, FrameType } from './settings.js';
export { readDigits, readValue, withDigits, withValue } from './value.js';
