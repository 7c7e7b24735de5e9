import { readFileSync } from 'node:fs';

/** Reads a JSON file of test/data. */
export function data(name) {
  return JSON.parse(readFileSync(new URL(`../../data/${name}.json`, import.meta.url), 'utf8'));
}
