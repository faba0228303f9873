// A device in memory, for the tests beside this file.

import { storesIn } from "./kept.ts";
import { openArea } from "./store.ts";

export const match = (record) => ({
  ...{ format: 1, record, people: ["A"], level: "regular", seed: 1, deals: 3 },
  ...{ given: 0, holder: "", open_hands: false, sheet: [] },
});

/** `texts` are what is really on the device. */
export function deviceWith(values = {}) {
  const state = { isFull: false };
  const texts = Object.create({
    getItem: (key) => texts[key] ?? null,
    removeItem: (key) => void delete texts[key],
    setItem(key, text) {
      if (state.isFull) throw new Error("full");
      texts[key] = text;
    },
  });
  for (const [key, value] of Object.entries(values))
    texts[key] = typeof value === "string" ? value : JSON.stringify(value);
  return { texts, state, stores: storesIn(openArea(() => texts)) };
}
