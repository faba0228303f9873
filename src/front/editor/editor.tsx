import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { EngineStatus } from "../engine/status.tsx";
import type { Conflict, Draft, GameForm } from "../engine/wire.ts";
import { readTableLink } from "../play/table-link.ts";
import { kept } from "../storage/kept.ts";
import { useStorage } from "../storage/news.tsx";
import { onShelf } from "../storage/shelf.ts";
import { newId } from "../storage/store.ts";
import { enter, note, noted, useLinkInAddress, withoutFragment } from "../storage/visit.ts";
import { useCell, useOnce, useStateOf } from "../ui/cell.ts";
import { useKit } from "../ui/kit.tsx";
import { Shell } from "../ui/shell.tsx";
import { CardsStage } from "./cards-stage.tsx";
import { type Desk, openDraft } from "./desk.ts";
import { FROM_SHELF, followingDraft, isKnown, newDraft, type Stage, withGame, withRules } from "./draft.ts";
import { EditorContext } from "./frame.tsx";
import { MovesStage } from "./moves-stage.tsx";
import { ConflictStage } from "./objections.tsx";
import { ShareStage } from "./share-stage.tsx";
import { TableStage } from "./table-stage.tsx";

const VIEWS = { table: TableStage, cards: CardsStage, moves: MovesStage, share: ShareStage };

/** Where the reader is. It is kept in the tab's history, so that Back goes back a stage. */
type Place = { id: string; stage: Stage; fresh?: Draft };

const startingWith = (fresh: Draft): Place => ({ id: newId(), stage: fresh.stage, fresh });
const workIn = ({ game, names, title, headings, tables, scores, stock, cards, steps }: Draft) =>
  JSON.stringify([game, names, title, headings, tables[game], scores, stock, cards, steps]);

/** The deal editor. It shows one stage of the work on one of the shelf's deals. */
export function Editor({ state: forms }: { state: GameForm[] }) {
  const { engine, say } = useKit();
  useStorage();
  const deals = () => onShelf(kept, "deal").filter(({ draft }) => isKnown(draft, forms));
  const placeOf = (deal?: { id: string; draft: Draft }): Place =>
    deal ? { id: deal.id, stage: deal.draft.stage } : startingWith(newDraft(forms));

  const inHistory = useCell(useOnce(() => noted<Place>("editor")));
  const place = useMemo(() => inHistory ?? placeOf(deals()[0]), [inHistory]);
  const opened = useMemo(() => openDraft(engine, kept.item(place.id), place.fresh ?? newDraft(forms)), [place.id]);
  const [trouble, setTrouble] = useStateOf<{ message?: string; conflict?: Conflict }>(place);
  const [isTakingIn, setTakingIn] = useState(false);
  // A hidden tab leaves the deal to the one in use, and catches up when it is seen.
  const edition = useRef(0);
  if (!document.hidden) edition.current = opened.edition();
  // Going to a stage draws it afresh, even if it is the one on show.
  const view = useMemo(newId, [place, edition.current]);
  useLayoutEffect(() => engine.wake(), []);

  function moveTo(next: Place, write = enter, message?: string) {
    if (!inHistory) note({ editor: place });
    setTrouble({ message }, next);
    write({ editor: next }, withoutFragment());
  }

  function go(stage: Stage, message?: string) {
    if (opened.store.get()) opened.change({ stage });
    // A stage that would not open must not stay in the way of Back.
    moveTo({ ...place, stage }, message || stage === place.stage ? note : enter, message);
  }

  /** `hash` has a deal, a table's rules, or the name of a deal on the shelf. */
  async function takeIn(hash: string): Promise<Place | string> {
    if (hash.startsWith(FROM_SHELF)) {
      const deal = deals().find(({ id }) => FROM_SHELF + id === hash);
      return deal ? placeOf(deal) : say("not-on-shelf");
    }
    const table = readTableLink(hash, forms);
    if (table && "fault" in table) return say(table.fault);
    const form = forms.find(({ game }) => game === table?.game);
    if (table && form) {
      const draft = withGame(followingDraft(opened.draft(), forms), form);
      return startingWith(withRules(draft, { rules: table.rules, french: table.french }));
    }
    const { value, error = "" } = await engine.ask("editor/draft-of-link", { link: hash });
    if (!value) return error;
    const twin = deals().find(({ draft }) => workIn(draft) === workIn(value));
    return twin ? placeOf(twin) : startingWith({ ...value, tables: { ...opened.draft().tables, ...value.tables } });
  }

  useLinkInAddress(async (hash) => {
    if (!hash) return;
    setTakingIn(true);
    const taken = await takeIn(hash);
    setTakingIn(false);
    if (typeof taken === "string") moveTo({ ...place, stage: "table" }, note, taken);
    else moveTo(taken, note);
  });

  if (isTakingIn) {
    return (
      <Shell label={say("table")} class="own-editor">
        <EngineStatus />
      </Shell>
    );
  }
  const desk: Desk = {
    ...opened,
    forms,
    go: (stage) => go(stage),
    stumble: (over) => ("error" in over ? go(over.mend ?? "table", over.error) : setTrouble({ conflict: over })),
  };
  const View = VIEWS[place.stage];
  const startAnew = () => moveTo(startingWith(followingDraft(opened.draft(), forms)));
  return (
    <EditorContext.Provider value={{ desk, stage: place.stage, startAnew }}>
      {trouble?.conflict ? (
        <ConflictStage desk={desk} conflict={trouble.conflict} stage={place.stage} />
      ) : (
        <View key={view} desk={desk} message={trouble?.message} />
      )}
    </EditorContext.Provider>
  );
}
