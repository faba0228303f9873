import { LONGEST_TABLE_NAME, readTableLink, tableLink, valueIn } from "../play/table-link.js";
import { BEFORE_SWITCH } from "../site/switch.js";
import { action } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { makeKit } from "../ui/kit.js";
import { drawQrCode } from "../ui/qr.js";
import { addressOf, drawLink } from "../ui/share.js";
import { drawShell } from "../ui/shell.js";
import { keepTable, keptTables } from "./kept-table.js";
import { followAddress, makeGameChoice, textField } from "./pieces.js";

/** @import {Host, Kit} from "../ui/types.js" */
/** @import {HouseRules, Rule} from "../play/types.js" */
/** @import {TableRules} from "../play/table-link.js" */
/** @import {TableForm} from "./types.js" */

// Safari throws when the address changes too often, as it would under a quick typist.
const ADDRESS_DELAY = 350;

/**
 * A table's house rules as a sheet to print and a link to send. The address follows the choices,
 * and the device keeps what the reader changes.
 * @param {Host} host
 * @param {TableForm[]} forms
 */
export function tableRules(host, forms) {
  const { model } = host;
  const kit = makeKit(model, host.words);
  let timer = 0;
  /** @type {string | undefined} */
  let unwritten;

  function writeAddress() {
    if (unwritten) history.replaceState(null, "", `#${unwritten}`);
    unwritten = undefined;
  }
  addEventListener(BEFORE_SWITCH, writeAddress);

  followAddress((hash) => {
    unwritten = undefined;
    const link = hash ? (readTableLink(hash, forms) ?? { fault: "rules-damaged" }) : undefined;
    const given = link && "game" in link ? link : undefined;
    const kept = keptTables(forms);
    // Somebody else's link does not push out the reader's own table.
    if (given && kept.length === 0) keepTable(given.game, hash.slice(1), forms);
    // The game for which a link shows another table than the kept one, until the reader changes one of its rules.
    let visiting = kept.find((table) => table.game === given?.game && table.link !== hash.slice(1))?.game;
    const first = given ?? kept[0];
    const tables = [...kept, ...(given ? [given] : [])];
    const names = Object.fromEntries(tables.map((table) => [table.game, table.name]));
    let typedName = "";
    /** @type {{game: string, name: string, tables: Record<string, HouseRules>}} */
    const chosen = {
      game: first?.game ?? forms[0].game,
      name: first?.name ?? "",
      tables: Object.fromEntries(tables.map((table) => [table.game, table])),
    };
    const alert = h("p", { class: "k-error", role: "alert" }, link && "fault" in link && kit.say(link.fault));
    // A damaged link must not seem to hold the rules that were kept.
    const instead = link && !given && first && h("p", { class: "own-instead" }, kit.say("kept-instead"));
    const poster = h("article", { class: "own-poster" });
    const ways = h("div", { class: "own-sheet" });
    const choice = makeGameChoice(kit, forms, chosen, changeRule, chooseGame);
    const name = textField(kit.say("table-name"), chosen.name, LONGEST_TABLE_NAME, (text) => {
      chosen.name = names[chosen.game] = typedName = text.trim();
      change(chosen.game !== visiting);
    });
    name.classList.add("own-title");

    /** @returns {string | undefined} The fragment, if the choices are sound. */
    function draw() {
      const form = choice.current();
      const table = { ...chosen.tables[form.game], game: form.game, name: chosen.name };
      const wrong = form.rules.find((rule) => valueIn(String(table.rules[rule.key]), rule) === undefined);
      poster.hidden = sending.hidden = Boolean(wrong);
      if (wrong) {
        fill(alert, kit.say("out-of-range", { question: wrong.question, low: wrong.low ?? 0, high: wrong.high ?? 0 }));
        return undefined;
      }
      const fragment = tableLink(table, form);
      const address = addressOf(model, `own/rules.html#${fragment}`) ?? new URL(location.href);
      const go = (/** @type {string} */ page, /** @type {string} */ word) =>
        h("a", { class: "k-button", "data-action": word, href: `${page}#${fragment}` }, kit.say(word));
      fill(poster, ...drawPoster(kit, form, table, address));
      const uses = [go(`../${form.game}/play.html`, "play-with"), go("record.html", "record-with")];
      fill(
        ways,
        h(
          "div",
          { class: "k-buttons" },
          action(kit, "print", () => print(), true),
          ...uses,
        ),
        drawLink(
          kit,
          address,
          `${table.name || kit.say("our-table")}: ${kit.say("how-we-play", { game: form.title })}`,
        ),
      );
      return fragment;
    }

    function chooseGame() {
      chosen.name = names[chosen.game] || typedName;
      /** @type {HTMLInputElement} */ (name.querySelector("input")).value = chosen.name;
      change(false);
    }

    function changeRule() {
      if (chosen.game === visiting) visiting = undefined;
      names[chosen.game] = chosen.name;
      change(true);
    }

    /** @param {boolean} keep */
    function change(keep) {
      fill(alert);
      if (instead) instead.remove();
      unwritten = draw();
      if (unwritten && keep) keepTable(chosen.game, unwritten, forms);
      clearTimeout(timer);
      timer = setTimeout(writeAddress, ADDRESS_DELAY);
    }

    const form = h("div", { class: "k-form" }, name, choice.games, choice.rules, alert, instead);
    const sending = drawShell(kit.say("link"), [ways]);
    // Somebody who was sent the rules wants to read them first.
    const fold = h("details", { class: "own-change" }, h("summary", {}, kit.say("change")));
    if (given) fold.append(form);
    const choosing = drawShell(kit.say("house-rules"), [given ? fold : form]);
    const parts = given ? [poster, sending, choosing] : [choosing, poster, sending];
    host.show({ element: h("div", { class: "own-table", tabindex: -1 }, ...parts), open: draw, close() {} });
  });
}

/**
 * @param {Kit} kit
 * @param {TableForm} form
 * @param {TableRules} table
 * @param {URL} address
 */
function drawPoster(kit, form, { name, rules, french }, address) {
  /** @param {Rule} rule */
  function drawRule({ key, question, usual, answers }) {
    const value = rules[key];
    const text =
      answers?.find((answer) => answer.value === value)?.text ??
      form.number_answers[key][value === 1 ? "one" : "other"].replace("{value}", String(value));
    const mark = value !== usual && h("span", { class: "badge" }, kit.say("unusual"));
    return h("div", {}, h("dt", {}, question), h("dd", {}, text, " ", mark));
  }
  const faces = french && h("div", {}, h("dt", {}, kit.say("which-cards")), h("dd", {}, kit.say("french-cards")));
  const signs = [..."EGHS"].map((suit) => h("img", { src: kit.art(suit), alt: "" }));
  // A code on paper is no use if it leads to a file on one computer.
  const code = address.protocol !== "file:" && drawQrCode(address.href, kit.say("rules-code"));
  return [
    h("div", { class: "own-signs" }, ...signs),
    h("h2", { "data-long": name.length > LONGEST_TABLE_NAME / 2 }, name || kit.say("our-table")),
    h("p", { class: "own-motto" }, kit.say("how-we-play", { game: form.title })),
    h("dl", {}, ...form.rules.map(drawRule), faces),
    code && h("div", { class: "own-scan" }, code, h("p", {}, kit.say("scan-rules"))),
  ];
}
