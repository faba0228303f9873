import { useState } from "preact/hooks";
import type { SetCatalogue } from "../engine/wire.ts";
import { kindOf } from "../sets/questions.ts";
import { setId, type TaskSet } from "../sets/set.ts";
import type { ListedClass, Pupil, Results } from "../storage/classes.ts";
import type { Store } from "../storage/store.ts";
import { Action, Button, Icon } from "../ui/buttons.tsx";
import { Dialog, useAsking } from "../ui/dialog.tsx";
import { useKit } from "../ui/kit.tsx";
import { Sign } from "./grid.tsx";
import { counting, marksFor, NO_RESULTS, outcomesIn, withMarks, withoutSet } from "./marks.ts";
import { called, Who } from "./who.tsx";

interface Props {
  of: ListedClass;
  store: Store<Results>;
  set: TaskSet;
  catalogue: SetCatalogue;
  onChange(): void;
}

/** Who is still to hand in a set, and who has. A child's result can be looked at and taken back. */
export function HandedIn({ of, store, set, catalogue, onChange }: Props) {
  const { say } = useKit();
  const [open, setOpen] = useState<Pupil>();
  const [question, isSure] = useAsking();
  const latest = () => store.get() ?? NO_RESULTS;
  const marks = latest().sets[setId(set)]?.marks ?? {};
  const hers = ({ id }: Pupil): string[] => marks[id] ?? [];
  const done = of.children.filter((child) => hers(child).length > 0);
  const missing = of.children.filter((child) => !done.includes(child));

  function keep(results: Results) {
    store.set(results);
    setOpen(undefined);
    onChange();
  }
  async function takeBack(child: Pupil, gone: string) {
    setOpen(undefined);
    if (!(await isSure(say("ask-take-back", { name: called(child) }), "yes-delete"))) return;
    const left = marksFor(latest(), set, child.id).filter((other) => other !== gone);
    keep(withMarks(latest(), set, child.id, left));
  }
  async function clear() {
    if (await isSure(say("ask-clear", { title: set.title || say("untitled"), name: of.name }), "yes-delete"))
      keep(withoutSet(latest(), set));
  }
  return (
    <div class="class-part class-handed-in">
      <h3>{say("handed-in", { count: done.length, of: of.children.length })}</h3>
      {done.length > 0 && (
        <ul class="class-children">
          {done.map((child) => (
            <li key={child.id}>
              <Button data-key={child.id} aria-haspopup="dialog" onClick={() => setOpen(child)}>
                <Who child={child} />
                {hers(child).length > 1 ? (
                  <small>{say("codes", { count: hers(child).length })}</small>
                ) : (
                  <Icon name="tick" />
                )}
              </Button>
            </li>
          ))}
        </ul>
      )}
      {missing.length > 0 && <h3>{say("group-missing")}</h3>}
      {missing.length > 0 && (
        <ul class="class-waiting">
          {missing.map((child) => (
            <li key={child.id}>
              <Who child={child} />
            </li>
          ))}
        </ul>
      )}
      {done.length > 0 && <Action word="clear-set" onClick={clear} />}
      {open && (
        <Dialog title={called(open)} onClose={() => setOpen(undefined)}>
          {hers(open).map((each, index) => (
            <div key={each} class="class-part class-result">
              <strong>{say(index === 0 ? "counts" : "further-code")}</strong>
              <ol>
                {outcomesIn(each)
                  .slice(0, set.tasks.length)
                  .map(({ result }, task) => (
                    <li key={task}>
                      <Sign of={result} />{" "}
                      <span>{`${kindOf(set.tasks[task], catalogue)?.title ?? say("untitled")} – ${say(result)}`}</span>
                    </li>
                  ))}
              </ol>
              <div class="k-buttons">
                {index > 0 && <Action word="count-this" onClick={() => keep(counting(latest(), set, open.id, each))} />}
                <Action word="take-back" onClick={() => takeBack(open, each)} />
              </div>
            </div>
          ))}
        </Dialog>
      )}
      {question}
    </div>
  );
}
