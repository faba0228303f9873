import { button, fill, h } from "../../ui/dom.js";
import { wordsIn } from "../words.js";
import { holdsAnything, keep, keptList, obstacle, remove, site } from "./keeper.js";
import { listOnHost, StoreError, sizeOf } from "./store.js";

/** @param {number} bytes */
const megabytes = (bytes) => Math.round(bytes / 1e6);

/** "Keep this book on this device", on the page that has it. */
export function offerKeeping() {
  const panel = /** @type {HTMLElement | null} */ (document.querySelector(".keep"));
  if (!panel) return;
  const say = wordsIn(panel);
  const status = h("p", { role: "status", tabindex: -1 }, say("checking"));
  const trouble = h("p", { role: "alert", class: "keep-trouble" });
  const controls = h("div", { class: "keep-controls" });
  fill(panel, status, trouble, controls);

  /**
   * @param {string} state The key of its sentence.
   * @param {number} bytes
   * @param {...(Node | undefined)} parts
   */
  function show(state, bytes, ...parts) {
    if (controls.contains(document.activeElement)) status.focus();
    panel?.setAttribute("data-state", state);
    status.textContent = say(state, { size: megabytes(bytes) });
    fill(controls, ...parts);
  }

  /** @type {(word: string, action: () => void, plain?: boolean) => HTMLElement} */
  const offer = (word, action, plain = false) =>
    button({ class: plain ? "offer-button plain" : "offer-button", "data-action": word }, action, say(word));

  /** @param {unknown} error */
  function report(error) {
    const { reason, path } = error instanceof StoreError ? error : new StoreError("blocked");
    trouble.textContent = say(reason, { path });
  }

  /** The size that the host gave last. */
  let size = 0;

  async function look() {
    const kept = await keptList();
    const removal = (await holdsAnything()) ? offer("remove", () => act(remove), true) : undefined;
    // A kept book says so at once, since a bad connection may take long to fail.
    if (kept) show("kept", sizeOf(kept), removal);
    const latest = await listOnHost(site).catch((error) => void (kept || trouble.textContent || report(error)));
    size = latest ? sizeOf(latest) : size;
    if (kept) {
      const unchanged = removal?.isConnected;
      if (unchanged && latest && latest.version !== kept.version)
        show("outdated", size, offer("update", fetchAll), removal);
    } else if (!size)
      show(
        "unknown",
        0,
        offer("retry", () => act(async () => {})),
        removal,
      );
    else if (removal) show("partial", size, offer("continue", fetchAll), removal);
    else show("absent", size, offer("keep", fetchAll));
  }

  /** @param {() => Promise<void>} action */
  async function act(action) {
    trouble.textContent = "";
    show("checking", 0);
    await action().catch((error) => error.name === "AbortError" || report(error));
    await look().catch(() => show("blocked", 0));
  }

  const fetchAll = () =>
    act(async () => {
      const list = await listOnHost(site);
      size = sizeOf(list);
      const stop = new AbortController();
      const bar = h("progress", { max: size, value: 0, "aria-label": say("fetching") });
      const amount = h("span");
      show(
        "fetching",
        size,
        bar,
        amount,
        offer("stop", () => stop.abort(), true),
      );
      /** @param {number} bytes */
      const advance = (bytes) => {
        bar.value += bytes;
        amount.textContent = say("amount", { done: megabytes(bar.value), size: megabytes(size) });
      };
      advance(0);
      await keep(list, advance, stop);
    });

  const reason = obstacle();
  if (reason) return show(reason, 0);
  const refresh = () => look().catch(() => show("blocked", 0));
  // A new version may arrive by itself while this page is open.
  navigator.serviceWorker.addEventListener("controllerchange", () => panel.dataset.state === "outdated" && refresh());
  refresh();
}
