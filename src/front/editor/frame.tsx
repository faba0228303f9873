import { type ComponentProps, createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { EngineStatus } from "../engine/status.tsx";
import { kept } from "../storage/kept.ts";
import { StorageNews } from "../storage/news.tsx";
import { Action, BookLink, Button } from "../ui/buttons.tsx";
import { useKit, WithKit } from "../ui/kit.tsx";
import { reveal } from "../ui/reveal.ts";
import { Alert, Shell } from "../ui/shell.tsx";
import type { Desk } from "./desk.ts";
import { STAGES, type Stage } from "./draft.ts";

export type StageProps = { desk: Desk; message?: string };

export const EditorContext = createContext({} as { desk: Desk; stage: Stage; startAnew(): void });

type Props = Omit<ComponentProps<typeof Shell>, "label" | "ref"> & {
  message?: string;
  cardNames?: Record<string, string>;
};

let hasShownAStage = false;

/** What every stage of the editor stands in. */
export function EditorFrame({ message, cardNames, below, children, ...rest }: Props) {
  const { say } = useKit();
  const { desk, stage, startAnew } = useContext(EditorContext);
  const { game, tables } = desk.draft();
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (hasShownAStage) reveal(root.current, "start");
    hasShownAStage = true;
  }, []);

  const tabs = (
    <nav class="own-stages" aria-label={say("stages")}>
      {STAGES.map((other, index) => (
        <Button
          key={other}
          class=""
          data-stage={other}
          aria-current={other === stage ? "step" : undefined}
          onClick={() => desk.go(other)}
        >
          <span>{index + 1}</span> {say(other)}
        </Button>
      ))}
    </nav>
  );
  const isSaved = desk.store.get() && !desk.store.trouble();
  const foot = (
    <>
      <StorageNews of={{ trouble: () => desk.store.trouble() ?? (kept.onlyDraft.trouble() && "damaged") }} />
      <div class="own-foot">
        <p class="k-hint">
          <span role="status">{isSaved && say("saved")}</span> <BookLink page="own/shelf.html" word="shelf" />
        </p>
        <Action word="new-deal" onClick={startAnew} />
      </div>
      {/* The table can be set while the engine starts, so there the news of it must not push the form about. */}
      {stage === "table" && <EngineStatus />}
      {below}
    </>
  );
  return (
    <WithKit names={cardNames} own={tables[game].french ? "french" : "german"}>
      <Shell {...rest} ref={root} label={say(stage)} class="own-editor" above={tabs} below={foot}>
        <Alert text={message} />
        {stage !== "table" && <EngineStatus />}
        {children}
      </Shell>
    </WithKit>
  );
}
