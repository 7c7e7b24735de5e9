// What Orca says as a pupil works each element by keys. This is one file because a user can run only one Orca.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { BROWSERS, launchBrowser } from './browsers.js';
import { Desktop } from './desktop.js';
import { Listener } from './listener.js';
import { SCENES } from './scenes.js';
import { serveScenes } from './site.js';

const isShort = process.env.SUITE === 'short';
const browsers = isShort ? ['Chromium'] : BROWSERS;
const scenes = SCENES.filter((scene) => !isShort || scene.isShort);
assert.notEqual(scenes.length, 0);

for (const name of browsers) {
  describe(`Orca in ${name}`, () => {
    let desktop, site, browser, page, listener;

    before(async () => {
      site = await serveScenes();
      desktop = new Desktop();
      await desktop.start();
      browser = await launchBrowser(name, desktop);
      [page] = await browser.pages();
      listener = new Listener(desktop, page);
    });

    after(async () => {
      await browser?.close();
      desktop?.stop();
      site?.close();
    });

    for (const { title, html, play } of scenes) {
      it(title, async () => {
        await listener.open(site.urlOf(html));
        await play({ press: (...what) => listener.press(...what), sent: site.sent, page, browser: name });
      });
    }
  });
}
