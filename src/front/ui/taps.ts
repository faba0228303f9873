// The second half of a double tap must not hit what the first has brought under the finger.

const CONTROLS = "button, a, [role=button]";
export const SECOND_TAP = 800; // in milliseconds: a child's double tap is slow

let shield: HTMLElement | undefined;
let lifting = 0;

function cover(x: number, y: number, below: Element | null) {
  shield ??= Object.assign(document.createElement("div"), { className: "k-shield", onpointerdown: hold });
  Object.assign(shield.style, { left: `${x}px`, top: `${y}px` });
  // Nothing outside an open dialog can lie over it.
  (below?.closest("dialog .karteln, dialog") ?? document.body).append(shield);
  hold();
}

/** The spot stays covered for as long as the finger keeps drumming on it. */
function hold(event?: Event) {
  event?.preventDefault();
  clearTimeout(lifting);
  lifting = setTimeout(() => shield?.remove(), SECOND_TAP);
}

/** A control that is still there after its tap, as Next is, can be tapped as quickly as the reader likes. */
export function guardTaps(area: HTMLElement) {
  let watch: MutationObserver | undefined;

  function afterTap({ target, clientX, clientY, detail }: MouseEvent) {
    const control = target instanceof Element && target.closest(CONTROLS);
    if (!control || detail === 0) return;
    const tapped = performance.now();
    watch?.disconnect();
    watch = new MutationObserver((_, observer) => {
      const below = document.elementFromPoint(clientX, clientY);
      if (performance.now() - tapped > SECOND_TAP) return observer.disconnect();
      if (control.contains(below)) return;
      observer.disconnect();
      cover(clientX, clientY, below);
    });
    watch.observe(document.body, { childList: true, subtree: true, attributeFilter: ["hidden", "aria-busy"] });
  }

  area.addEventListener("click", afterTap, { capture: true });
  // A key that is held down would press whatever gets the focus next.
  area.addEventListener("keydown", (event) => {
    const isStepping = event.target instanceof Element && event.target.matches(".k-step, textarea");
    if (event.repeat && event.key === "Enter" && !isStepping) event.preventDefault();
  });
}
