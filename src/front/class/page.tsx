import { useMemo, useState } from "preact/hooks";
import type { SetCatalogue } from "../engine/wire.ts";
import { CLASS, classStore, type ListedClass } from "../storage/classes.ts";
import { kept } from "../storage/kept.ts";
import { StorageNews } from "../storage/news.tsx";
import { note, noted } from "../storage/visit.ts";
import { Action } from "../ui/buttons.tsx";
import { useCell } from "../ui/cell.ts";
import { useAsking } from "../ui/dialog.tsx";
import { TextField } from "../ui/inputs.tsx";
import { useKit } from "../ui/kit.tsx";
import { Shell } from "../ui/shell.tsx";
import { Menu } from "./menu.tsx";
import { LONGEST_NAME } from "./names.ts";
import { OneClass, type Place } from "./one-class.tsx";
import { tidy } from "./pasted-table.ts";
import { Pasting } from "./pasting.tsx";
import { addClass, deleteClass } from "./roster.ts";
import { useClasses } from "./use-classes.ts";

// It lasts through a reload, and holds no name.
const place = noted<Place & { id?: string }>("class");

/** "My class". */
export function ClassPage({ state: catalogue }: { state: SetCatalogue }) {
  const { say, view } = useKit();
  const classes = useClasses();
  const at = useCell(place) ?? {};
  const adding = useMemo(() => view<boolean>("new class"), []);
  const isAdding = useCell(adding) || classes.length === 0;
  // Leaving the form goes back in the history, to an entry that knows nothing of the new class.
  const [added, setAdded] = useState<string>();
  const shown = classes.find(({ id }) => id === (added ?? at.id)) ?? classes[0];

  function go(to: Place & { id: string }) {
    note({ class: to });
    setAdded(undefined);
  }
  function add(name: string, names: string[]) {
    setAdded(addClass(kept, name, names));
    if (adding.get()) adding.set(null);
  }
  return (
    <Shell
      label={say("label")}
      class="class-page"
      likeliest={["[data-action=stop-scanning]", "[data-action=scan-codes]", ".class-tabs :checked", "input"]}
    >
      <StorageNews of={{ trouble: () => (kept.area.hasUnsaved() ? "unsaved" : undefined) }} />
      <Unreadable classes={classes} />
      {isAdding ? (
        <NewClass classes={classes} onKeep={add} onCancel={shown && (() => adding.set(null))} />
      ) : (
        <>
          <div class="class-row class-top">
            <h2 translate={false}>{shown.name}</h2>
            {classes.length > 1 && (
              <Menu
                label={say("which-class")}
                options={classes.map(({ id, name }) => ({ value: id, label: name }))}
                chosen={shown.id}
                onChange={(id) => go({ id, tab: at.tab })}
              />
            )}
            <Action word="new-class" icon="plus" onClick={() => adding.set(true)} />
          </div>
          <OneClass
            key={shown.id}
            of={shown}
            at={added ? {} : at}
            go={(to) => go({ ...to, id: shown.id })}
            catalogue={catalogue}
          />
        </>
      )}
    </Shell>
  );
}

interface NewProps {
  classes: ListedClass[];
  onKeep(name: string, names: string[]): void;
  onCancel?(): void;
}

function NewClass({ classes, onKeep, onCancel }: NewProps) {
  const { say } = useKit();
  const [name, setName] = useState("");
  const usual = classes.length === 0 ? say("label") : say("further-class", { number: classes.length + 1 });
  return (
    <div class="class-part class-new">
      <h2>{say("new-class")}</h2>
      <TextField
        class="own-field own-title"
        label={say("class-name")}
        value={name}
        longest={LONGEST_NAME}
        onChange={setName}
      />
      <Pasting present={[]} onKeep={(names) => onKeep(tidy(name) || usual, names)} onCancel={onCancel} />
    </div>
  );
}

/** A class that cannot be read still holds names, so she must be able to delete it. */
function Unreadable({ classes }: { classes: ListedClass[] }) {
  const { say } = useKit();
  const [question, isSure] = useAsking();
  const ids = kept.area.keys(CLASS).map((key) => key.slice(CLASS.length));
  const unread = ids.filter((id) => !classes.some((known) => known.id === id));
  async function discard(id: string) {
    if (await isSure(say("ask-unreadable"), "yes-delete")) deleteClass(kept, id);
  }
  return (
    <>
      {unread.map((id) => (
        <div key={id} class="class-row">
          <p class="k-error">{say(classStore(kept, id).trouble() === "newer" ? "class-newer" : "class-damaged")}</p>
          <Action word="delete-class" onClick={() => discard(id)} />
        </div>
      ))}
      {question}
    </>
  );
}
