import { h } from "../ui/dom.js";

/**
 * Keeps a box as tall as the tallest thing that it will hold, so that what lies below it stays put.
 * @param {HTMLElement} box
 * @param {() => HTMLElement[]} drawAll
 * @param {HTMLElement} gauge Its width changes whenever the box's does, and its height never.
 * @returns {() => void} Stops watching.
 */
export function reserveRoom(box, drawAll, gauge) {
  function measure() {
    const stack = h("div", { class: "k-stack" }, ...drawAll());
    box.append(stack);
    box.style.minHeight = `${stack.offsetHeight + 1}px`; // offsetHeight is rounded
    stack.remove();
  }
  // A change of size from within the observer would count as a loop.
  const resizing = new ResizeObserver(() => requestAnimationFrame(measure));
  resizing.observe(gauge);
  document.fonts.addEventListener("loadingdone", measure);
  return () => {
    resizing.disconnect();
    document.fonts.removeEventListener("loadingdone", measure);
  };
}
