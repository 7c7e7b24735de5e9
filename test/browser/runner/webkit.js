// A Web Test Runner launcher for WebKitGTK, over plain W3C WebDriver. It needs a display, such as xvfb-run's.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from './free-port.js';

/** WebDriver writes these keys as private-use characters. */
const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE007',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
  Meta: '\uE03D',
};

const BUTTONS = ['left', 'middle', 'right'];

/** Starts a browser, and gives a function that sends it a command, and one that closes it. */
async function startWebKit() {
  const port = await freePort();
  const driver = spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], {
    stdio: 'ignore',
    // With no graphics card the compositor draws through Mesa's software driver, where it can crash.
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });
  await once(driver, 'spawn');

  const request = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (value?.error) throw new Error(`WebKit: ${value.error}: ${value.message}`);
    return value;
  };
  for (let tries = 0; tries < 100 && !(await request('GET', '/status').catch(() => false)); tries++)
    await sleep(100);
  const { sessionId } = await request('POST', '/session', { capabilities: {} });
  const send = (method, path, body) => request(method, `/session/${sessionId}${path}`, body);
  return { send, close: () => send('DELETE', '').finally(() => driver.kill()) };
}

/** The part of Puppeteer's page that the runner's commands use. Their WebDriver path cannot hold a key down. */
function pageOf(send) {
  const act = (source, actions) => send('POST', '/actions', { actions: [{ ...source, actions }] });
  const mouse = (...actions) => act({ type: 'pointer', id: 'mouse' }, actions);
  const keys = (...actions) => act({ type: 'key', id: 'keyboard' }, actions);
  const moveTo = (x, y) => ({ type: 'pointerMove', x, y, duration: 0 });
  const button = (type, { button = 'left' }) => ({ type, button: BUTTONS.indexOf(button) });
  const key = (type, name) => ({ type, value: KEYS[name] ?? name });
  const stroke = (name) => [key('keyDown', name), key('keyUp', name)];
  return {
    mouse: {
      move: (x, y) => mouse(moveTo(x, y)),
      click: (x, y, options) =>
        mouse(moveTo(x, y), button('pointerDown', options), button('pointerUp', options)),
      down: (options) => mouse(button('pointerDown', options)),
      up: (options) => mouse(button('pointerUp', options)),
    },
    keyboard: {
      down: (name) => keys(key('keyDown', name)),
      up: (name) => keys(key('keyUp', name)),
      press: (name) => keys(...stroke(name)),
      type: (text) => keys(...[...text].flatMap(stroke)),
    },
  };
}

export function webKitLauncher() {
  let browser;
  let active;
  return {
    name: 'WebKit',
    type: 'puppeteer',
    concurrency: 1,
    async initialize() {
      browser = await startWebKit();
      await browser.send('POST', '/window/rect', { width: 800, height: 700 });
    },
    async startSession(id, url) {
      active = id;
      await browser.send('POST', '/url', { url });
    },
    async stopSession() {
      await browser.send('POST', '/url', { url: 'about:blank' });
      active = undefined;
      return {};
    },
    isActive: (id) => id === active,
    // The runner asks this when it loses a page, as in a crash. An error would make it exit with no message.
    getBrowserUrl: () => browser.send('GET', '/url').catch((error) => console.error(error.message)),
    getPage: () => pageOf(browser.send),
    stop: () => browser?.close(),
  };
}
