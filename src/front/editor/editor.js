import { unpack } from "../engine/unpack.js";
import { dropFragment, readTableLink } from "../play/table-link.js";
import { readSettings, sharedBetweenTabs } from "../site/storage.js";
import { action } from "../ui/buttons.js";
import { button, fill, h } from "../ui/dom.js";
import { makeKit } from "../ui/kit.js";
import { drawShell } from "../ui/shell.js";
import { cardsStage } from "./cards-stage.js";
import { DRAFT_KEY, FORMAT, followingDraft, isDraft, newDraft, STAGES, wouldLose } from "./draft.js";
import { movesStage } from "./moves-stage.js";
import { conflictStage } from "./objections.js";
import { followAddress, isSure } from "./pieces.js";
import { shareStage } from "./share-stage.js";
import { tableStage } from "./table-stage.js";

/** @import {Host} from "../ui/types.js" */
/** @import {Conflict, Desk, Draft, OwnReply, Parts, TableForm} from "./types.js" */

const PARTS = { table: tableStage, cards: cardsStage, moves: movesStage, share: shareStage };

/**
 * The deal editor. It keeps the draft, and shows one stage of the work at a time.
 * @param {Host} host
 * @param {TableForm[]} forms
 */
export function dealEditor(host, forms) {
  const { model, engine } = host;
  /** @type {Record<string, string>} */
  const cardNames = {};
  const kit = makeKit(model, host.words, cardNames);
  const keeper = sharedBetweenTabs(DRAFT_KEY);
  const stored = keeper.read();
  const saving = h("p", { class: "k-hint", role: "status" });
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();
  /** @type {HTMLElement} */
  let root;

  /** @type {Desk} */
  const desk = {
    host,
    kit,
    cardNames,
    forms,
    draft: isDraft(stored, forms) ? stored : newDraft(forms),
    save() {
      keeper.write(desk.draft);
      const word = JSON.stringify(keeper.read()) === JSON.stringify(desk.draft) ? "saved" : "not-saved";
      if (saving.dataset.word !== word) fill(saving, kit.say(word));
      saving.dataset.word = word;
    },
    ask(request, hear) {
      const { draft } = desk;
      const answered = queue.then(async () => {
        /** @type {OwnReply} */
        const reply = await engine.ask({ to: "own", draft, ...request() });
        Object.assign(draft, reply.changes);
        if (reply.changes) desk.save();
        hear?.(reply);
        return reply;
      });
      queue = answered;
      return answered;
    },
    go(stage, message) {
      desk.draft.stage = stage;
      const { game, tables } = desk.draft;
      if (readSettings().faces !== "french") model.set("faces", tables[game].french ? "french" : "german");
      show(PARTS[stage](desk), message);
      desk.save();
    },
    stumble({ conflict, mend = "table", error }) {
      if (conflict) show(conflictStage(desk, /** @type {Conflict} */ (unpack(conflict))));
      else desk.go(mend, error);
    },
  };

  /**
   * @param {Parts} parts
   * @param {string} [message]
   */
  function show({ stage, panel, open, tell, redraw = () => {} }, message) {
    const alert = h("p", { class: "k-error", role: "alert" });
    const view = drawShell(kit.say(desk.draft.stage), [alert, ...stage], panel);
    view.classList.add("own-editor");
    view.prepend(drawStages());
    view.append(h("div", { class: "own-foot" }, saving, action(kit, "new-deal", startAnew)));
    // The table can be set while the engine starts, so there the news of it must not push the form about.
    if (desk.draft.stage === "table") view.append(engine.status);
    else alert.after(engine.status);
    const isFirst = !root;
    root = view;
    host.show({
      element: view,
      open() {
        model.on("change:faces", redraw);
        if (tell) tell(message);
        else fill(alert, message);
        open?.(view);
      },
      close: () => model.off("change:faces", redraw),
    });
    if (!isFirst) view.scrollIntoView();
  }

  function drawStages() {
    const tabs = STAGES.map((stage, index) => {
      const attributes = { "data-stage": stage, "aria-current": stage === desk.draft.stage && "step" };
      return button(attributes, () => desk.go(stage), h("span", {}, String(index + 1)), " ", kit.say(stage));
    });
    return h("nav", { class: "own-stages", "aria-label": kit.say("stages") }, ...tabs);
  }

  /**
   * @param {Draft} draft
   * @param {string} question
   */
  async function replaceWith(draft, question) {
    const mayReplace = !wouldLose(desk.draft, draft, forms) || (await isSure(root, kit, kit.say(question), "replace"));
    if (mayReplace) desk.draft = draft;
    desk.go(desk.draft.stage);
  }

  const startAnew = () => replaceWith(followingDraft(desk.draft, forms), "ask-new");

  /** @param {string} hash A deal, or a table's rules. */
  async function takeIn(hash) {
    show({ stage: [] });
    const table = readTableLink(hash, forms);
    if (table && "fault" in table) {
      desk.go("table", kit.say(table.fault));
    } else if (table) {
      const { game, rules, french } = table;
      const draft = followingDraft(desk.draft, forms);
      if (game !== draft.game) draft.players = forms.find((form) => form.game === game)?.usual_players ?? 0;
      await replaceWith({ ...draft, game, tables: { ...draft.tables, [game]: { rules, french } } }, "ask-rules");
    } else {
      /** @type {OwnReply} */
      const { changes, error } = await engine.ask({ to: "own", action: "draft", link: hash });
      const tables = { ...desk.draft.tables, ...changes?.tables };
      if (changes) await replaceWith({ ...newDraft(forms), ...changes, tables, stage: "moves" }, "ask-link");
      else desk.go("table", error);
    }
    dropFragment();
  }

  const begin = () => followAddress((hash) => (hash ? takeIn(hash) : desk.go(desk.draft.stage)));

  engine.wake();
  if (stored === null || stored === desk.draft) return begin();
  // What cannot be read stays in storage until the reader gives it up.
  const notice = h("p", { class: "k-error" }, kit.say(stored.format > FORMAT ? "draft-newer" : "draft-damaged"));
  const element = drawShell(kit.say("table"), [
    h("div", { class: "own-sheet" }, notice, action(kit, "new-deal", begin)),
  ]);
  host.show({ element, open() {}, close() {} });
}
