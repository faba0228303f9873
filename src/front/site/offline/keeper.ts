// The page's side of keeping the book. Nothing is stored, and no service worker runs, until the reader asks.

import { type Advance, cachesOf, type List, StoreError, store, storedList } from "./store.ts";

/** Why a page cannot keep the book, as the key of a sentence. */
export type Obstacle = "file" | "insecure" | "framed" | "blocked";

export const site = new URL(document.documentElement.dataset.site ?? "", location.href).href;
const script = `${site}service-worker.js`;

export function obstacle(): Obstacle | undefined {
  if (location.protocol === "file:") return "file";
  if (!isSecureContext) return "insecure";
  try {
    return navigator.serviceWorker && window.caches ? undefined : "blocked";
  } catch {
    return "framed"; // A sandboxed frame may not even look at them.
  }
}

function controller() {
  const worker = obstacle() ? undefined : navigator.serviceWorker.controller;
  return worker?.scriptURL === script ? worker : undefined;
}

/** Lets the service worker clear away versions that no tab shows any longer. */
export const greetKeeper = () => controller()?.postMessage("hello");

/** Chromium sends a link with `download` straight to the host, past the service worker. */
export function downloadFromKeptBook() {
  document.addEventListener("click", async (event) => {
    const link = event.target instanceof Element && event.target.closest("a[download]");
    if (!(link instanceof HTMLAnchorElement) || !link.href.startsWith(site) || !controller()) return;
    event.preventDefault();
    const file = (await caches.match(link.href)) && (await fetch(link.href));
    const href = file ? URL.createObjectURL(await file.blob()) : link.href;
    const download = link.download || link.pathname.split("/").pop();
    Object.assign(document.createElement("a"), { href, download }).click();
  });
}

async function registration() {
  const found = await navigator.serviceWorker.getRegistration(site);
  // It may be that of another book, further up on the same host.
  return found?.scope === site ? found : undefined;
}

/** The list of the version that the device serves, if it has all of it. */
export async function keptList() {
  const worker = (await registration())?.active;
  if (!worker) return undefined;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("hello", [port2]);
  const { data: version } = await new Promise<MessageEvent<string>>((resolve) => {
    port1.onmessage = resolve;
  });
  return storedList(site, version);
}

export const holdsAnything = async () => (await cachesOf(site)).length > 0;

/** The page fetches the files itself, because a browser gives a service worker only minutes to install. */
export async function keep(list: List, advance: Advance, stop: AbortController) {
  await store(site, list, advance, stop);
  const registered = await navigator.serviceWorker
    .register(script, { updateViaCache: "none" })
    .then((found) => (found.installing ? found : found.update().then(() => found)))
    .catch((error) => {
      throw new StoreError(error instanceof TypeError ? "connection" : "blocked");
    });
  const worker = registered.installing ?? registered.waiting ?? registered.active;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  if (worker?.state !== "activated") throw new StoreError("changed");
  // Asks the browser not to clear the book away when space runs short.
  navigator.storage?.persist?.();
}

/** Settings, progress, games and the shelf are stored apart from the book, and stay. */
export async function remove() {
  await (await registration())?.unregister();
  for (const name of await cachesOf(site)) await caches.delete(name);
}
