import { readdirSync, readFileSync } from 'node:fs';

/**
 * Property names that the cdn files shorten. A name belongs here only if no user, and neither Lit nor the
 * browser, ever sees it, and no code spells it as a string. `npm run test:cdn` runs the elements' tests
 * on the result.
 */
export const internalNames = `
  act addSettings adoptEarlyProperties again anchor arrangement astray back beam begin board brackets cancel
  cause causes cells changed columnOf commit corrected current draw element end fallback fewest figure
  fingers fire flags focused forget game gap giveHint given handle hang hasFocus held highlights hints hold
  isNumber language layout levels links list load locate made marks minus misfit mistake mistakes moving
  named news notice number occupied offset opening operand page pick place places player playing points
  question radix rank reach read reader reasons regions remainderDigits report restart risen rod roles rules
  save saver scroller seek shortPlace shorter sign slider span state store stroke submit summary tabStop
  takenAsHex takes task tasks template terms time tips total trouble turn typed unaskable unhang units
  unreadable well words work worth write
`
  .trim()
  .split(/\s+/);

const PRIVATE_PROPERTY = /--_[a-z-]+/g;

/** Shortens the private CSS properties. It numbers those of the whole source, so that every file agrees. */
export function shortenPrivateProperties(code) {
  const sources = readdirSync('src', { recursive: true }).filter((path) => path.endsWith('.ts'));
  const found = sources.flatMap((path) => readFileSync(`src/${path}`, 'utf8').match(PRIVATE_PROPERTY) ?? []);
  const names = [...new Set(found)].sort();
  return code.replace(PRIVATE_PROPERTY, (name) => `--_${names.indexOf(name).toString(36)}`);
}
