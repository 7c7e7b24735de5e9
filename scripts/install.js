// Runs before `npm start` and `npm test`, perhaps with no node_modules, so it imports only from Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));
const { packages } = readJson('package-lock.json');
const { dependencies, devDependencies } = readJson('package.json');

function isInstalled(name) {
  const path = `node_modules/${name}/package.json`;
  return existsSync(path) && readJson(path).version === packages[`node_modules/${name}`]?.version;
}

if (!Object.keys({ ...dependencies, ...devDependencies }).every(isInstalled)) {
  console.log('Installing the dependencies in package-lock.json…');
  // Both commands work from the source, so they need not wait for `prepare` to build it.
  const command = 'npm ci --include=dev --ignore-scripts --no-audit --no-fund';
  process.exitCode = spawnSync(command, { shell: true, stdio: 'inherit' }).status ?? 1;
}
