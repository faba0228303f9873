// The switch is a plain link to the same page in another language. This lets it keep the reader's place.

const KEY = "karteln.switch";
const FORMAT = 1;

/** Sent just before the switch reads the address, for whoever updates that with a delay. */
export const BEFORE_SWITCH = "karteln:switch";

const sections = () => [...document.querySelectorAll("main section[id]")];

export function followSwitch() {
  for (const link of document.querySelectorAll("a.language-switch")) {
    if (!(link instanceof HTMLAnchorElement)) continue;
    const page = link.getAttribute("href");
    const aim = () => link.setAttribute("href", page + location.search + location.hash);
    aim();
    // Not only a click: the link may be opened in a new tab, or copied.
    for (const approach of ["pointerdown", "focus", "click"]) {
      link.addEventListener(approach, () => {
        dispatchEvent(new Event(BEFORE_SWITCH));
        aim();
      });
    }
    link.addEventListener("click", () => handOver(link.hreflang));
  }
}

/**
 * Leaves what an address cannot carry: a game under way, and which heading is meant, since its anchor is made of
 * its words.
 * @param {string} language
 */
function handOver(language) {
  const section = sections().findIndex(({ id }) => `#${id}` === location.hash);
  try {
    const note = { format: FORMAT, page: pageIn(language), state: history.state, section };
    sessionStorage.setItem(KEY, JSON.stringify(note));
  } catch {
    // With storage blocked, the link still leads to the right page.
  }
}

/**
 * Names this page in a way that holds on hosts that drop ".html" or "index.html" from an address.
 * @param {string} language
 */
function pageIn(language) {
  const edition = new URL(document.documentElement.dataset.edition || ".", location.href).pathname;
  return `${language}/${location.pathname.slice(edition.length).replace(/(index)?(\.html)?$/, "")}`;
}

/** Takes what the page in the other language left. This must come before anything reads `history.state`. */
export function takeOver() {
  try {
    const note = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    sessionStorage.removeItem(KEY);
    if (note?.format !== FORMAT || note.page !== pageIn(document.documentElement.lang)) return;
    const section = sections()[note.section];
    if (section && !document.getElementById(location.hash.slice(1))) location.replace(`#${section.id}`);
    history.replaceState(note.state, "");
  } catch {
    // The page then opens as it would on a first visit.
  }
}
