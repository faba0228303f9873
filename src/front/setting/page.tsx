import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SettingPage } from "../engine/wire.ts";
import { readySet } from "../sets/questions.ts";
import { kept } from "../storage/kept.ts";
import { useStorage } from "../storage/news.tsx";
import { handOut, setStore } from "../storage/sets.ts";
import { note, useLinkInAddress } from "../storage/visit.ts";
import { flag, useKit, WithKit } from "../ui/kit.tsx";
import { reveal } from "../ui/reveal.ts";
import { EDIT, OWN, READY, viewAt } from "./address.ts";
import { Composer } from "./composer.tsx";
import { PageContext } from "./frame.tsx";
import { FromEditor } from "./from-editor.tsx";
import { HandOut } from "./hand-out.tsx";
import { Overview } from "./overview.tsx";
import { Slips } from "./slips.tsx";
import { Worksheet } from "./worksheet.tsx";

/** The page on which a teacher makes sets of tasks and hands them out. */
export function SettingTasks({ state: page }: { state: SettingPage }) {
  const { say } = useKit();
  useStorage();
  // `visit` counts the links that were followed. A set that moves to a new id stays in its view.
  const [{ hash, visit }, setPlace] = useState({ hash: location.hash, visit: 0 });
  useLinkInAddress((next) => setPlace((now) => (next === now.hash ? now : { hash: next, visit: now.visit + 1 })));
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (visit === 0) return;
    reveal(root.current, "start");
    root.current?.querySelector<HTMLElement>(".karteln")?.focus({ preventScroll: true });
  }, [visit]);

  function moveTo(id: string) {
    note({}, `#${EDIT}${id}`);
    setPlace((now) => ({ ...now, hash: `#${EDIT}${id}` }));
  }

  const view = viewAt(hash);
  function draw() {
    if (view.name === "list") return <Overview />;
    if (view.name === "edit") return <Composer id={view.id} moveTo={moveTo} />;
    if (view.name === "position") return <FromEditor link={view.link} step={view.step} />;
    const ownId = view.name === "set" ? view.id : undefined;
    const ready = page.catalogue.ready.find(({ name }) => name === view.id);
    const set = ownId ? setStore(kept, ownId).get()?.set : ready && readySet(ready);
    if (!set?.tasks.length) return <Overview fault={say("no-such-set")} />;
    const home = `#${ownId ? OWN : READY}${view.id}`;
    const onUse = () => ownId && handOut(kept, ownId);
    if (view.output === "slips") return <Slips set={set} home={home} onUse={onUse} />;
    if (view.output === "sheet") return <Worksheet set={set} home={home} />;
    return <HandOut set={set} home={home} ownId={ownId} onUse={onUse} />;
  }
  return (
    <PageContext.Provider value={page}>
      <WithKit names={page.catalogue.card_names}>
        <div key={visit} ref={root} class="setting-page" data-opened={flag(view.name !== "list")}>
          {draw()}
        </div>
      </WithKit>
    </PageContext.Provider>
  );
}
