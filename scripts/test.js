// Runs both halves of `npm test` at once, so that neither leaves a core idle while it starts or waits.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { text } from 'node:stream/consumers';

// Beside the browsers, a second process would only compile the same code again.
const unit = spawn('npm run test:unit -- --no-parallel 2>&1', {
  shell: true,
  stdio: ['ignore', 'pipe', 'inherit'],
});
// A browser that is kept waiting draws more frames for each test, so the unit tests take only the time that is left.
setPriority(unit.pid, constants.priority.PRIORITY_LOW);
const browser = spawn('npm run test:browser', { shell: true, stdio: 'inherit' });

// The browser tests redraw their progress, so the unit tests' report waits until they are done.
const [report, [unitCode], [browserCode]] = await Promise.all([
  text(unit.stdout),
  once(unit, 'close'),
  once(browser, 'close'),
]);
console.log(report);

// The last line must not be one half's success when the other has failed.
if (unitCode !== 0) console.error('The unit tests failed.');
if (browserCode !== 0) console.error('The browser tests failed.');
process.exitCode = unitCode === 0 && browserCode === 0 ? 0 : 1;
