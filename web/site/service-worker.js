// Keeps the folder for use offline. The page is a single file, so a new version can take over at once: an open tab
// goes on with the old one, and games are in the browser's storage, which this never touches.

/** @type {{version: string, files: string[]}} */
// @ts-expect-error -- assemble.js defines it
const { version, files } = FOLDER; // eslint-disable-line no-undef
/** @type {any} TypeScript cannot know a window and a service worker in one project. */
const worker = self;

// One host may have several copies, under different paths.
const prefix = `windoku ${worker.registration.scope} `;
const addresses = files.map((file) => new URL(file, location.href).href);

async function store() {
  const cache = await caches.open(prefix + version);
  await cache.addAll(addresses.map((address) => new Request(address, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + version);
  await Promise.all(older.map((name) => caches.delete(name)));
}

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(store());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOlder());
worker.onfetch = (/** @type {any} */ event) => {
  // Some hosts redirect index.html to its folder, and a stored redirect is not allowed as a page.
  const address = event.request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  if (!addresses.includes(address)) return;
  const stored = caches.match(address, { cacheName: prefix + version, ignoreVary: true });
  event.respondWith(stored.then((response) => response ?? fetch(event.request)));
};
