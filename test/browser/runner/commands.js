const sessions = new WeakMap();

/** Lets a test speak Chromium's own protocol, for what no portable command does: touch, media and the like. */
const devTools = {
  name: 'devtools',
  async executeCommand({ command, payload, session }) {
    if (command !== 'devtools') return undefined;
    const page = session.browser.getPage(session.id);
    if (!sessions.has(page)) sessions.set(page, await page.createCDPSession());
    return (await sessions.get(page).send(payload.method, payload.params)) ?? {};
  },
};

/** Presses keys and chords in turn. The runner's own command takes a trip to the page and back for each. */
const press = {
  name: 'press',
  async executeCommand({ command, payload, session }) {
    if (command !== 'press') return undefined;
    const { keyboard } = session.browser.getPage(session.id);
    for (const chord of payload) {
      const [key, ...held] = chord.split('+').reverse();
      for (const each of held) await keyboard.down(each);
      await keyboard.press(key);
      for (const each of held) await keyboard.up(each);
    }
    return true;
  },
};

export default [devTools, press];
