import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

const viewOf = (element: Element) => element.closest(".karteln") ?? element;

/** Whether the view that holds the element is on the screen, and more than just peeps in from below. */
export function useInView(element: RefObject<Element | null>, isWanted: boolean) {
  const [isInView, setInView] = useState(false);
  useLayoutEffect(() => {
    if (!isWanted || !element.current) return;
    const watch = new IntersectionObserver((seen) => setInView(seen[seen.length - 1].isIntersecting), {
      rootMargin: "0px 0px -25%",
    });
    watch.observe(viewOf(element.current));
    return () => {
      watch.disconnect();
      setInView(false);
    };
  }, [isWanted]);
  return isWanted && isInView;
}

/** As a walkthrough is by its projector, or a page by a match. */
export function isCovered(element: Element | null) {
  const dialogs = [...document.querySelectorAll("dialog[open]")];
  return dialogs.length > 0
    ? !dialogs.some((dialog) => dialog.contains(element))
    : Boolean(element?.closest("[inert]"));
}
