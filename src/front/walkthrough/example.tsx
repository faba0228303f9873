import { engineCanRun } from "../engine/status.tsx";
import { MatchView } from "../play/match.tsx";
import type { Kept } from "../play/session.ts";
import { Action } from "../ui/buttons.tsx";
import { type Cell, useCell } from "../ui/cell.ts";
import { type Faces, newSeed, WithKit } from "../ui/kit.tsx";
import { type Reading, Walkthrough } from "./walkthrough.tsx";

interface Props extends Reading {
  record: string;
  match: Cell<Kept | null>;
  faces?: Faces;
}

/** An example deal, from any step of which the reader can play on, for as long as there is something to play. */
export function Example({ record, match, faces, ...reading }: Props) {
  const { story } = reading;
  const [isPlaying, step] = [useCell(match), useCell(reading.step)];
  if (isPlaying) return <MatchView kept={match} exitWord="to-example" onExit={() => match.set(null)} />;
  const isOver = step === story.steps.length - 1 && story.totals.length > 0;
  const playOn = () => match.set({ from: { record, step, seat: reading.seat.get(), seed: newSeed() } });
  const exit = !isOver && engineCanRun() && <Action class="k-button k-exit" word="play-on" onClick={playOn} />;
  return (
    <WithKit names={story.card_names} own={faces}>
      <Walkthrough {...reading} exit={exit} />
    </WithKit>
  );
}
