import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';

const built = (name) => readFileSync(new URL(`../../../dist/cdn/${name}`, import.meta.url));
const SCRIPTS = new Map([
  ['/script.js', built('all.global.js')],
  ['/school.js', built('school.js')],
]);

/** The school's file has every tag in it, and no tag is defined twice. */
const scriptFor = (body) =>
  body.includes('<suan-pan-school')
    ? '<script type="module" src="/school.js"></script>'
    : '<script src="/script.js"></script>';

/** The corner is for a click, which puts the focus in the page wherever the browser's own bars have pushed it. */
const pageOf = (body) => `<!doctype html>
<html lang="en">
  <meta charset="utf-8" />
  <title>A scene</title>
  <link rel="icon" href="data:," />
  ${scriptFor(body)}
  <button style="position: fixed; inset: auto 0 0 auto; width: 100px; height: 100px">Corner</button>
  <button>Before</button>
  ${body}
  <button>After</button>
</html>`;

/** Serves scenes to this machine alone. `sent` has the body of each form that was posted. */
export async function serveScenes() {
  const pages = new Map();
  const sent = [];
  const server = createServer(async (request, response) => {
    if (request.method === 'POST') {
      sent.push((await request.toArray()).join(''));
      // With no content, the browser stays on the page.
      response.writeHead(204).end();
    } else if (SCRIPTS.has(request.url)) {
      response
        .writeHead(200, { 'Content-Type': 'text/javascript; charset=utf-8' })
        .end(SCRIPTS.get(request.url));
    } else {
      const page = pages.get(request.url);
      response.writeHead(page ? 200 : 404, { 'Content-Type': 'text/html' }).end(page);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function urlOf(body) {
    const path = `/${pages.size}`;
    pages.set(path, pageOf(body));
    return `http://127.0.0.1:${server.address().port}${path}`;
  }
  return { urlOf, sent, close: () => server.close() };
}
