// All in milliseconds.
const QUICK = 250;
const READING = { least: 900, perLetter: 16, most: 2600 };
const SETTLING = 400;

/**
 * How long a move stays on show before the computer's next. A longer text gets longer.
 * @param {string} narration
 * @param {boolean} quick
 */
export function timeToRead(narration, quick) {
  return quick ? QUICK : Math.min(READING.most, READING.least + READING.perLetter * narration.length);
}

/**
 * Keeps the reader's cards and calls from being used while the engine works, and just after they have changed:
 * the second half of a double tap would land on a button that the reader has not seen.
 * @param {HTMLElement} root
 */
export function makeLock(root) {
  let timer = 0;
  /** @param {Event} event */
  function guard(event) {
    const isMove = event.target instanceof Element && event.target.closest(".k-actions, .k-hand");
    if (isMove && root.getAttribute("aria-busy") === "true") event.stopPropagation();
  }
  root.addEventListener("click", guard, { capture: true });
  root.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
  return {
    working: false,
    close() {
      clearTimeout(timer);
      this.working = true;
      root.setAttribute("aria-busy", "true");
    },
    open() {
      this.close();
      this.working = false;
      timer = setTimeout(() => root.setAttribute("aria-busy", "false"), SETTLING);
    },
  };
}
