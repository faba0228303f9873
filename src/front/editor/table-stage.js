import { fill, h } from "../ui/dom.js";
import { numberField, radios } from "../ui/inputs.js";
import { makeGameChoice, textField } from "./pieces.js";

/** @import {Desk, Parts, TableForm} from "./types.js" */

const LONGEST_TITLE = 120;

/**
 * The game, the players and the house rules. Every keystroke goes into the draft.
 * @param {Desk} desk
 * @returns {Parts}
 */
export function tableStage(desk) {
  const { kit, draft, forms } = desk;
  const counts = h("div");
  const names = h("div", { class: "own-names" });
  const scores = h("div");
  const stock = numberField(kit.say("stock"), 0, undefined, (value) => {
    draft.stock = value;
  });
  stock.set(draft.stock);
  let shown = "";
  const choice = makeGameChoice(kit, forms, draft, showGame);

  /** @param {TableForm} form */
  function showGame(form) {
    stock.element.hidden = !form.stock_under.some(({ key, value }) => draft.tables[form.game].rules[key] === value);
    if (shown === form.game) return;
    const sizes = form.seatings.map(({ length }) => ({ value: length, label: [String(length)] }));
    const isDealt = Object.keys(draft.cards).length > 0;
    const stays = (isDealt || !shown) && sizes.some(({ value }) => value === draft.players);
    const players = radios(kit.say("players"), sizes, seat);
    shown = form.game;
    seat(stays ? draft.players : form.usual_players);
    players.set(draft.players);
    fill(counts, sizes.length > 1 && players.element);
    counts.hidden = sizes.length === 1;
  }

  /** @param {number} players */
  function seat(players) {
    draft.players = players;
    const { seatings, longest_name } = choice.current();
    const labels = seatings.find(({ length }) => length === players) ?? [];
    const fields = labels.map((label, seat) =>
      textField(label, draft.names[seat], longest_name, (name) => {
        draft.names[seat] = name;
        showScores();
      }),
    );
    fill(names, ...fields);
    showScores();
  }

  function showScores() {
    const fields = draft.names.slice(0, draft.players).map((name, seat) => {
      const field = numberField(kit.say("score-of", { name }), undefined, undefined, (value) => {
        draft.scores[seat] = value;
      });
      field.set(draft.scores[seat]);
      // A phone's numeric keys have no minus.
      field.element.querySelector("input")?.removeAttribute("inputmode");
      return field.element;
    });
    fill(scores, ...fields);
  }

  const translated = draft.headings[desk.host.model.get("_lang") ?? ""];
  const titled = translated?.title ? translated : draft;
  const title = textField(kit.say("title"), titled.title, LONGEST_TITLE, (text) => {
    titled.title = text;
  });
  title.classList.add("own-title");
  showGame(choice.current());
  const open = [draft.stock, ...draft.scores].some(Boolean);
  const element = h(
    "form",
    { class: "k-form", novalidate: true },
    choice.games,
    counts,
    h("fieldset", {}, h("legend", {}, kit.say("names")), names),
    title,
    choice.rules,
    h("details", { class: "own-scores", open }, h("summary", {}, kit.say("scores")), scores, stock.element),
    h("button", { class: "k-button k-main", "data-action": "to-cards" }, kit.say("to-cards")),
  );
  for (const event of ["input", "change"]) element.addEventListener(event, desk.save);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    desk.go("cards");
  });
  return { stage: [element] };
}
