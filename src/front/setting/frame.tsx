import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { SettingPage } from "../engine/wire.ts";
import { LONGEST_TITLE, type TaskSet } from "../sets/set.ts";
import { kept } from "../storage/kept.ts";
import { saveSet } from "../storage/sets.ts";
import { newId } from "../storage/store.ts";
import { Icon } from "../ui/buttons.tsx";
import { type Kit, useKit } from "../ui/kit.tsx";
import { Shell } from "../ui/shell.tsx";
import type { Say } from "../ui/words.ts";
import { EDIT } from "./address.ts";

export const PageContext = createContext({} as SettingPage);
export const usePage = () => useContext(PageContext);

export const titleOf = ({ title }: TaskSet, say: Say) => title.trim() || say("untitled");
/** A child can open a ready-made set by its number. */
export const numberedTitle = (set: TaskSet, say: Say) =>
  set.ready === undefined ? titleOf(set, say) : `${say("set-number", { number: set.ready })}: ${set.title}`;
export const countOf = (count: number, say: Say) => say(count === 1 ? "one-task" : "tasks", { count });
export const dayOf = (time: number, lang: string) =>
  new Date(time).toLocaleDateString(lang, { day: "numeric", month: "long", year: "numeric" });

export const emptySet = ({ say, lang }: Kit): TaskSet => ({
  title: say("new-title", { day: dayOf(Date.now(), lang) }),
  tasks: [],
});

/** Opens a copy of it for changing. */
export function editCopy(set: TaskSet, say: Say) {
  const mark = ` ${say("copy-mark")}`;
  const title = [...titleOf(set, say)].slice(0, LONGEST_TITLE - mark.length).join("") + mark;
  location.hash = EDIT + saveSet(kept, newId(), { title, tasks: set.tasks });
}

interface Props {
  title: string;
  /** Where its way back leads, if not to the list of sets. */
  home?: string;
  children: ComponentChildren;
}

/** What every view but the list stands in. */
export function Frame({ title, home, children }: Props) {
  const { say } = useKit();
  return (
    <Shell label={title} class="setting">
      <div class="setting-head">
        <a class="k-button" data-action="way-back" href={home ?? "#"}>
          <Icon name="back" />
          {say(home ? "to-set" : "all-sets")}
        </a>
        <h2>{title}</h2>
      </div>
      {children}
    </Shell>
  );
}
