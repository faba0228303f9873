import { useMemo } from "preact/hooks";
import { useClasses } from "../class/use-classes.ts";
import type { PlannerPage } from "../engine/wire.ts";
import { kept } from "../storage/kept.ts";
import { StorageNews } from "../storage/news.tsx";
import { lastPlaying, NO_CLASS, type Tournament, tournamentStore } from "../storage/tournaments.ts";
import { note, noted } from "../storage/visit.ts";
import { BookLink } from "../ui/buttons.tsx";
import { useCell, useOnce } from "../ui/cell.ts";
import { Radios } from "../ui/inputs.tsx";
import { useKit } from "../ui/kit.tsx";
import { numbered } from "./child.tsx";
import { Chime } from "./clock.tsx";
import { Desk } from "./desk.tsx";
import type { Running } from "./running.ts";
import { Screen } from "./screen.tsx";
import { Setup } from "./setup.tsx";
import { standingsOf } from "./standings.ts";
import { sizesOf } from "./tournament.ts";

const chosenClass = noted<string>("planned class");

/** Plans a class's tournament, and then runs it. With ?projector in its address, it only follows another window. */
export function Planner({ state }: { state: PlannerPage }) {
  const { say, view } = useKit();
  const isSecondWindow = useOnce(() => new URLSearchParams(location.search).has("projector"));
  const projecting = useOnce(() => view<boolean>("tournament"));
  const isProjecting = useCell(projecting);
  const classes = useClasses();
  const ids = [...classes.map(({ id }) => id), NO_CLASS];
  const chosen = useCell(chosenClass);
  const id = ids.find((id) => id === chosen && !isSecondWindow) ?? lastPlaying(kept, ids) ?? ids[0];
  const children = classes.find((one) => one.id === id)?.children;
  const store = useMemo(() => tournamentStore(kept, id), [id]);
  const tournament = store.get();

  function save(next: Tournament | null) {
    // Otherwise deleting this class's tournament would lead to another class's.
    if (id !== chosen) note({ "planned class": id });
    store.set(next && { ...next, changed: Date.now() });
  }

  const head = (
    <>
      <StorageNews of={store} />
      {classes.length > 0 && (
        <Radios
          question={say("class")}
          answers={ids.map((value, at) => ({ value, label: classes[at]?.name ?? say("no-class") }))}
          chosen={id}
          onChange={(id) => note({ "planned class": id })}
        />
      )}
    </>
  );

  if (!tournament || !Object.hasOwn(state.games, tournament.game)) {
    return (
      <Setup key={id} page={state} classId={id} pupils={children} onBegin={save}>
        {head}
        {classes.length === 0 && <BookLink page="teachers/class.html" word="to-classes" />}
      </Setup>
    );
  }

  const game = state.games[tournament.game];
  const roster = children ?? numbered(sizesOf(game).high);
  const everybody = roster.map((child) => child.id);
  const running: Running = {
    tournament,
    game,
    roster,
    standings: standingsOf(tournament, state.stars, everybody),
    change: (how) => save(how(store.get() ?? tournament)),
  };

  function project(isApart: boolean) {
    // The second window shows the tournament that was touched last.
    running.change((now) => ({ ...now, shown: now.shown === "all" ? "top" : now.shown }));
    if (isApart) open(`${location.pathname}?projector`, "karteln-projector", "popup,width=1024,height=700");
    else projecting.set(true);
  }

  function leaveScreen() {
    if (!isSecondWindow) projecting.set(null);
    else if (opener) close();
    else location.replace(location.pathname);
  }

  return (
    <>
      <Desk key={id} running={running} hasClass={Boolean(children)} onProject={project} onEnd={() => save(null)}>
        {head}
      </Desk>
      {(isSecondWindow || isProjecting) && <Screen running={running} onClose={leaveScreen} />}
      {!isSecondWindow && <Chime timer={tournament.timer} />}
    </>
  );
}
