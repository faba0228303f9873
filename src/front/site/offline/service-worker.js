// Serves one whole version of the site from the device. The build puts its VERSION in front of this script.

import { addressOf, cacheName, cachesOf, FROM_HOST, listOnHost, StoreError, store, storedList } from "./store.js";

// TypeScript cannot know a page's globals and a service worker's at once.
const worker = /** @type {any} */ (self);
const site = /** @type {string} */ (worker.registration.scope);
const version = /** @type {string} */ (worker.VERSION);
const own = cacheName(site, version);
const REPLACED = `${site}replaced.json`;

/** Unless every file has arrived and is right, this fails, and the version in use stays as it is. */
async function install() {
  if (!(await storedList(site, version))) {
    const list = await listOnHost(site);
    if (list.version !== version) throw new StoreError("changed");
    await store(site, list);
  }
  await worker.skipWaiting();
}

/** @returns {Promise<string[]>} */
async function openTabs() {
  /** @type {{id: string, url: string}[]} */
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  return tabs.filter(({ url }) => url.startsWith(site)).map(({ id }) => id);
}

/** Pages that open from now on get this version. Those that are open keep theirs, so it cannot go yet. */
async function activate() {
  const names = (await cachesOf(site)).filter((name) => name !== own);
  const cache = await caches.open(own);
  await cache.put(REPLACED, new Response(JSON.stringify({ names, tabs: await openTabs() })));
  await worker.clients.claim();
}

/** Deletes the replaced versions once the last of their tabs has closed. */
async function tidy() {
  const note = await caches.match(REPLACED, { cacheName: own });
  // A version on its way may be copying from them.
  if (!note || worker.registration.installing || worker.registration.waiting) return;
  const { names, tabs } = await note.json();
  if ((await openTabs()).some((tab) => tabs.includes(tab))) return;
  for (const name of names) await caches.delete(name);
  await (await caches.open(own)).delete(REPLACED);
}

/**
 * @param {Request} request
 * @param {URL} url
 */
async function answer(request, url) {
  const address = addressOf(site, decodeURIComponent((url.origin + url.pathname).slice(site.length)));
  /** @type {(wanted: string, name?: string) => Promise<Response | undefined>} */
  const stored = (wanted, name = own) => caches.match(wanted, { cacheName: name });
  // Hosts let an address leave these endings out.
  for (const ending of ["", "index.html", ".html"]) {
    const file = await stored(address + ending);
    if (file) return file;
  }
  if (await stored(`${address}/index.html`)) return Response.redirect(`${address}/${url.search}`);
  if (request.mode === "navigate") return undefined;
  // A tab from before the change asks for its own engine, whose folder is named after its version.
  for (const name of await cachesOf(site)) {
    const file = await stored(address, name);
    if (file) return file;
  }
}

/** @type {(type: string, listener: (event: any) => void) => void} */
const on = (type, listener) => worker.addEventListener(type, listener);

on("install", (event) => event.waitUntil(install()));
on("activate", (event) => event.waitUntil(activate()));

// Each page says hello as it opens. Pages of any version must understand the reply.
on("message", (event) => {
  event.ports[0]?.postMessage(version);
  event.waitUntil(tidy());
});

on("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || !request.url.startsWith(site) || url.searchParams.has(FROM_HOST)) return;
  const kept = answer(request, url).catch(() => undefined);
  event.respondWith(kept.then((file) => file ?? fetch(request)));
});
