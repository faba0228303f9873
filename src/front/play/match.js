import { unpack } from "../engine/unpack.js";
import { makeFelt } from "../table/felt.js";
import { button, fill, h } from "../ui/dom.js";
import { makeKit } from "../ui/kit.js";
import { save, standInModel } from "../ui/model.js";
import { shareInDialog } from "../ui/share.js";
import { drawShell, keepingFocus } from "../ui/shell.js";
import { walkthroughView } from "../walkthrough/walkthrough.js";
import { drawActions, likeliestControl } from "./actions.js";
import { offersWith, pickedAfter } from "./choosing.js";
import { makeLock, timeToRead } from "./pace.js";
import { makeSidelines } from "./sidelines.js";

/** @import {Exit, Host, Story, View} from "../ui/types.js" */
/** @import {Hint, Offer, Parcel, Reply, Screen} from "./types.js" */

/**
 * A match under way.
 * @param {Host} host
 * @param {object} opening The request that brings the first screen.
 * @param {Exit} exit
 * @returns {View}
 */
export function matchView(host, opening, exit) {
  const { model, engine } = host;
  /** @type {Record<string, string>} */
  const cardNames = {};
  const kit = makeKit(model, host.words, cardNames);
  /** @type {import("./actions.js").Moment | undefined} */
  let moment;
  /** @type {ReturnType<typeof makeFelt> | undefined} */
  let felt;
  // Counts the reader's deeds. A reply to an earlier one, such as a move that the computer had ready, is dropped.
  let round = 0;
  /** @type {string | undefined} */
  let readersFaces;

  const tableHolder = h("div", { class: "k-live" });
  const news = h("div", { class: "k-news", "aria-live": "polite" });
  const actions = h("div", { class: "k-buttons k-actions" });
  const status = h("div");
  const hintButton = button({ class: "k-button k-tool" }, askHint, kit.say("hint"));
  const undo = button(
    { class: "k-button k-tool" },
    () => moment?.screen.can_undo && send({ action: "undo" }),
    kit.say("undo"),
  );
  const leave = button({ class: "k-button" }, exit.action, kit.say(exit.word));
  const tools = h(
    "div",
    { class: "k-buttons k-match-tools" },
    hintButton,
    undo,
    button({ class: "k-button k-tool", "data-action": "share" }, share, kit.say("share")),
    leave,
  );
  const sidelines = makeSidelines(kit, model, (open) => send({ action: "open-hands", open }));
  const root = drawShell(
    kit.say("match"),
    [status, tableHolder, news, actions],
    [tools, sidelines.story, ...sidelines.folds],
  );
  root.toggleAttribute("data-tableless");
  const lock = makeLock(root);
  root.addEventListener("keydown", (event) => event.key === "Escape" && felt?.note.hide());

  /** @param {object} request */
  const ask = (request) => engine.ask({ saved: model.get("_saved"), ...request });

  /** @param {object} request */
  async function send(request) {
    if (lock.working) return;
    lock.close();
    const mine = ++round;
    const reply = await ask(request);
    if (mine === round) show(reply);
  }

  /** @param {Offer} offer */
  const make = ({ seat, move }) => send({ action: "move", seat, move });

  /** @param {Reply} reply */
  function show({ value, saved, error }) {
    lock.open();
    if (!value) return fill(news, h("p", { class: "k-error" }, error));
    save(model, "_saved", saved);
    const screen = /** @type {Screen} */ (unpack(value));
    host.choices = screen.choices;
    Object.assign(cardNames, screen.card_names);
    const isFirst = !moment;
    moment = { screen, picked: [] };
    if (screen.bots_next) letBotsMove(moment);
    draw(true);
    if (isFirst) {
      useOwnFaces();
      root.scrollIntoView({ block: "nearest" });
    }
  }

  /**
   * The computer thinks while the reader looks, and its move shows when both are done.
   * @param {import("./actions.js").Moment} now
   */
  async function letBotsMove(now) {
    const mine = ++round;
    const { log, call_open } = now.screen;
    const readerDone = new Promise((done) => {
      if (!(call_open && model.get("_waits")))
        return setTimeout(done, timeToRead(log[log.length - 1], model.get("_quick")));
      now.goOn = () => {
        felt?.note.hide();
        lock.close();
        done(undefined);
      };
    });
    const [reply] = await Promise.all([ask({ action: "bots" }), readerDone]);
    if (mine === round && felt?.note.isOpen()) {
      // The game waits while a note is being read, and must say so.
      now.goOn = felt.note.hide;
      draw();
    }
    await felt?.note.closed();
    if (mine === round) show(reply);
  }

  async function askHint() {
    const now = moment;
    if (!now?.screen.offers.length) return;
    now.hint = { text: kit.say("thinking"), seat: -1 };
    draw();
    const { value, error = "" } = await ask({ action: "hint" });
    now.hint = value ? /** @type {Hint} */ (unpack(value)) : { text: error, seat: -1 };
    draw();
  }

  async function share() {
    const { value, error } = await ask({ action: "share" });
    if (!root.isConnected || root.querySelector("dialog")) return;
    if (value) shareInDialog(root, kit, model, /** @type {Parcel} */ (unpack(value)));
    else fill(news, h("p", { class: "k-error" }, error));
  }

  async function lookBack() {
    if (lock.working) return;
    lock.close();
    const mine = round;
    const reply = await ask({ action: "look-back" });
    if (mine !== round) return;
    if (!reply.value) return show(reply);
    const [faces, _art, _art_url, _book] = [
      model.get("faces"),
      model.get("_art"),
      model.get("_art_url"),
      model.get("_book"),
    ];
    const own = standInModel({ step: 0, seat: null, faces, _art, _art_url, _book, _waits: false, _quick: false });
    const story = /** @type {Story} */ (unpack(reply.value));
    host.show(walkthroughView(own, story, { word: "to-game", action: () => host.show(view) }));
  }

  /** @param {string} card */
  function tap(card) {
    if (!moment) return;
    const picked = pickedAfter(moment.screen.offers, moment.picked, card);
    const [offer] = offersWith(moment.screen.offers, picked);
    if (picked.length === 1 && offer && !offer.named) return make(offer);
    moment.picked = picked;
    draw();
    const names = actions.querySelector(".k-names");
    names?.querySelector("button")?.focus({ preventScroll: true });
    names?.scrollIntoView({ block: "nearest" });
  }

  /** A game with French cards shows them for as long as it is open. */
  function useOwnFaces() {
    readersFaces = moment?.screen.faces === "french" ? model.get("faces") : undefined;
    if (readersFaces) save(model, "faces", "french");
  }

  function unpick() {
    if (moment) moment.picked = [];
    draw();
  }

  /** @param {boolean} [tableChanged] */
  function draw(tableChanged = false) {
    if (!moment) return;
    const now = moment;
    const { screen, hint, picked } = now;
    const redraw = () => {
      if (!felt) {
        felt = makeFelt(kit, screen.game, tap);
        tableHolder.append(felt.element);
        root.removeAttribute("data-tableless");
      }
      tableHolder.toggleAttribute("data-open", Boolean(screen.open_hands));
      const marks = { picked, hinted: screen.offers.find((offer) => offer.move === hint?.move)?.cards };
      if (tableChanged)
        felt.draw({ table: screen.table, nearest: screen.nearest, largestHand: screen.largest_hand }, marks);
      else felt.mark(marks);
      const advice = hint
        ? h("p", { class: "k-advice" }, hint.text)
        : h("p", { class: "k-narration", "data-cheer": screen.cheer }, screen.prompt);
      const latest = h("p", {}, screen.log[screen.log.length - 1]);
      // Picking a card is no news, and must not be read out as such.
      if (tableChanged || news.lastChild?.textContent !== advice.textContent) fill(news, latest, advice);
      fill(actions, ...drawActions(kit, now, { send, make, unpick, lookBack, exit }));
    };
    keepingFocus(root, redraw, () => likeliestControl(root, screen));
    hintButton.ariaDisabled = String(screen.offers.length === 0);
    // After the match, leaving is the main button.
    if (screen.match_over && document.activeElement === leave) likeliestControl(root, screen)?.focus();
    leave.hidden = Boolean(screen.match_over);
    undo.ariaDisabled = String(!screen.can_undo);
    sidelines.update(screen);
  }

  const redrawTable = () => draw(true);
  const stopWaiting = () => !model.get("_waits") && moment?.goOn?.();
  /** @type {View} */
  const view = {
    element: root,
    open() {
      model.on("change:faces", redrawTable);
      model.on("change:_waits", stopWaiting);
      status.append(engine.status);
      lock.open();
      if (moment) useOwnFaces();
      else send(opening);
    },
    close() {
      round += 1;
      model.off("change:faces", redrawTable);
      model.off("change:_waits", stopWaiting);
      if (readersFaces) save(model, "faces", readersFaces);
    },
  };
  return view;
}
