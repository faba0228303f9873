import { useMemo } from "preact/hooks";
import type { SetCatalogue } from "../engine/wire.ts";
import { allKinds } from "../sets/questions.ts";
import { setId, type TaskSet } from "../sets/set.ts";
import type { ListedClass, Results } from "../storage/classes.ts";
import { Action } from "../ui/buttons.tsx";
import { useKit } from "../ui/kit.tsx";
import { saveFile } from "../ui/share.tsx";
import { Groups, Mistakes } from "./advice.tsx";
import { csvOf } from "./csv.ts";
import { Grid } from "./grid.tsx";
import { returnedBy } from "./marks.ts";
import { commonestMistakes } from "./mistakes.ts";
import { columnsOf } from "./overview.ts";

interface Props {
  of: ListedClass;
  results: Results;
  /** Without one, all that the class has handed in. */
  set?: TaskSet;
  catalogue: SetCatalogue;
}

/** Who understood what. It needs no engine. */
export function Report({ of, results, set, catalogue }: Props) {
  const { say, lang } = useKit();
  const kinds = useMemo(() => allKinds(catalogue), [catalogue]);
  const chosen = set ? [results.sets[setId(set)] ?? { set, marks: {} }] : Object.values(results.sets);
  const sets = chosen.map((each) => returnedBy(of.children, each));
  const columns = columnsOf(sets, kinds);
  const hasResults = sets.some(({ outcomes }) => outcomes.size > 0);
  if (columns.length === 0) return <p>{say("no-results")}</p>;

  const title = set ? set.title || say("untitled") : say("all-sets");
  const fileName = `${of.name} ${title}`.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  const save = () => saveFile(`karteln-${fileName}.csv`, csvOf(of.children, sets, columns, say), "text/csv");
  return (
    <div class="class-part class-report">
      <p class="class-on-paper">{`${title} · ${new Date().toLocaleDateString(lang, { dateStyle: "long" })}`}</p>
      <Grid columns={columns} sets={sets} children={of.children} />
      <div class="k-buttons">
        <Action word="print-report" onClick={() => print()} />
        <Action word="save-csv" onClick={save} />
      </div>
      {hasResults && <Mistakes mistakes={commonestMistakes(sets, kinds)} catalogue={catalogue} />}
      {hasResults && <Groups columns={columns} children={of.children} />}
    </div>
  );
}
