// Gives each app its dependencies and the packed package, and then runs every *.spec.js here.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { apps, home, install } from './support/install.js';

await install();

const specs = [...apps, home].flatMap((folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.spec.js'))
    .map((name) => join(folder, name)),
);
// Node's default leaves a core idle, which on a machine with two is half of it.
const options = ['--test', '--test-reporter=spec', `--test-concurrency=${availableParallelism()}`];
process.exitCode = spawnSync(process.execPath, [...options, ...specs], { stdio: 'inherit' }).status ?? 1;
