import { engineCanRun } from "../engine/status.tsx";
import type { Played, PreparedGame } from "../engine/wire.ts";
import { kept } from "../storage/kept.ts";
import { StorageNews } from "../storage/news.tsx";
import { shelveMatch } from "../storage/shelf.ts";
import { type Cell, useOnce } from "../ui/cell.ts";
import { useKit, WithKit } from "../ui/kit.tsx";
import { Afterwards } from "./afterwards.tsx";
import { MatchView } from "./match.tsx";
import { noteMove } from "./played.ts";
import { playedBy, preparedReply, withPrepared } from "./prepared.ts";
import { FIRST } from "./ready.ts";
import type { Kept } from "./session.ts";

/** It takes the place of the match on the game's Play page, but only with her first card. */
function firstMatch(prepared: PreparedGame, player: string): Cell<Kept | null> {
  const { screen, saved: fresh } = playedBy(player, prepared, prepared.steps[0].played);
  const stored = kept.match(screen.game);
  const earlier = stored.get();
  const shown = earlier && (preparedReply(prepared, "play/show", { saved: earlier }) as Played | undefined);
  let unstored: Kept | null = shown && !shown.screen.match_over ? null : fresh;
  return {
    subscribe: stored.subscribe,
    get: () => unstored ?? stored.get(),
    set(match) {
      const hasPlace = stored.get()?.ready === FIRST || shelveMatch(kept, screen.game);
      unstored = hasPlace ? null : match;
      if (hasPlace && match && "record" in match) stored.set(match);
    },
  };
}

export function FirstGame({ state }: { state: PreparedGame }) {
  const kit = useKit();
  const { screen, saved } = state.steps[0].played;
  const match = useOnce(() => firstMatch(state, kit.say(`animal.${kit.animal.get()}`)));
  const engine = useOnce(() => withPrepared(kit.engine, state));
  const playPage = `${kit.book}${screen.game}/play.html`;

  function onMove(played: Played) {
    noteMove(played, `${FIRST}.html`);
    // The engine arrives while she plays, for the game after this one.
    if (engineCanRun() && !kit.engine.status.get().failed) engine.wake(screen.game);
  }
  return (
    <WithKit host={{ ...kit, engine }}>
      <MatchView
        kept={match}
        exitWord="new-game"
        onExit={() => location.assign(`${playPage}#new-game`)}
        afterwards={<Afterwards onAgain={() => location.assign(`${playPage}#game-${saved.level}`)} />}
        onMove={onMove}
        news={<StorageNews of={kept.match(screen.game)} />}
      />
    </WithKit>
  );
}
