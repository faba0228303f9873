import { useState } from "preact/hooks";
import { MOST_TASKS, type SetTask } from "../sets/set.ts";
import { kept } from "../storage/kept.ts";
import { ownSets, saveSet } from "../storage/sets.ts";
import { newId } from "../storage/store.ts";
import { useOnce } from "../ui/cell.ts";
import { useKit } from "../ui/kit.tsx";
import { EDIT } from "./address.ts";
import { withTasks } from "./changes.ts";
import { emptySet, Frame, titleOf } from "./frame.tsx";
import { Position } from "./position.tsx";

/** A deal that has come from the editor. The question that she picks opens its set. */
export function FromEditor({ link, step }: { link: string; step: number }) {
  const kit = useKit();
  const { say } = kit;
  const freshId = useOnce(newId);
  const [id, setId] = useState(freshId);
  const withRoom = ownSets(kept).filter(({ set, handedOut }) => !handedOut && set.tasks.length < MOST_TASKS);
  const set = withRoom.find((own) => own.id === id)?.set ?? emptySet(kit);

  function add(more: SetTask[]) {
    location.hash = EDIT + saveSet(kept, id, { ...set, tasks: withTasks(set.tasks, more) ?? set.tasks });
  }
  return (
    <Frame title={say("from-deal")}>
      <div class="setting-part setting-narrow">
        <p>{say("about.own")}</p>
        <label class="own-field">
          <span>{say("into-set")}</span>
          <select value={id} onChange={({ currentTarget }) => setId(currentTarget.value)}>
            <option value={freshId}>{say("new-set")}</option>
            {withRoom.map((own) => (
              <option key={own.id} value={own.id}>
                {titleOf(own.set, say)}
              </option>
            ))}
          </select>
        </label>
        <Position link={link} firstStep={step} chosen={set.tasks} add={add} />
      </div>
    </Frame>
  );
}
