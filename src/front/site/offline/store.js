// Stores one version of the site in a cache of its own. Both the page and the service worker use this.

/** @typedef {[path: string, sha256: string, size: number]} Entry */
/** @typedef {{format: number, version: string, files: Entry[]}} List */

export const LIST = "offline.json";
/** A request with this in its query is meant for the host, and the service worker lets it pass. */
export const FROM_HOST = "from-host";

const FORMAT = 1;
const HASH = "X-Karteln-Sha256";
const AT_ONCE = 4;
const LONGEST_SILENCE = 60_000;

/** Its `reason` is the key of a sentence for the reader. */
export class StoreError extends Error {
  /** @param {"connection" | "changed" | "missing" | "space" | "blocked"} reason */
  constructor(reason, path = "") {
    super(`${reason} ${path}`);
    this.reason = reason;
    this.path = path;
  }
}

/**
 * Caches belong to a whole host, so the name holds the address of the site.
 * @param {string} site
 * @param {string} version
 */
export const cacheName = (site, version) => `karteln ${site} ${version}`;

/** @param {string} site */
export const cachesOf = async (site) => (await caches.keys()).filter((name) => name.startsWith(cacheName(site, "")));

/** @type {(site: string, path: string) => string} */
export const addressOf = (site, path) => site + path.split("/").map(encodeURIComponent).join("/");

/** @param {List} list */
export const sizeOf = (list) => list.files.reduce((sum, [, , size]) => sum + size, 0);

/**
 * @param {string} site
 * @returns {Promise<List>}
 */
export async function listOnHost(site) {
  const text = await (await download(site, LIST, String(Date.now()), () => {})).text();
  let list;
  try {
    list = JSON.parse(text);
  } catch {
    throw new StoreError("connection"); // such as the sign-in page of a school's Wi-Fi
  }
  if (list?.format !== FORMAT) throw new StoreError("changed", LIST);
  return list;
}

/**
 * The list is stored last, so a version that has its list is whole.
 * @param {string} site
 * @param {string} version
 * @returns {Promise<List | undefined>}
 */
export async function storedList(site, version) {
  return (await caches.match(site + LIST, { cacheName: cacheName(site, version) }))?.json();
}

/**
 * Fetches only what no cache of this site holds yet, so it goes on where an earlier try was cut off.
 * @param {string} site
 * @param {List} list
 * @param {(bytes: number) => void} advance
 * @param {AbortController} stop
 */
export async function store(site, list, advance = () => {}, stop = new AbortController()) {
  const name = cacheName(site, list.version);
  const waiting = [...list.files];
  /** @type {unknown} */
  let failure;
  try {
    const cache = await caches.open(name);
    const held = await filesHeld(site);
    const work = async () => {
      for (let entry = waiting.shift(); entry; entry = waiting.shift()) {
        const [path, hash, size] = entry;
        const address = addressOf(site, path);
        const present = (await cache.match(address))?.headers.get(HASH) === hash;
        const copy = present ? undefined : await held.get(hash)?.();
        if (!present) await cache.put(address, copy ?? (await verified(site, entry, advance, stop.signal)));
        if (present || copy) advance(size);
        stop.signal.throwIfAborted();
      }
    };
    /** @param {unknown} error */
    const giveUp = (error) => {
      failure ??= error;
      stop.abort();
    };
    await Promise.all(Array.from({ length: AT_ONCE }, () => work().catch(giveUp)));
    if (failure) throw failure;
    await cache.put(site + LIST, new Response(JSON.stringify(list)));
  } catch (error) {
    if (error instanceof StoreError || !(error instanceof Error) || error.name !== "QuotaExceededError") throw error;
    // Half a book is of no use on a device that is full.
    if (!(await storedList(site, list.version))) await caches.delete(name);
    throw new StoreError("space");
  }
}

/**
 * How to get each file that some version on this device has, by its hash.
 * @param {string} site
 */
async function filesHeld(site) {
  /** @type {Map<string, () => Promise<Response | undefined>>} */
  const held = new Map();
  for (const name of await cachesOf(site)) {
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      const hash = (await cache.match(request))?.headers.get(HASH);
      if (hash) held.set(hash, () => cache.match(request));
    }
  }
  return held;
}

/**
 * @param {string} site
 * @param {Entry} entry
 * @param {(bytes: number) => void} advance
 * @param {AbortSignal} signal
 */
async function verified(site, [path, hash], advance, signal) {
  const file = await download(site, path, hash, advance, signal);
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await file.arrayBuffer()));
  const found = [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  if (found !== hash) throw new StoreError("changed", path);
  // A new response, since a browser refuses to open a page from one that was redirected.
  return new Response(file, { headers: { "Content-Type": file.type, [HASH]: hash } });
}

/**
 * @param {string} site
 * @param {string} path
 * @param {string} tag Makes the address new to any cache on the way.
 * @param {(bytes: number) => void} advance
 * @param {AbortSignal} [signal]
 */
async function download(site, path, tag, advance, signal) {
  const line = new AbortController();
  const hangUp = () => line.abort();
  signal?.addEventListener("abort", hangUp);
  let silence = setTimeout(hangUp, LONGEST_SILENCE);
  try {
    const address = `${addressOf(site, path)}?${FROM_HOST}=${tag}`;
    const response = await fetch(address, { cache: "no-store", signal: line.signal });
    if (response.status === 404) throw new StoreError("missing", path);
    if (!response.ok || !response.body) throw new StoreError("connection");
    const reader = response.body.getReader();
    const chunks = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      clearTimeout(silence);
      silence = setTimeout(hangUp, LONGEST_SILENCE);
      chunks.push(part.value);
      advance(part.value.length);
    }
    return new Blob(chunks, { type: response.headers.get("Content-Type") ?? "" });
  } catch (error) {
    signal?.throwIfAborted();
    throw error instanceof StoreError ? error : new StoreError("connection");
  } finally {
    clearTimeout(silence);
    signal?.removeEventListener("abort", hangUp);
  }
}
