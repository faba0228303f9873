// What belongs to one entry of the tab's history: it lasts through a reload, and Back goes to the entry before.

import { useLayoutEffect } from "preact/hooks";
import { type Cell, signal, useWindowEvent } from "../ui/cell.ts";
import { onScreen } from "./kept.ts";

/** `entered` names the view that this entry was made for. */
type Notes = { entered?: string; [name: string]: unknown };

// Safari throws when the address changes too often, as it would under the slider or a quick typist.
const ADDRESS_DELAY = 350;

const { subscribe, notify } = signal();
onScreen.subscribe(notify);
let notes: Notes = {};
let here = location.href;
let due: { address: string; timer: number } | undefined;

function write(how: "pushState" | "replaceState", next: Notes, address?: string) {
  notes = next;
  try {
    history[how](next, "", address);
  } catch {
    // It holds for as long as the page is open.
  }
  here = location.href;
  notify();
}

/** Whether the address only names a place on this page, as after the skip link. */
const isJump = () => Boolean(document.getElementById(location.hash.slice(1))?.getClientRects().length);

export function startVisit(handedOver?: Notes) {
  write("replaceState", handedOver ?? history.state ?? {});
  addEventListener("popstate", ({ state }) => {
    clearTimeout(due?.timer);
    due = undefined;
    const left = new URL(here);
    write("replaceState", state ?? (isJump() ? notesToCarry() : {}));
    // A browser need not tell of another fragment where the query differs too.
    const isUntold = left.search !== new URL(here).search && left.hash !== location.hash;
    if (isUntold) dispatchEvent(new HashChangeEvent("hashchange", { oldURL: left.href }));
  });
  addEventListener("pagehide", settleAddress);
}

/** For another entry, from which Back leads elsewhere. */
export const notesToCarry = (): Notes => ({ ...notes, entered: undefined });

export const note = (changes: Notes, address?: string) => write("replaceState", { ...notes, ...changes }, address);

/** Makes a new entry. */
export function enter(changes: Notes, address?: string) {
  settleAddress();
  write("pushState", { ...notesToCarry(), ...changes }, address);
}

export const noted = <Value>(name: string) => ({ get: () => (notes[name] ?? null) as Value | null, subscribe });

/** Its first value makes a new entry, and null goes back to the one before. Each child has her own. */
export function viewInHistory<Value>(view: string): Cell<Value | null> {
  const herName = () => `${onScreen.get()} ${view}`.trim();
  return {
    get: () => noted<Value>(herName()).get(),
    subscribe,
    set(value) {
      const name = herName();
      const isOpen = Boolean(notes[name]);
      if (value && !isOpen) return enter({ [name]: value, entered: name });
      if (value || notes.entered !== name) return note({ [name]: value });
      // The entry stays as it is, for Forward.
      notes = { ...notesToCarry(), [name]: null };
      notify();
      history.back();
    },
  };
}

export function changeAddressSoon(address: string) {
  clearTimeout(due?.timer);
  due = { address, timer: setTimeout(settleAddress, ADDRESS_DELAY) };
}

export function settleAddress() {
  const address = due?.address;
  due = undefined;
  if (address) note({}, address);
}

export const withoutFragment = () => location.pathname + location.search;

/** Follows the link in the address, now and whenever it changes. A jump within the page is no new link. */
export function useLinkInAddress(follow: (hash: string) => void) {
  useLayoutEffect(() => follow(isJump() ? "" : location.hash), []);
  useWindowEvent("hashchange", ({ oldURL }) => (isJump() ? note({}, oldURL) : follow(location.hash)));
}
