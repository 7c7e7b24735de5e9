// To install the package from a git URL, npm makes a fresh clone in its cache, and runs `prepare` there twice:
// after it installs the dependencies, and before it packs. One build is enough.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const isNpmsClone = /_cacache[/\\]tmp[/\\]git-clone[^/\\]*$/.test(process.cwd());

if (!(isNpmsClone && existsSync('dist'))) {
  process.exitCode = spawnSync('npm run build', { shell: true, stdio: 'inherit' }).status ?? 1;
}
