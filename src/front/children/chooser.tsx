import { useState } from "preact/hooks";
import { ANIMALS } from "../engine/wire.ts";
import { ReadAloud } from "../sound/read-aloud.tsx";
import { addChild, type Child, childrenOn, chooseAnimal } from "../storage/children.ts";
import { kept } from "../storage/kept.ts";
import { StorageNews, useStorage } from "../storage/news.tsx";
import { Action, Button, Icon } from "../ui/buttons.tsx";
import { useCell, useWindowEvent } from "../ui/cell.ts";
import { Dialog } from "../ui/dialog.tsx";
import { useKit } from "../ui/kit.tsx";
import { changeOver, isChoosing } from "./change-over.ts";
import { Likeness, nameOf } from "./likeness.tsx";
import { Removal, removed } from "./removal.tsx";

type View = "who" | "new" | "other" | "removal";

/** The children of this device, in front of whatever page is open. */
export function Chooser() {
  const close = () => isChoosing.set(false);
  useWindowEvent("popstate", close);
  useWindowEvent("pagehide", close);
  return useCell(isChoosing) ? <Views close={close} /> : null;
}

function Views({ close }: { close(): void }) {
  const { say } = useKit();
  useStorage();
  const [view, setView] = useState<View>("who");
  const children = childrenOn(kept);
  const title = say(`title.${view}`);
  const trouble = () => kept.playing.trouble() ?? kept.animal.trouble();

  /** It stays open to say so, where the next page would not know of the change. */
  function finish() {
    if (trouble() && trouble() !== "damaged") setView("who");
    else close();
  }

  function goOnAs(place: string) {
    changeOver(place);
    finish();
  }

  function pick(animal: string) {
    if (view === "new") return goOnAs(addChild(kept, animal));
    chooseAnimal(kept, kept.place(), animal);
    finish();
  }

  return (
    <div class="karteln k-children">
      <Dialog key={view} title={title} onClose={close}>
        <StorageNews of={{ trouble }} />
        {view === "who" && <Who all={children} onChoose={goOnAs} show={setView} />}
        {view === "removal" && <Removal all={children} />}
        {(view === "new" || view === "other") && <Animals all={children} isNew={view === "new"} onPick={pick} />}
        <div class="k-buttons k-children-foot">
          <ReadAloud text={view === "who" ? [title, ...children.map((child) => nameOf(say, child))] : title} />
          {view === "who" ? (
            <Button data-action="other-animal" onClick={() => setView("other")}>
              <Icon name="swap" />
              <span>{say("other-animal")}</span>
            </Button>
          ) : (
            <Button data-action="to-children" onClick={() => setView("who")}>
              <Icon name="back" />
              <span>{say("back")}</span>
            </Button>
          )}
          {view === "who" && children.length + removed.get().length > 1 && (
            <Action class="k-for-adults" word="for-adults" onClick={() => setView("removal")} />
          )}
        </div>
      </Dialog>
    </div>
  );
}

function Who({ all, onChoose, show }: { all: Child[]; onChoose(place: string): void; show(view: View): void }) {
  const { say } = useKit();
  return (
    <div class="k-menagerie">
      {all.map((child) => (
        <Button
          key={child.place}
          class="k-animal"
          data-animal={child.animal}
          aria-current={child.place === kept.place()}
          autofocus={child.place === kept.place()}
          onClick={() => onChoose(child.place)}
        >
          <Likeness of={child} />
        </Button>
      ))}
      {all.length < ANIMALS.length && (
        <Button class="k-animal" data-action="new-child" onClick={() => show("new")}>
          <span class="k-likeness">
            <Icon name="plus" class="k-plus" />
            <strong>{say("new-child")}</strong>
          </span>
        </Button>
      )}
    </div>
  );
}

/** An animal that another child has keeps its place, but cannot be picked. */
function Animals({ all, isNew, onPick }: { all: Child[]; isNew: boolean; onPick(animal: string): void }) {
  const her = isNew ? undefined : all.find(({ place }) => place === kept.place());
  return (
    <div class="k-menagerie k-all-animals">
      {ANIMALS.map((animal) => (
        <Button
          key={animal}
          class="k-animal"
          data-animal={animal}
          aria-current={animal === her?.animal}
          off={animal !== her?.animal && all.some((child) => child.animal === animal)}
          onClick={() => onPick(animal)}
        >
          <Likeness of={{ animal }} />
        </Button>
      ))}
    </div>
  );
}
