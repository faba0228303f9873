import type { Action, Engine, Reply, Request } from "../engine/line.ts";
import type { Conflict, Draft, Failure, GameForm } from "../engine/wire.ts";
import type { Item } from "../storage/kept.ts";
import { itemOf } from "../storage/shelf.ts";
import type { Store } from "../storage/store.ts";
import type { Stage } from "./draft.ts";

/** What the editor's stages share. */
export interface Desk extends ReturnType<typeof openDraft> {
  forms: GameForm[];
  go(stage: Stage): void;
  /** Shows the error or conflict that keeps a stage from opening. */
  stumble(over: Failure | Conflict): void;
}

/** A deal on the shelf. A `fresh` one goes there with its first change, so that looking leaves nothing behind. */
export function openDraft(engine: Pick<Engine, "ask">, store: Store<Item>, fresh: Draft) {
  let own = store.get();
  let editions = 0;
  let queue: Promise<unknown> = Promise.resolve();

  function draft() {
    const item = store.get();
    return item?.kind === "deal" ? item.draft : fresh;
  }

  /** Counts the changes that came from another tab. */
  function edition() {
    if (store.get() !== own) editions += 1;
    own = store.get();
    return editions;
  }

  function change(changes: Partial<Draft>) {
    const next = { ...draft(), ...changes };
    if (JSON.stringify(next) === JSON.stringify(draft())) return;
    edition();
    own = itemOf({ kind: "deal", draft: next });
    store.set(own);
  }

  /** Waits its turn: `facts` are made, and `hear` has the reply, before the next request. */
  function ask<Name extends Action>(
    action: Name,
    facts: () => Omit<Request<Name>, "draft">,
    hear: (reply: Reply<Name>) => void,
  ) {
    queue = queue.then(async () => {
      const asked = edition();
      const reply = await engine.ask(action, { ...facts(), draft: draft() } as Request<Name>);
      if (asked === edition()) hear(reply);
    });
  }

  return { store, draft, edition, change, ask };
}
