import { render } from "preact";

const EDGE = 8;
const GAP = 6;

/** A term in the text shows its meaning on a tap or with the focus. Without this, it links to the glossary. */
export function explainTerms() {
  const tip = Object.assign(document.createElement("span"), { className: "term-tip", id: "term-tip" });
  tip.setAttribute("role", "note");

  function show(term: HTMLAnchorElement) {
    const { said, meaning, sound } = term.dataset;
    render(
      <>
        <strong lang="de" translate={false}>
          {said}
        </strong>
        <span>{meaning}</span>
        <small>{sound}</small>
        <a href={term.href}>{term.closest("main")?.dataset.glossary}</a>
      </>,
      tip,
    );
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

  function react(event: Event) {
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
