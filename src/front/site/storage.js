// What stays on the reader's device. With blocked or damaged storage, the book works on with its defaults.

const SETTINGS = "karteln.settings";
const FORMAT = 1;

/** @param {string} key */
export function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function write(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // It still holds for as long as this page is open.
  }
}

/** @returns {{faces?: unknown, waits?: unknown, quick?: unknown}} */
export function readSettings() {
  const stored = read(SETTINGS);
  return stored?.format === FORMAT ? stored : {};
}

/** @param {{faces?: string, waits?: boolean, quick?: boolean}} changes */
export function saveSettings(changes) {
  write(SETTINGS, { ...readSettings(), ...changes, format: FORMAT });
}

/**
 * A stored value that another tab may change. Coming back to this tab then reloads it, so that it cannot
 * overwrite the newer value with its own.
 * @param {string} key
 */
export function sharedBetweenTabs(key) {
  const current = () => JSON.stringify(read(key));
  let known = current();
  for (const comingBack of ["focus", "pageshow", "visibilitychange"]) {
    addEventListener(comingBack, () => !document.hidden && current() !== known && location.reload());
  }
  return {
    read: () => read(key),
    /** @param {unknown} value */
    write(value) {
      if (current() !== known && read(key) !== null) return location.reload();
      write(key, value);
      known = current();
    },
  };
}
