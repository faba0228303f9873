import type { Story } from "../engine/wire.ts";
import { cell, useOnce } from "../ui/cell.ts";
import { WithKit } from "../ui/kit.tsx";
import { Walkthrough } from "../walkthrough/walkthrough.tsx";

/** A deal that shows only a part of its game, so nobody can play on from it. */
export function LessonDeal({ state: story }: { state: Story }) {
  const reading = useOnce(() => ({ step: cell(0), seat: cell<number | null>(null) }));
  return (
    <WithKit names={story.card_names} own={story.faces}>
      <Walkthrough story={story} {...reading} exit={null} />
    </WithKit>
  );
}
