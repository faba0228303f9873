import { unpack } from "../engine/unpack.js";
import { readSettings } from "../site/storage.js";
import { action } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { makeHost } from "../ui/host.js";
import { makeKit } from "../ui/kit.js";
import { shareInDialog } from "../ui/share.js";
import { showExample } from "../widget.js";
import { makeOpener } from "./opener.js";
import { followAddress } from "./pieces.js";

/** @import {Host, Story} from "../ui/types.js" */
/** @import {Parcel} from "../play/types.js" */
/** @import {About, OwnReply} from "./types.js" */

/**
 * The deal viewer. Whatever it opens goes into the address, so that a reload or the other language has it too.
 * @param {Host} host
 * @param {{largest: number}} limits In bytes.
 */
export function dealViewer(host, { largest }) {
  const { model, engine } = host;
  const kit = makeKit(model, host.words);
  const opener = makeOpener(kit, engine.status, { text: (text) => open({ text }, text), file: openFile });
  const openerView = { element: opener.element, open() {}, close() {} };
  const pageTitle = document.title;
  const holder = host.element.closest("[data-app]");
  // Counts what was asked for, so that a slow answer cannot cover a later one.
  let round = 0;

  /** @type {typeof opener.report} */
  function showOpener(message, text) {
    if (!opener.element.isConnected) host.show(openerView);
    delete opener.element.dataset.waiting;
    return opener.report(message, text);
  }

  /** @param {File} file */
  async function openFile(file) {
    round += 1;
    if (file.size > largest) return showOpener(kit.say("too-large", { name: file.name, limit: largest / 1000 }));
    const mine = round;
    const base64 = await base64Of(file).catch(() => undefined);
    if (base64 === undefined) return showOpener(kit.say("unreadable", { name: file.name }));
    /** @type {OwnReply} */
    const { text, error } = await engine.ask({ to: "own", action: "file-text", base64 });
    if (mine !== round) return;
    if (text === undefined) showOpener(error);
    else open({ text }, text);
  }

  /**
   * @param {{text: string} | {link: string}} source
   * @param {string} text What the reader gets to mend, if it does not open.
   */
  async function open(source, text) {
    const mine = ++round;
    const { value, error } = await engine.ask({ to: "own", action: "open", ...source });
    if (mine !== round) return;
    if (!value) return showOpener(error, text);
    const { story, parcel, about } = /** @type {{story: Story, parcel: Parcel, about: About}} */ (unpack(value));
    if ("text" in source) history.pushState(null, "", `#${parcel.fragment}`);
    showDeal(story, parcel, about);
  }

  /**
   * @param {Story} story
   * @param {Parcel} parcel
   * @param {About} about
   */
  function showDeal(story, parcel, { line, rules }) {
    const table = h("div");
    const inner = makeHost(model, table, host.words);
    const tools = h("div", { class: "karteln own-tools" });
    const another = () => {
      history.pushState(null, "", location.pathname + location.search);
      showOpener();
    };
    fill(
      tools,
      action(kit, "share", () => shareInDialog(tools, kit, model, parcel)),
      h("a", { class: "k-button", "data-action": "edit", href: `record.html#${parcel.fragment}` }, kit.say("edit")),
      action(kit, "another", another),
    );
    const head = h("div", { class: "own-head" }, h("h2", {}, story.title), h("p", {}, line));
    const entries = rules.map(({ question, answer }) => h("li", {}, question, " ", h("strong", {}, answer)));
    const houseRules =
      rules.length > 0 && h("div", { class: "own-about" }, h("h3", {}, kit.say("our-rules")), h("ul", {}, ...entries));
    const element = h("div", { class: "own-deal", tabindex: -1 }, head, table, houseRules, tools);
    host.show({
      element,
      open() {
        holder?.setAttribute("data-opened", "");
        document.title = `${parcel.title} · ${pageTitle.split(" · ").at(-1)}`;
        model.set("step", 0);
        model.set("seat", null);
        model.set("faces", readSettings().faces === "french" ? "french" : story.faces);
        model.set("_record", parcel.text);
        model.set("_saved", history.state?.match ?? null);
        showExample(inner, story);
      },
      close() {
        holder?.removeAttribute("data-opened");
        document.title = pageTitle;
        inner.close();
      },
    });
    /** @type {HTMLElement | null} */ (table.firstElementChild)?.focus({ preventScroll: true });
    // The commentary lies below the table, and is in view only from here. On a low screen the buttons come first.
    element.scrollIntoView();
    table.querySelector(".k-controls")?.scrollIntoView({ block: "nearest" });
  }

  // A game that is played on from the deal lasts through a reload, as on an example's page.
  model.on("change:_saved", () => history.replaceState({ ...history.state, match: model.get("_saved") }, ""));
  engine.wake();
  followAddress((hash) => {
    round += 1;
    showOpener();
    if (!hash) return;
    opener.element.dataset.waiting = "";
    open({ link: hash }, location.href);
  });
}

/** @param {File} file */
async function base64Of(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
