// What the reader chose, kept on their device. Blocked or damaged storage just means the defaults.

const KEY = "karteln.settings";
const FORMAT = 1;

/** @returns {{faces?: unknown}} */
export function readSettings() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "");
    return stored.format === FORMAT ? stored : {};
  } catch {
    return {};
  }
}

/** @param {{faces?: string}} changes */
export function saveSettings(changes) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...readSettings(), ...changes, format: FORMAT }));
  } catch {
    // The choice still holds for this page.
  }
}
