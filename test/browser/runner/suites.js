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

/** A test with this in its title is an audit by axe, a long walk or a long table of cases. `npm test` leaves it to CI. */
export const SLOW = '#slow';

function filesWithSlowTests() {
  return readdirSync('test/browser', { recursive: true }).filter(
    (file) => file.endsWith('.test.js') && readFileSync(`test/browser/${file}`, 'utf8').includes(SLOW),
  );
}

/** In Chromium, a file that takes a screenshot must be in `withScreenshots`. The others' pixels are never drawn. */
export const suites = {
  source: { files: ['!(released)/*.test.js'], withScreenshots: 'abacus/{drawing,flat,looks}.test.js' },
  slow: { files: filesWithSlowTests() },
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
