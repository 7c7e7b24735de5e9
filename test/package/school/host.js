// A static host for the built site, as plain as any that a school might have.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';

export const siteFolder = new URL('../../../dist/school/', import.meta.url);

/** The files of the site, by name. */
export const SITE = Object.fromEntries(
  readdirSync(siteFolder).map((name) => [name, readFileSync(new URL(name, siteFolder))]),
);

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
};

/** It serves this machine alone. With `redirectsIndex`, it sends `index.html` on to its folder, as some hosts do. */
export async function startHost({ redirectsIndex = false } = {}) {
  const bodies = new Map();
  const requests = [];
  const server = createServer(({ method, url, headers }, response) => {
    requests.push({ method, url, headers });
    const { pathname, search } = new URL(url, 'http://localhost');
    if (redirectsIndex && pathname.endsWith('/index.html'))
      return response.writeHead(308, { Location: pathname.replace(/index\.html$/, '') + search }).end();
    const path = pathname.replace(/\/$/, '/index.html');
    if (!bodies.has(path)) return response.writeHead(404).end();
    // The browser's own cache would hide a service worker that had kept nothing.
    response.writeHead(200, { 'Content-Type': TYPES[extname(path)], 'Cache-Control': 'no-store' });
    response.end(bodies.get(path));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;

  return {
    requests,

    /** Copies files into a folder, such as `/abacus/`, and gives its address. */
    put(folder, files = SITE) {
      for (const [name, body] of Object.entries(files)) bodies.set(folder + name, body);
      return origin + folder;
    },

    /** Every request fails from now on, as it does with no network. */
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
}
