import { describe } from '../model/error.js';
import type { FrameType } from '../model/frame-types.js';
import { frameTypesFor, isWhole, MAX_COLUMNS, type Base } from '../model/settings.js';
import { SolveError } from './error.js';
import { DIVISIONS, MULTIPLICATIONS, PRESETS } from './methods/index.js';

/** `modern` multiplies by 空盘前乘 and divides by 商除; `traditional` by 留头乘 and 归除. */
export type Method = 'modern' | 'traditional';

/** 空盘前乘, 留头乘, 破头乘 or 新頭乗法. */
export type MultiplicationMethod = 'kong-pan' | 'liu-tou' | 'po-tou' | 'shin-tou';

/** 商除 or 归除. */
export type DivisionMethod = 'shang-chu' | 'gui-chu';

export interface SolveOptions {
  /** The base that the expression is written and worked in. */
  readonly base?: Base;
  readonly frame?: FrameType;
  /** A preset, which `multiplication` and `division` override. */
  readonly method?: Method;
  readonly multiplication?: MultiplicationMethod;
  readonly division?: DivisionMethod;
  /** The places after which a quotient or a root is cut. */
  readonly decimals?: number;
  /** The least width, so that the moves fit an abacus of yours. */
  readonly columns?: number;
}

export function check(usable: boolean, input: unknown, wanted: string): void {
  if (!usable)
    throw new SolveError('bad-setting', describe(input), 0, `“${describe(input)}” is not ${wanted}.`);
}

export function withDefaults(options: SolveOptions): Required<SolveOptions> {
  const names = 'use { base, frame, method, multiplication, division, decimals, columns }';
  check(Object(options) === options, options, `a set of options: ${names}`);
  const {
    base = 'decimal',
    frame = '2/5',
    method = 'modern',
    multiplication,
    division,
    decimals = 0,
    columns = 1,
    ...others
  } = options;
  for (const name in others) check(false, name, `an option: ${names}`);
  const frames = frameTypesFor(base);
  check(base === 'decimal' || base === 'hex', base, 'a base: use decimal or hex');
  check(frames.includes(frame), frame, `a ${base} frame: use ${frames.join(', ')}`);
  check(method === 'modern' || method === 'traditional', method, 'a method: use modern or traditional');
  checkName(multiplication, MULTIPLICATIONS, 'a multiplication');
  checkName(division, DIVISIONS, 'a division');
  check(isWhole(decimals, 0, MAX_COLUMNS - 1), decimals, 'a number (not text) of decimals from 0 to 99');
  check(isWhole(columns, 1, MAX_COLUMNS), columns, 'a number (not text) of columns from 1 to 100');
  return {
    base,
    frame,
    method,
    multiplication: multiplication ?? PRESETS[method].multiplication,
    division: division ?? PRESETS[method].division,
    decimals,
    columns,
  };
}

function checkName(name: string | undefined, methods: object, wanted: string): void {
  const names = Object.keys(methods);
  check(name === undefined || names.includes(name), name, `${wanted}: use ${names.join(', ')}`);
}
