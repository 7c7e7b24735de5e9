import { exec } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { unpackInto } from '../../support/install.js';

export const home = fileURLToPath(new URL('..', import.meta.url));

const read = (path) => readFileSync(path, 'utf8');

export const apps = JSON.parse(read(join(home, 'package.json'))).workspaces.map((name) => join(home, name));

export async function install() {
  await installDependencies();
  // A tarball that changes with the source cannot be in a lock file. Each app has its own copy, because the
  // package's types must find that app's React. Lit comes from the checkout.
  for (const app of apps) unpackInto(emptied(join(app, 'node_modules/suan-pan')));
}

async function installDependencies() {
  const lock = join(home, 'package-lock.json');
  const installedLock = join(home, 'node_modules/.installed-lock.json');
  if (existsSync(installedLock) && read(installedLock) === read(lock)) return;
  console.log('Installing the frameworks…');
  const command = 'npm ci --include=dev --ignore-scripts --prefer-offline --no-audit --no-fund';
  await promisify(exec)(command, { cwd: home });
  copyFileSync(lock, installedLock);
}

function emptied(folder) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  return folder;
}
