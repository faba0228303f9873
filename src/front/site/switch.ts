// The switch is a plain link to the same page in another language. This lets it keep the reader's place.

import { handOver } from "../storage/kept.ts";
import { notesToCarry, settleAddress, startVisit } from "../storage/visit.ts";

const RESTING = 1500; // in milliseconds
const READING_THE_TOP = 10_000;
const TOP = 60; // in pixels

const sections = () => [...document.querySelectorAll<HTMLElement>("main section[id]")];
const topOf = (element: Element) => element.getBoundingClientRect().top + scrollY;

/** On a phone the switch is at the top, so the reader's place is the one from which they scrolled up to it. */
function watchPlace() {
  let last = { y: scrollY, time: 0 };
  let turned = 0;
  addEventListener("scroll", ({ timeStamp }) => {
    if (scrollY > last.y) turned = scrollY;
    else if (timeStamp - last.time > RESTING) turned = last.y;
    last = { y: scrollY, time: timeStamp };
  });
  return () => {
    if (scrollY > TOP) return scrollY;
    return performance.now() - last.time < READING_THE_TOP ? turned : 0;
  };
}

/** Anchors are made of a heading's words, and the texts differ in length: so a section's number, and a share of it. */
function placeAt(y: number) {
  const tops = [...sections().map(topOf), document.documentElement.scrollHeight];
  const section = y > TOP ? tops.findIndex((top) => top > y + 1) - 1 : -1;
  return { section, depth: section < 0 ? 0 : (y - tops[section]) / (tops[section + 1] - tops[section]) };
}

export function followSwitch() {
  const place = watchPlace();
  for (const link of document.querySelectorAll<HTMLAnchorElement>("a.language-switch")) {
    const page = link.getAttribute("href");
    function aim() {
      settleAddress();
      link.setAttribute("href", page + location.search + location.hash);
    }
    aim();
    // Not only a click: the link may be opened in a new tab, or copied.
    for (const approach of ["pointerdown", "focus", "click"]) link.addEventListener(approach, aim);
    link.addEventListener("click", () =>
      handOver.set({ format: 1, page: pageIn(link.hreflang), state: notesToCarry(), ...placeAt(place()) }),
    );
  }
}

/** Names this page in a way that holds on hosts that drop ".html" or "index.html" from an address. */
function pageIn(language: string) {
  const edition = new URL(document.documentElement.dataset.edition || ".", location.href).pathname;
  return `${language}/${location.pathname.slice(edition.length).replace(/(index)?(\.html)?$/, "")}`;
}

/** Starts the visit with what the other language left. Gives the function that scrolls there, once all is drawn. */
export function takeOver() {
  const left = handOver.get();
  if (left) handOver.set(null);
  const own = left?.page === pageIn(document.documentElement.lang) ? left : undefined;
  startVisit(own?.state ? { ...own.state } : undefined);
  function scroll() {
    const [section, next] = own && own.section >= 0 ? sections().slice(own.section) : [];
    if (!section) return;
    const end = next ? topOf(next) : document.documentElement.scrollHeight;
    scrollTo(0, topOf(section) + (own?.depth ?? 0) * (end - topOf(section)));
  }
  return () => {
    scroll();
    if (own) document.fonts.ready.then(scroll);
  };
}
