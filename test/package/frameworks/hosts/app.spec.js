import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { home } from '../support/install.js';

const RUNS = {
  'Jest with jsdom': ['jest', '__tests__'],
  'Jest with happy-dom': ['jest', '__tests__', '--env=@happy-dom/jest-environment'],
  'Vitest with jsdom': ['vitest', 'run', '--environment=jsdom'],
  'Vitest with happy-dom': ['vitest', 'run', '--environment=happy-dom'],
};

describe("A user's unit tests", () => {
  for (const [name, [runner, ...options]] of Object.entries(RUNS))
    it(`pass in ${name}`, () => {
      const program = join(home, 'node_modules/.bin', runner);
      const { status, stdout, stderr } = spawnSync(program, options, {
        cwd: import.meta.dirname,
        encoding: 'utf8',
      });
      assert.equal(status, 0, `${stdout}${stderr}`);
    });
});
