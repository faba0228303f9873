import { button, fill, h } from "../ui/dom.js";
import { numberField, radios } from "../ui/inputs.js";
import { makeKit } from "../ui/kit.js";
import { drawShell } from "../ui/shell.js";
import { makeRules } from "./rules.js";
import { dropFragment, readTableLink } from "./table-link.js";

/** @import {Host, Kit, View} from "../ui/types.js" */
/** @import {Choices, Form, Value} from "./types.js" */

/**
 * The choices before a match. They stay as the reader left them.
 * @param {Host} host
 * @param {Form} form
 * @param {() => void} resume
 * @param {(chosen: object) => Promise<string | undefined>} start Gives the engine's objection, if it has one.
 * @returns {View}
 */
export function formView(host, form, resume, start) {
  const { model, engine } = host;
  const kit = makeKit(model, form.words);
  const seating = makeSeating(kit, form);
  const rules = makeRules(kit, form);
  /** @type {{level: string, deals: Value | undefined}} */
  const chosen = { level: form.levels[0].value, deals: undefined };

  const deals = numberField(kit.say("deals"), 1, form.most_deals, (value) => {
    chosen.deals = value;
  });
  /** @param {number} count */
  function seat(count) {
    seating.setCount(count);
    deals.set(chosen.deals ?? count);
  }
  const counts = form.seatings.map(({ length }) => ({ value: length, label: [String(length)] }));
  const players = radios(kit.say("players"), counts, seat);
  const levels = form.levels.map(({ value, name, about }) => ({ value, label: [name, h("small", {}, about)] }));
  const level = radios(kit.say("level"), levels, (value) => {
    chosen.level = value;
  });
  players.set(form.usual_players);
  seat(form.usual_players);
  level.set(chosen.level);

  const objection = h("p", { class: "k-error", role: "alert" });
  const deal = h("button", { class: "k-button k-main" }, kit.say("deal"));
  const back = button({ class: "k-button" }, resume, kit.say("to-game"));
  const invitation = h("p", { class: "k-advice" });
  const status = h("div");
  const element = h(
    "form",
    { class: "k-form", novalidate: true },
    invitation,
    counts.length > 1 && players.element,
    level.element,
    rules.sets,
    h("div", { class: "k-buttons" }, deal, back),
    objection,
    status,
    h("details", {}, h("summary", {}, kit.say("seating")), ...seating.elements, form.most_deals > 0 && deals.element),
    rules.details,
  );
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (deal.ariaDisabled === "true") return;
    deal.ariaDisabled = "true";
    const seats = seating.read();
    fill(
      objection,
      await start({ game: form.game, seats, ...chosen, deals: chosen.deals ?? seats.length, ...rules.read() }),
    );
    deal.ariaDisabled = "false";
  });

  /** @param {Choices} earlier */
  function fillIn(earlier) {
    chosen.level = earlier.level;
    chosen.deals = earlier.deals === earlier.seats.length ? undefined : earlier.deals;
    level.set(earlier.level);
    players.set(earlier.seats.length);
    seat(earlier.seats.length);
    seating.set(earlier.seats);
    rules.set(earlier);
  }

  const root = drawShell(form.title, [element]);
  root.classList.add("k-choosing");
  let isNew = true;
  /** @type {View} */
  const view = {
    element: root,
    open() {
      if (isNew && host.choices) fillIn(host.choices);
      isNew = false;
      back.hidden = !model.get("_saved");
      status.append(engine.status);
    },
    close() {
      if (invitation.hasChildNodes() || objection.hasChildNodes()) forgetLink();
    },
  };

  function forgetLink() {
    if (model.get("_book") !== undefined) dropFragment();
    fill(invitation);
    fill(objection);
  }

  /** A link to a table's rules opens this form with them. A match under way stays until the next deal. */
  function followLink() {
    const link = readTableLink(location.hash, [form]);
    if (!link) return;
    if (!view.element.isConnected) host.show(view);
    if ("fault" in link) return fill(objection, kit.say(link.fault));
    rules.set(link);
    fill(invitation, link.name ? kit.say("rules-of", { name: link.name }) : kit.say("rules-of-link"));
  }
  if (model.get("_book") !== undefined) {
    queueMicrotask(followLink);
    addEventListener("hashchange", followLink);
  }
  return view;
}

/**
 * @param {Kit} kit
 * @param {Form} form
 */
function makeSeating(kit, form) {
  const seats = form.names.map((usual, index) => {
    const name = h("input", { type: "text", value: usual, maxlength: form.longest_name, autocomplete: "off" });
    const kind = h("select", {}, ...["person", "computer"].map((word) => h("option", {}, kit.say(word))));
    kind.selectedIndex = index === 0 ? 0 : 1;
    return { name, kind };
  });
  const list = h("div", { class: "k-seating" });
  let count = 0;
  return {
    elements: [h("p", { class: "k-hint" }, kit.say("seating-help")), list],
    /** @param {number} players */
    setCount(players) {
      count = players;
      const labels = form.seatings.find(({ length }) => length === players) ?? [];
      const rows = labels.flatMap((seat, index) => {
        const { name, kind } = seats[index];
        name.setAttribute("aria-label", kit.say("seat-name", { seat }));
        kind.setAttribute("aria-label", kit.say("seat-kind", { seat }));
        return [h("span", {}, seat), name, kind];
      });
      fill(list, ...rows);
    },
    /** @param {Choices["seats"]} taken */
    set(taken) {
      for (const [index, { name, person }] of taken.entries()) {
        seats[index].name.value = name;
        seats[index].kind.selectedIndex = person ? 0 : 1;
      }
    },
    read: () => seats.slice(0, count).map(({ name, kind }) => ({ name: name.value, person: kind.selectedIndex === 0 })),
  };
}
