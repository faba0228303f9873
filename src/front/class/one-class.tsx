import type { SetCatalogue } from "../engine/wire.ts";
import { setId, type TaskSet } from "../sets/set.ts";
import { allSets } from "../setting/listing.ts";
import { type ListedClass, type Results, resultsStore } from "../storage/classes.ts";
import { kept } from "../storage/kept.ts";
import { StorageNews } from "../storage/news.tsx";
import { useCell, useOnce } from "../ui/cell.ts";
import { Radios } from "../ui/inputs.tsx";
import { useKit } from "../ui/kit.tsx";
import { Cards, Children } from "./children.tsx";
import { Collecting } from "./collecting.tsx";
import { NO_RESULTS } from "./marks.ts";
import { Menu } from "./menu.tsx";
import { Report } from "./report.tsx";

const TABS = ["children", "collect", "report"] as const;

/** `set` is a set's id. */
export interface Place {
  tab?: (typeof TABS)[number];
  set?: string;
}

interface Props {
  of: ListedClass;
  at: Place;
  go(to: Place): void;
  catalogue: SetCatalogue;
}

/** By id. Those that the class has handed in come first, and the latest of them at the top. */
function setsFor(results: Results, offered: [string, TaskSet][]) {
  const begun = Object.entries(results.sets).sort(([, a], [, b]) => b.since - a.since);
  return new Map([...begun.map(([id, { set }]): [string, TaskSet] => [id, set]), ...offered]);
}

export function OneClass({ of, at, go, catalogue }: Props) {
  const { say, lang } = useKit();
  const store = useOnce(() => resultsStore(kept, of.id));
  const results = useCell(store) ?? NO_RESULTS;
  const offered = allSets(kept, catalogue).map(({ set }): [string, TaskSet] => [setId(set), set]);
  const sets = setsFor(results, offered);
  const set = sets.get(at.set ?? "");
  const tab = at.tab ?? (Object.keys(results.sets).length > 0 ? "report" : "children");

  function labelOf(id: string, { title, ready }: TaskSet) {
    const name = ready === undefined ? title || say("untitled") : say("ready-set", { number: ready, title });
    const begun = results.sets[id];
    if (!begun) return name;
    const day = new Date(begun.since).toLocaleDateString(lang, { day: "numeric", month: "short" });
    return say("begun-set", { name, day, count: Object.keys(begun.marks).length });
  }
  const options = [...sets].map(([id, each]) => ({ value: id, label: labelOf(id, each) }));
  const any = { value: "", label: say(tab === "report" ? "all-sets" : "any-set") };
  return (
    <>
      <Radios
        class="k-chips class-tabs"
        question={say("tabs")}
        answers={TABS.map((value) => ({ value, label: say(`tab-${value}`) }))}
        chosen={tab}
        onChange={(to) => go({ ...at, tab: to })}
      />
      {results === NO_RESULTS && !kept.area.hasUnsaved() && <StorageNews of={store} />}
      {tab !== "children" && (
        <Menu
          label={say("which-set")}
          options={[any, ...options]}
          chosen={set ? at.set : ""}
          onChange={(id) => go({ tab, set: id })}
        />
      )}
      {tab === "children" && <Children of={of} />}
      {tab === "children" && <Cards of={of} />}
      {tab === "collect" && (
        <Collecting
          of={of}
          store={store}
          known={[...sets.values()]}
          catalogue={catalogue}
          set={set}
          onSet={(to) => go({ tab, set: setId(to) })}
        />
      )}
      {tab === "report" && <Report of={of} results={results} set={set} catalogue={catalogue} />}
    </>
  );
}
