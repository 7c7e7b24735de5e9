import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';

const root = new URL('..', import.meta.url);

/** Serves the checkout's pages and scripts to this machine alone. */
export async function serveFiles() {
  const server = createServer(async ({ url }, response) => {
    // A URL's path has had its dots resolved, so it cannot leave the checkout.
    const file = new URL(`.${new URL(url, 'http://localhost').pathname}`, root);
    const body = await readFile(file).catch(() => undefined);
    const type = url.endsWith('.html') ? 'text/html' : 'text/javascript';
    response.writeHead(body ? 200 : 404, { 'Content-Type': type }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, close: () => server.close() };
}
