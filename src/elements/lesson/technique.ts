// How the lessons and the strip of steps read the settings that choose a technique.
import { DIVISIONS, MULTIPLICATIONS } from '../../arithmetic/methods/index.js';
import type { MethodDefinition } from '../../arithmetic/methods/method.js';
import type { DivisionMethod, MultiplicationMethod } from '../../arithmetic/options.js';
import type { FrameType } from '../../model/frame-types.js';
import type { Base } from '../../model/settings.js';
import { eitherOf, oneOf, whole, type Reader } from '../shared/readers.js';

interface Host {
  readonly base: Base;
  readonly frame: FrameType;
}

export const readFingers: Reader<number> = { ...whole(2, 3), takes: '2 or 3' };

export function readMultiplication(host: Host): Reader<MultiplicationMethod> {
  return oneThatFits(MULTIPLICATIONS, host);
}

export function readDivision(host: Host): Reader<DivisionMethod> {
  return oneThatFits(DIVISIONS, host);
}

function oneThatFits<Name extends string>(
  methods: Record<Name, MethodDefinition>,
  { base, frame }: Host,
): Reader<Name> {
  const all = Object.keys(methods) as Name[];
  const names = all.filter((name) => methods[name].fits(base, frame));
  if (names.length === all.length) return oneOf(names);
  return oneOf(names, `only ${eitherOf(names)} ${base === 'hex' ? 'in hex' : `on a ${frame} frame`}`);
}
