import { chromeLauncher } from '@web/test-runner-chrome';
import { quickLaunchOptions } from '../../../scripts/chrome.js';
import { webKitLauncher } from './webkit.js';

/** Puppeteer would be told of every request, and no test looks at them. */
const QUIET = { networkEnabled: false };

/** A test spends most of its time waiting for frames, so more browsers than cores is quicker. */
const CHROMIUMS = 3;

/** A page lives for a second or two, which is too short for V8's optimising compilers to pay their way. */
const SHORT_LIVED = '--js-flags=--single-threaded --max-opt=1';

/**
 * With no memory for pixels, Chromium still lays out a page, animates it and takes input, but colours nothing
 * in. That saves a fifth of its work where there is no graphics card. It would log a warning for every frame.
 */
const NO_PIXELS = ['--force-gpu-mem-available-mb=0', '--log-level=3'];

/** Each key and tap then passes between threads, and not processes. Only the Chromium with no window can do it. */
const ONE_PROCESS = '--single-process';

async function chromium(...flags) {
  const options = await quickLaunchOptions();
  const isShell = options.executablePath.endsWith('headless-shell');
  const args = [...options.args, SHORT_LIVED, ...(isShell ? [ONE_PROCESS] : []), ...flags];
  return chromeLauncher({ launchOptions: { ...options, args, pipe: true, ...QUIET } });
}

async function chromiums(...flags) {
  return poolOf(await Promise.all(Array.from({ length: CHROMIUMS }, () => chromium(...flags))));
}

function firefox() {
  const executablePath = process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr';
  const launcher = chromeLauncher({ launchOptions: { browser: 'firefox', executablePath, ...QUIET } });
  return Object.assign(launcher, { name: 'Firefox' });
}

/**
 * Shares the test files among several browsers. Tabs would not do: tests use the real pointer, focus and
 * clipboard, and a browser has one of each.
 */
function poolOf(browsers) {
  const idle = [...browsers];
  const bySession = new Map();
  return {
    name: browsers[0].name,
    type: browsers[0].type,
    concurrency: browsers.length,
    initialize: (...what) => Promise.all(browsers.map((browser) => browser.initialize(...what))),
    stop: () => Promise.all(browsers.map((browser) => browser.stop())),
    startSession: (id, url) => bySession.set(id, idle.shift()).get(id).startSession(id, url),
    async stopSession(id) {
      const browser = bySession.get(id);
      return browser.stopSession(id).finally(() => idle.push(browser));
    },
    startDebugSession: (id, url) => bySession.set(id, browsers[0]).get(id).startDebugSession(id, url),
    isActive: (id) => bySession.get(id)?.isActive(id) ?? false,
    getBrowserUrl: (id) => bySession.get(id).getBrowserUrl(id),
    getPage: (id) => bySession.get(id).getPage(id),
  };
}

export const launchers = {
  chromium: chromiums,
  chromiumWithoutPixels: () => chromiums(...NO_PIXELS),
  oneChromium: chromium,
  firefox,
  webkit: webKitLauncher,
};
