import { compute } from "compute-scroll-into-view";

/** Scrolls an element into view. Unlike the browser's own way, this leaves alone a page that embeds the book. */
export function reveal(element: Element | null | undefined, block: "start" | "center" | "nearest" = "nearest") {
  if (!element?.isConnected) return;
  for (const { el, top } of compute(element, { block })) if (el.ownerDocument === document) el.scrollTop = top;
}
