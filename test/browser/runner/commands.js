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

export default [devTools];
