import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Browser, getInstalledBrowsers, install } from '@puppeteer/browsers';
import { Launcher } from 'chrome-launcher';
import { PUPPETEER_REVISIONS } from 'puppeteer-core/internal/revisions.js';

const cacheDir = fileURLToPath(new URL('../.cache/browsers', import.meta.url));
const isRoot = process.getuid?.() === 0;

/** Puppeteer's options for starting Chrome or Chromium, which is fetched first if there is none. */
export async function launchOptions() {
  return {
    executablePath: (await findChrome()) ?? (await getChrome()),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      // A page that had touches and then went into this cache takes every later touch with it.
      '--disable-features=BackForwardCache',
      // Chrome will not start as root with its sandbox on.
      ...(isRoot ? ['--no-sandbox'] : []),
    ],
  };
}

/** The same, but with Debian's Chromium that has no window around the page, which starts sooner and does less. */
export async function quickLaunchOptions() {
  const options = await launchOptions();
  const shell = '/usr/bin/chromium-headless-shell';
  return !process.env.CHROME_PATH && existsSync(shell) ? { ...options, executablePath: shell } : options;
}

async function findChrome() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, which does not exist.`);
  return chosen || installedChrome() || (await getInstalledBrowsers({ cacheDir }))[0]?.executablePath;
}

function installedChrome() {
  try {
    return Launcher.getFirstInstallation();
  } catch (error) {
    // On Linux, finding none is an error.
    if (error.code !== 'ERR_LAUNCHER_PATH_NOT_SET') throw error;
  }
}

async function getChrome() {
  console.log('Found no Chrome or Chromium.');
  try {
    return isRoot && isDebian() ? installDebianPackage() : await download();
  } catch (error) {
    throw new Error(
      `Could not get a browser: ${error.message}\n` +
        'Install Chrome or Chromium, or set CHROME_PATH to its executable, and try again.',
      { cause: error },
    );
  }
}

/** Debian itself: Ubuntu's `chromium` only points to a snap. */
function isDebian() {
  return existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
}

function installDebianPackage() {
  console.log("Installing Debian's chromium package…");
  const options = { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  execFileSync('apt-get', ['update', '-qq'], options);
  execFileSync('apt-get', ['install', '-qq', '--no-install-recommends', 'chromium'], options);
  return '/usr/bin/chromium';
}

async function download() {
  const buildId = PUPPETEER_REVISIONS.chrome;
  console.log(`Downloading Chrome ${buildId} into ${cacheDir}…`);
  const chrome = await install({ browser: Browser.CHROME, buildId, cacheDir });
  return chrome.executablePath;
}
