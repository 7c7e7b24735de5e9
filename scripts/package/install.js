import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { run } from './run.js';

/** Builds and packs the package into a folder, and returns the tarball's path. */
export function pack(folder) {
  const name = run('npm', ['pack', '--pack-destination', folder]).trim().split('\n').at(-1);
  return join(folder, name);
}

/** Makes a repository of the working tree, so that uncommitted work is checked too, and returns its URL. */
export function repository(folder) {
  const files = run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']).split('\0');
  for (const file of files.filter(existsSync)) cpSync(file, join(folder, file));
  const settings = ['user.name=check', 'user.email=', 'commit.gpgsign=false'].flatMap((each) => ['-c', each]);
  run('git', ['init'], folder);
  run('git', ['add', '.'], folder);
  run('git', [...settings, 'commit', '--message', 'Snapshot'], folder);
  return `git+${pathToFileURL(folder)}`;
}

/** Makes an empty project and installs the package into it. */
export function install(project, from) {
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', from], project);
}
