// Keeps the school's files, so that it opens with no network. A browser looks for a new copy of this file at each
// visit, and the visit after that has the new version. Saved work is in localStorage, which this never touches.
const FILES = ['index.html', 'manifest.json', 'icon-192.png', 'icon-512.png'];

/** Several schools may share a host, each in a folder of its own. */
const PREFIX = `suan-pan-school ${self.registration.scope} `;
const CACHE = `${PREFIX}{{version}}`;

async function keepFiles() {
  const responses = await Promise.all(FILES.map((file) => fetch(file, { cache: 'no-cache' })));
  if (!responses.every(({ ok }) => ok)) throw new Error('A file of the school is missing.');
  const cache = await caches.open(CACHE);
  // Some hosts redirect index.html to its folder, and a page cannot be opened from a response that was redirected.
  await Promise.all(responses.map((each, index) => cache.put(FILES[index], new Response(each.body, each))));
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
