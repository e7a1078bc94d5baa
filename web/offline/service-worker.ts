// Keeps the site for use without a network.
//
// Each version has a cache, and takes over only once that holds all its files. The cache before it
// stays, since a tab that is still open may yet ask for a file of its own version. Games lie in
// IndexedDB, which no update touches.

declare const self: ServiceWorkerGlobalScope;

const PAGE = 'index.html';
const UNDIGESTED = [PAGE, 'manifest.json', 'notices.txt'];

/** One host may have the site under several paths. */
const PREFIX = `damoku ${self.registration.scope} `;
const CACHE = PREFIX + SITE_VERSION;

/** A name with a digest means the same bytes in every version. */
async function obtain(name: string): Promise<Response> {
  const response = UNDIGESTED.includes(name)
    ? await fetch(`${name}?${SITE_VERSION}`, { cache: 'reload' })
    : ((await caches.match(name)) ?? (await fetch(name)));
  const type = response.headers.get('Content-Type') ?? '';
  // Some hosts answer for a missing file with a page.
  if (!response.ok || (name !== PAGE && type.includes('html'))) {
    throw new Error(`${name} is missing`);
  }
  // A response that remembers a redirect may not be given for a page.
  return new Response(await response.blob(), { headers: { 'Content-Type': type } });
}

async function install(): Promise<void> {
  const names = [...UNDIGESTED, ...Object.values(SITE_FILES)];
  const files = await Promise.all(names.map(async (name) => [name, await obtain(name)] as const));
  // A host may still serve the last version's page, for some minutes after an upload.
  if (!(await files[0]?.[1].clone().text())?.includes(SITE_VERSION)) {
    throw new Error('The page is of another version');
  }
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([name, response]) => cache.put(name, response)));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
  for (const client of await self.clients.matchAll()) {
    client.postMessage(SITE_VERSION);
  }
}

async function answer(request: Request): Promise<Response> {
  const path = request.url.slice(self.registration.scope.length).replace(/[?#].*/, '');
  const isPage = request.mode === 'navigate' && (path === '' || path === PAGE);
  const kept = isPage ? caches.match(PAGE, { cacheName: CACHE }) : caches.match(request);
  return (await kept) ?? fetch(request);
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => event.respondWith(answer(event.request)));

export {};
