// Which tests run where. Every test runs once on the source in Chromium, and again only where that can find something.
import { readdirSync, readFileSync } from 'node:fs';

/** Beads under a pointer, a finger and the keys. Every minified file and every engine must pass these. */
const GESTURES = ['abacus/{pointer,touch,keyboard,movable}.test.js'];

/** What leans on the engine: forms, focus, text input, layout, `Intl` and storage. */
const IN_EVERY_ENGINE = [
  ...GESTURES,
  'abacus/{accessibility,column-mode,drawing,flat,form,hosts,looks,native,sound,typing}.test.js',
  'course/*.test.js',
  'drill/{decimal-sums,keypad,layout,presses,results,series,storage}.test.js',
  'lesson/theme.test.js',
  'locales/{arabic,decimal-comma}.test.js',
  'released/seeds.test.js',
  'school/*.test.js',
  'steps/*.test.js',
  'trainer/{calculator,layout,storage}.test.js',
  'tutor/practice.test.js',
  'worksheet/*.test.js',
];

/** Only a shipped file can lose a released name, so the tests of names run there alone. */
const ON_EVERYTHING_SHIPPED = [...GESTURES, 'released/*.test.js'];

/** `npm test` leaves a test with this in its title to CI. CONTRIBUTING.md says which tests have it. */
export const SLOW = '#slow';

export const textOf = (file) => readFileSync(`test/browser/${file}`, 'utf8');

/** The test files of the source whose text passes a check. */
function filesWhere(check) {
  return readdirSync('test/browser', { recursive: true })
    .filter((file) => file.endsWith('.test.js') && !file.startsWith('released'))
    .filter((file) => check(textOf(file)));
}

/** Whether a file's tests are all in one `describe()` that is slow. */
function isAllSlow(text) {
  const [first = '', ...others] = text.match(/^(describe|it|inChromium|for)\b.*/gm) ?? [];
  return first.includes(SLOW) && others.length === 0;
}

/** In Chromium, a file that takes a screenshot must be in `withScreenshots`. The others' pixels are never drawn. */
export const suites = {
  source: { files: filesWhere((text) => !isAllSlow(text)) },
  slow: {
    files: filesWhere((text) => text.includes(SLOW)),
    withScreenshots: 'abacus/{drawing,flat,looks}.test.js',
  },
  endurance: { files: ['endurance/*.js'], timeout: 600_000 },
  // These draw without a graphics card, and take input more slowly.
  firefox: { engine: 'firefox', files: IN_EVERY_ENGINE, timeout: 120_000 },
  webkit: { engine: 'webkit', files: IN_EVERY_ENGINE, timeout: 120_000 },
  'suan-pan.js': {
    shipped: 'suan-pan.js',
    files: [...GESTURES, 'abacus/{form,typing}.test.js'],
    withScreenshots: 'abacus/{flat,looks}.test.js',
  },
  'all.js': { shipped: 'all.js', files: ON_EVERYTHING_SHIPPED },
  'all.global.js': { shipped: 'all.global.js', files: ON_EVERYTHING_SHIPPED },
};
