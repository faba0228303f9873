import { button, fill, h } from "../ui/dom.js";
import { numberField, radios } from "../ui/inputs.js";
import { makeKit } from "../ui/kit.js";
import { drawShell } from "../ui/shell.js";

/**
 * @import {Host, Kit} from "../ui/types.js"
 * @typedef {{children: number, title: string, needs: string[], scoring: string[], rounds: string[][][],
 *   routes: string[][]}} Plan
 */

/**
 * Shows one of the plans that Python made.
 * @param {Host} host
 * @param {{games: {name: string, plans: Plan[]}[], children: number}} state
 */
export function planner(host, state) {
  const { say } = makeKit(host.model, host.words);
  let [game] = state.games;
  /** @type {number | string} */
  let children = state.children;
  const [low, high] = [game.plans[0].children, game.plans[game.plans.length - 1].children];

  const size = numberField(say("children"), low, high, (value) => {
    children = value;
    draw();
  });
  const answers = state.games.map((value) => ({ value, label: [value.name] }));
  const games = radios(say("game"), answers, (value) => {
    game = value;
    draw();
  });
  const summary = h("div", { class: "plan-summary", role: "status" });
  const details = h("div");
  const printing = button({ class: "k-button k-main" }, () => print(), say("print"));

  function draw() {
    const plan = game.plans.find((plan) => plan.children === children);
    printing.hidden = !plan;
    if (plan) {
      fill(summary, h("h2", {}, plan.title), list(plan.needs));
      fill(details, h("h3", {}, say("stars")), list(plan.scoring), ...seating(plan, say), slips(plan, say));
    } else {
      fill(summary, h("p", {}, say("out-of-range", { low, high })));
      fill(details);
    }
  }

  size.set(children);
  games.set(game);
  draw();
  const form = drawShell(say("label"), [h("div", { class: "k-form" }, size.element, games.element, printing)]);
  host.show({ element: h("div", { class: "planner" }, form, summary, details), open() {}, close() {} });
}

/** @param {string[]} lines */
const list = (lines) => h("ul", {}, ...lines.map((line) => h("li", {}, line)));

/**
 * @param {Plan} plan
 * @param {Kit["say"]} say
 */
function seating(plan, say) {
  const rounds = plan.rounds.map((tables, round) => {
    const rows = tables.map((hands, table) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, say("table", { number: table + 1 })),
        h("td", {}, ...hands.flatMap((hand) => [h("span", {}, hand), " "])),
      ),
    );
    return h("table", {}, h("caption", {}, say("round", { number: round + 1 })), h("tbody", {}, ...rows));
  });
  return [
    h("h3", {}, say("seating")),
    h("p", {}, say("numbers", { children: plan.children })),
    h("div", { class: "plan-rounds" }, ...rounds),
  ];
}

/**
 * On paper only: a slip for each child, with its tables and a box for each round's stars.
 * @param {Plan} plan
 * @param {Kit["say"]} say
 */
function slips(plan, say) {
  /** @param {string[]} cells */
  const row = (...cells) => h("tr", {}, ...cells.map((cell) => h("td", {}, cell)));
  const drawn = plan.routes.map((stops, child) =>
    h(
      "div",
      {},
      h("p", {}, h("b", {}, say("slip", { number: child + 1 })), h("span", {}, say("name"))),
      h(
        "table",
        {},
        ...stops.map((stop, round) => row(say("round", { number: round + 1 }), stop, "☆")),
        row("", say("total"), "☆"),
      ),
    ),
  );
  return h("div", { class: "plan-slips" }, ...drawn);
}
