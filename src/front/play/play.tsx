import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Choices, GameForm } from "../engine/wire.ts";
import { Action, BookLink } from "../ui/buttons.tsx";
import { type Cell, useCell, useOnce } from "../ui/cell.ts";
import { newSeed, useKit } from "../ui/kit.tsx";
import { choicesOf, type Entered, enteredAs, MatchForm } from "./form.tsx";
import { MatchView } from "./match.tsx";
import type { Kept } from "./session.ts";
import type { NamedTable } from "./table-link.ts";

/** What only the book has. */
export interface Surroundings {
  tables: NamedTable[];
  news: ComponentChildren;
  /** Puts the match under way onto the shelf, and tells whether there was room. */
  shelve(): boolean;
  /** A table's rules from the address, and how to forget them. */
  link?: NamedTable | { fault: string };
  dropLink(): void;
}

/** A Play page. It opens with the match under way, if there is one. */
export function Play({ form, match, book }: { form: GameForm; match: Cell<Kept | null>; book?: Surroundings }) {
  const { engine, say, view } = useKit();
  const choosing = useOnce(() => view<true>("new game"));
  const [saved, isChoosing] = [useCell(match), useCell(choosing)];
  const [earlier, setEarlier] = useState<Choices>();
  const [changed, setChanged] = useState<Entered>();
  const [objection, setObjection] = useState<string>();
  const [isDealing, setDealing] = useState(false);
  const entered = changed ?? enteredAs(form, earlier);
  const link = book?.link;
  const table = link && "game" in link ? link : undefined;
  useLayoutEffect(() => engine.wake(form.game), []);
  useLayoutEffect(() => table && setChanged({ ...entered, rules: table.rules, french: table.french }), [table]);

  const isAtForm = useRef(false);
  isAtForm.current = !saved || Boolean(isChoosing || link);

  function toMatch() {
    setObjection(undefined);
    if (link) book?.dropLink();
    if (isChoosing) choosing.set(null);
  }

  /** Gives the objection, if there is one. */
  async function deal() {
    const { value, error } = await engine.ask("play/start", {
      game: form.game,
      choices: choicesOf(entered),
      seed: newSeed(),
    });
    if (!value) return error;
    const old = match.get();
    const keepsOld = book && old && "record" in old && (await engine.ask("play/worth-keeping", { saved: old })).value;
    // The reader may have gone back to the match while the engine was starting.
    if (!isAtForm.current) return;
    if (keepsOld && !book.shelve()) return say("shelf-full");
    match.set(value.saved);
    toMatch();
  }

  async function onDeal() {
    setDealing(true);
    setObjection(await deal());
    setDealing(false);
  }

  if (!isAtForm.current) {
    return (
      <MatchView
        kept={match}
        exitWord="new-game"
        onExit={() => choosing.set(true)}
        onChoices={setEarlier}
        news={book?.news}
      />
    );
  }
  return (
    <MatchForm
      form={form}
      entered={entered}
      onChange={setChanged}
      tables={book?.tables ?? []}
      invitation={table && (table.name ? say("rules-of", { name: table.name }) : say("rules-of-link"))}
      objection={objection ?? (link && "fault" in link ? say(link.fault) : undefined)}
      isDealing={isDealing}
      onDeal={onDeal}
      back={saved && <Action word="to-game" onClick={toMatch} />}
    >
      {book && saved && (
        <p class="k-hint">
          {say("goes-on-shelf")} <BookLink page="own/shelf.html" word="shelf" />
        </p>
      )}
      {book?.news}
    </MatchForm>
  );
}
