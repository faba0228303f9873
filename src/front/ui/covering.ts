import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

// What scripts add to the body, such as a notice, lies over the view.
const STAYING = "[inert], dialog, body > div";

/** While a view covers the page, the page neither scrolls nor takes the keyboard. */
export function useCovering(view: RefObject<HTMLElement | null>, covers: boolean) {
  useLayoutEffect(() => {
    if (!covers) return;
    const behind: Element[] = [];
    for (let part = view.current; part?.parentElement && part !== document.body; part = part.parentElement) {
      behind.push(...[...part.parentElement.children].filter((other) => other !== part && !other.matches(STAYING)));
    }
    function cover(isCovered: boolean) {
      document.documentElement.classList.toggle("k-covered", isCovered);
      for (const element of behind) element.toggleAttribute("inert", isCovered);
    }
    cover(true);
    return () => cover(false);
  }, []);
}
