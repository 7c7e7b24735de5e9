import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { bundles } from '../../../scripts/entries.js';
import { installedFile, projectWith, temporaryFolder } from '../support/install.js';
import { run } from '../support/run.js';
import { checkNode } from './consumer.js';
import { checkPlainPage } from './page.js';

/** Makes a repository of the working tree, so that uncommitted work is checked too, and returns its URL. */
function repository() {
  const folder = temporaryFolder();
  const files = run('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']).split('\0');
  for (const file of files.filter(existsSync)) cpSync(file, join(folder, file));
  const settings = ['user.name=check', 'user.email=', 'commit.gpgsign=false'].flatMap((each) => ['-c', each]);
  run('git', ['init'], folder);
  run('git', ['add', '.'], folder);
  run('git', [...settings, 'commit', '--message', 'Snapshot'], folder);
  return `git+${pathToFileURL(folder)}`;
}

it('the package builds itself when it is installed from a git URL', async () => {
  const project = projectWith(repository());
  checkNode(project);
  await checkPlainPage(installedFile(project, bundles[0].file));
});
