import { reveal } from "./reveal.ts";

const NAMING = ["data-key", "data-action", "data-answer", "data-step"];

const canBeFocused = (element: HTMLElement) =>
  element.isConnected && element.matches("a, button, input, select, summary, textarea, [tabindex]");

/** The control that has taken this one's place, or else the first that the view calls likely. */
function successor(view: HTMLElement, gone: HTMLElement) {
  const twins = NAMING.filter((name) => gone.hasAttribute(name)).map(
    (name) => `[${name}="${gone.getAttribute(name)}"]:not([aria-disabled=true])`,
  );
  const likely = view.dataset.likeliest?.split("|") ?? [];
  return [...twins, ...likely].map((selector) => view.querySelector<HTMLElement>(selector)).find(Boolean);
}

/** Keeps the keyboard's place in a widget, whatever a redraw takes away. A new view gets the focus itself. */
export function keepFocus(widget: HTMLElement) {
  const firstView = () => widget.querySelector<HTMLElement>(".karteln");
  let shown = firstView();
  let last: HTMLElement | undefined;

  function follow({ target, type }: Event) {
    const isInside = target instanceof HTMLElement && widget.contains(target);
    if (type === "focusin") last = isInside ? target : undefined;
    else if (!isInside && !(target as Element).matches?.(".k-shield")) last = undefined;
  }

  const watch = new MutationObserver(() => {
    const view = firstView();
    if (!view) return;
    if (shown && view !== shown) {
      if (!view.contains(document.activeElement)) view.focus({ preventScroll: true });
      if (view.getBoundingClientRect().top < 0) reveal(view, "start");
    } else if (last && !canBeFocused(last)) {
      (successor(view, last) ?? view).focus({ preventScroll: true });
    } else if (document.activeElement === view) {
      successor(view, view)?.focus({ preventScroll: true });
    }
    shown = view;
  });
  watch.observe(widget, { childList: true, subtree: true, attributeFilter: ["tabindex"] });
  document.addEventListener("focusin", follow);
  document.addEventListener("pointerdown", follow);
  return () => {
    watch.disconnect();
    document.removeEventListener("focusin", follow);
    document.removeEventListener("pointerdown", follow);
  };
}
