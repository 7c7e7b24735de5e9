import { chromeLauncher } from '@web/test-runner-chrome';
import { launchOptions } from '../../../scripts/chrome.js';
import { webKitLauncher } from './webkit.js';

/** Puppeteer would be told of every request, and no test looks at them. */
const QUIET = { networkEnabled: false };

export const launchers = {
  chromium: async () => chromeLauncher({ launchOptions: { ...(await launchOptions()), ...QUIET } }),
  firefox() {
    const executablePath = process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr';
    const launcher = chromeLauncher({ launchOptions: { browser: 'firefox', executablePath, ...QUIET } });
    return Object.assign(launcher, { name: 'Firefox' });
  },
  webkit: webKitLauncher,
};
