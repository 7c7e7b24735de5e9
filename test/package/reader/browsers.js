// Browsers with a window, as Orca cannot read a headless one. Neither can look up any host's name.
// A kiosk has no address bar to take the focus from the page.
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { launchOptions } from '../../../scripts/chrome.js';

async function chromium() {
  const { executablePath, args } = await launchOptions();
  return {
    executablePath,
    pipe: true,
    args: [
      ...args,
      '--kiosk',
      '--force-renderer-accessibility',
      '--disable-gpu',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  };
}

function firefox() {
  return {
    browser: 'firefox',
    executablePath: process.env.FIREFOX_PATH ?? '/usr/bin/firefox-esr',
    args: ['--kiosk'],
    extraPrefsFirefox: {
      'network.dns.disabled': true,
      'network.proxy.type': 0,
      // Puppeteer turns this on, and Firefox then only pretends that its window has the focus.
      'focusmanager.testmode': false,
      // Firefox would take the tests' transcript for a voice.
      'media.webspeech.synth.enabled': false,
    },
  };
}

const OPTIONS = { Chromium: chromium, Firefox: firefox };

export const BROWSERS = Object.keys(OPTIONS);

export async function launchBrowser(name, { env, home }) {
  return puppeteer.launch({
    ...(await OPTIONS[name]()),
    env,
    userDataDir: join(home, name),
    headless: false,
    defaultViewport: null,
    networkEnabled: false,
    timeout: 120_000,
  });
}
