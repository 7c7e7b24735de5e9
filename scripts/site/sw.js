// Keeps the school's files, so that it opens with no network. A browser looks for a new copy of this file at each
// visit, and the visit after that has the new version. Saved work is in localStorage, which this never touches.
const FILES = ['index.html', 'manifest.json', 'icon-192.png', 'icon-512.png'];

/** Several schools may share a host, each in a folder of its own. */
const PREFIX = `suan-pan-school ${self.registration.scope} `;
const CACHE = `${PREFIX}{{version}}`;

/**
 * Each body is read at once: Chromium lets a new worker have three requests open, and would never start the fourth.
 * It is a copy, because some hosts redirect index.html to its folder, and no page opens from a redirected response.
 */
async function copyOf(file) {
  const response = await fetch(file, { cache: 'no-cache' });
  if (!response.ok) throw new Error(`The school's ${file} is missing.`);
  return new Response(await response.blob(), response);
}

async function keepFiles() {
  const copies = await Promise.all(FILES.map(copyOf));
  const cache = await caches.open(CACHE);
  await Promise.all(copies.map((copy, index) => cache.put(FILES[index], copy)));
  await self.skipWaiting();
}

async function dropEarlierVersions() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await self.clients.claim();
}

self.addEventListener('install', (event) => event.waitUntil(keepFiles()));
self.addEventListener('activate', (event) => event.waitUntil(dropEarlierVersions()));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const file = request.url.split(/[?#]/)[0].replace(self.registration.scope, '') || 'index.html';
  if (FILES.includes(file))
    event.respondWith(caches.match(file, { cacheName: CACHE }).then((kept) => kept ?? fetch(request)));
});
