import { fill, h } from "../ui/dom.js";

const EDGE = 8;
const GAP = 6;

/** A term in the text shows its meaning on a tap or with the focus. Without this, it links to the glossary. */
export function explainTerms() {
  const tip = h("span", { class: "term-tip", id: "term-tip", role: "note" });

  /** @param {HTMLAnchorElement} term */
  function show(term) {
    const { said, meaning, sound } = term.dataset;
    const more = h("a", { href: term.href }, term.closest("main")?.dataset.glossary);
    fill(tip, h("strong", { lang: "de" }, said), h("span", {}, meaning), h("small", {}, sound), more);
    hide();
    term.after(tip);
    term.setAttribute("aria-describedby", tip.id);
    const { left, top, bottom } = term.getBoundingClientRect();
    const furthest = document.documentElement.clientWidth - tip.offsetWidth - EDGE;
    tip.style.left = `${Math.max(EDGE, Math.min(left, furthest))}px`;
    const [below, above] = [bottom + GAP, top - GAP - tip.offsetHeight];
    const flip = below + tip.offsetHeight > innerHeight && above >= 0;
    tip.style.top = `${scrollY + (flip ? above : below)}px`;
  }

  function hide() {
    tip.previousElementSibling?.removeAttribute("aria-describedby");
    tip.remove();
  }

  /** @param {Event} event */
  function react(event) {
    if (!(event.target instanceof Element) || tip.contains(event.target)) return;
    const term = event.target.closest("a.term");
    if (!(term instanceof HTMLAnchorElement)) return hide();
    // Enter, which clicks with no pointer, still follows the link.
    if (event instanceof MouseEvent && event.detail > 0 && !event.ctrlKey && !event.metaKey) event.preventDefault();
    show(term);
  }

  document.addEventListener("click", react);
  document.addEventListener("focusin", react);
  document.addEventListener("keydown", (event) => event.key === "Escape" && hide());
}
