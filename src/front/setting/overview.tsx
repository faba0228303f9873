import { useRef, useState } from "preact/hooks";
import { Pictures } from "../course/trail.tsx";
import type { ReadySet } from "../engine/wire.ts";
import { allKinds } from "../sets/questions.ts";
import { LONGEST_TITLE } from "../sets/set.ts";
import { kept } from "../storage/kept.ts";
import { type OwnSet, ownSets, restoreSet, SET, saveSet, setStore } from "../storage/sets.ts";
import { newId } from "../storage/store.ts";
import { Action, BookLink, Way } from "../ui/buttons.tsx";
import { useOnce } from "../ui/cell.ts";
import { Dialog, useAsking } from "../ui/dialog.tsx";
import { TextField } from "../ui/inputs.tsx";
import { flag, useKit } from "../ui/kit.tsx";
import { reveal } from "../ui/reveal.ts";
import { Alert, Shell } from "../ui/shell.tsx";
import { EDIT, OWN, READY } from "./address.ts";
import { countOf, dayOf, editCopy, titleOf, usePage } from "./frame.tsx";

// They can be brought back until the page is left, whichever view has been open meanwhile.
const deleted = new Map<string, OwnSet>();

export function Overview({ fault }: { fault?: string }) {
  const { say } = useKit();
  const { catalogue } = usePage();
  const freshId = useOnce(newId);
  const own = ownSets(kept);
  const unread = kept.area.keys(SET).length - own.length;
  const gone = [...deleted.values()].filter(({ id }) => !own.some((set) => set.id === id));
  const listed = [...own, ...gone].sort((a, b) => b.changed - a.changed);
  const ownPart = useRef<HTMLDivElement>(null);
  function showOwn() {
    reveal(ownPart.current, "start");
    ownPart.current?.focus({ preventScroll: true });
  }
  return (
    <Shell label={say("all-sets")} class="setting">
      <Alert text={fault} />
      <div class="setting-part">
        <div class="setting-head setting-top">
          <h2>{say("ready-made")}</h2>
          <Action word="to-own-sets" onClick={showOwn} />
        </div>
        <ul class="setting-ready">
          {catalogue.ready.map((ready) => (
            <Ready key={ready.name} ready={ready} />
          ))}
        </ul>
      </div>
      <div ref={ownPart} class="setting-part" tabIndex={-1}>
        <h2>{say("own-sets")}</h2>
        <p>{say(own.length > 0 ? "own-kept" : "no-own-sets")}</p>
        <div class="k-buttons">
          <Way word="new-set" main href={`#${EDIT}${freshId}`} />
          {own.length > 0 && <BookLink page="own/shelf.html" word="to-backup" />}
        </div>
        <ul class="setting-rows">
          {listed.map((each) => (
            <Own key={each.id} own={each} isGone={gone.includes(each)} />
          ))}
        </ul>
        <Alert text={unread > 0 ? say("unread-sets", { count: unread }) : undefined} />
        <Alert text={kept.area.hasUnsaved() ? say("stored-unsaved") : undefined} />
      </div>
    </Shell>
  );
}

function Ready({ ready: { name, number, title, questions } }: { ready: ReadySet }) {
  const { say } = useKit();
  const { catalogue, runs } = usePage();
  const kinds = allKinds(catalogue);
  const skills = new Set(questions.map(({ kind }) => kinds.find(({ key }) => key === kind)?.skill.name));
  const firstRun = questions.flatMap((question) => runs.filter(({ stages }) => stages.includes(question.name)))[0];
  return (
    <li>
      <a href={`#${READY}${name}`}>
        <Pictures class="setting-shows" of={(firstRun ?? runs[0]).shows} />
        <span>
          <strong>{title}</strong>
          <small>
            {say("set-number", { number })} · {countOf(questions.length, say)}
          </small>
          <small>{[...skills].join(" · ")}</small>
        </span>
      </a>
    </li>
  );
}

function Own({ own, isGone }: { own: OwnSet; isGone: boolean }) {
  const { say, lang } = useKit();
  const { id, ...stored } = own;
  const { set, changed, handedOut } = stored;
  const [dialog, isSure] = useAsking();
  const [newTitle, setNewTitle] = useState<string>();
  const title = titleOf(set, say);

  async function remove() {
    if (handedOut !== undefined && !(await isSure(say("ask-delete", { title }), "delete-set"))) return;
    deleted.set(id, own);
    setStore(kept, id).set(null);
  }
  function bringBack() {
    deleted.delete(id);
    if (kept.area.textOf(SET + id) === null) setStore(kept, id).set(stored);
    else restoreSet(kept, stored);
  }
  function rename(event: Event) {
    event.preventDefault();
    if (newTitle !== undefined && newTitle !== set.title) saveSet(kept, id, { ...set, title: newTitle });
    setNewTitle(undefined);
  }

  const when = say(handedOut === undefined ? "changed-on" : "handed-out-on", {
    day: dayOf(handedOut ?? changed, lang),
  });
  return (
    <li data-deleted={flag(isGone)}>
      <p>
        <strong translate={false}>{title}</strong>
        <small role="status">{isGone ? say("set-deleted") : `${countOf(set.tasks.length, say)} · ${when}`}</small>
      </p>
      <div class="k-buttons" role="group" aria-label={title}>
        {isGone ? (
          <Action key="back" word="bring-back" icon="undo" onClick={bringBack} />
        ) : (
          <>
            {set.tasks.length > 0 && <Way word="hand-out" main href={`#${OWN}${id}`} />}
            <Way word="change-set" href={`#${EDIT}${id}`} />
            <Action word="rename-set" onClick={() => setNewTitle(set.title)} />
            <Action word="copy-set" onClick={() => editCopy(set, say)} />
            <Action word="delete-set" onClick={remove} />
          </>
        )}
      </div>
      {dialog}
      {newTitle !== undefined && (
        <Dialog title={say("rename-set")} onClose={() => setNewTitle(undefined)}>
          <form class="setting-part" onSubmit={rename}>
            <TextField label={say("set-title")} value={newTitle} longest={LONGEST_TITLE} onChange={setNewTitle} />
            {handedOut !== undefined && <p>{say("will-be-new")}</p>}
            <button type="submit" class="k-button k-main">
              {say("save-title")}
            </button>
          </form>
        </Dialog>
      )}
    </li>
  );
}
