// The package as a user gets it, in a project outside the checkout.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { packageJson } from '../../../scripts/entries.js';
import { run } from './run.js';

/** What `npm pack` writes. Every script that needs it packs first. */
export const tarball = fileURLToPath(
  new URL(`../../../${packageJson.name}-${packageJson.version}.tgz`, import.meta.url),
);

/** An empty folder that goes when the process ends. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'suan-pan-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Makes an empty project and installs the package into it. */
export function projectWith(source = tarball) {
  const project = temporaryFolder();
  writeFileSync(join(project, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  // `npm run --ignore-scripts` hands its setting down, and a package from git is built by a script.
  const options = ['--ignore-scripts=false', '--prefer-offline', '--no-audit', '--no-fund'];
  run('npm', ['install', ...options, source], project);
  return project;
}

export const installedFile = (project, file) => readFileSync(join(project, 'node_modules/suan-pan', file));

/** Puts the packed files into a folder. */
export function unpackInto(folder) {
  run('tar', ['-xzf', tarball, '--strip-components=1'], folder);
  return folder;
}
