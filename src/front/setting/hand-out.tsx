import { useLayoutEffect, useRef } from "preact/hooks";
import { needsEngine } from "../sets/questions.ts";
import type { TaskSet } from "../sets/set.ts";
import { Action, BookLink, IconButton, Way } from "../ui/buttons.tsx";
import { useCell, useOnce } from "../ui/cell.ts";
import { useKit } from "../ui/kit.tsx";
import { isLocal, LinkToSend } from "../ui/share.tsx";
import { EDIT } from "./address.ts";
import { countOf, editCopy, Frame, numberedTitle, titleOf } from "./frame.tsx";
import { useSetCode } from "./set-code.tsx";
import { TaskRow } from "./task-row.tsx";

interface Props {
  set: TaskSet;
  home: string;
  ownId?: string;
  /** Its link may now reach a child. */
  onUse(): void;
}

/** The four ways in which a set reaches the children. */
export function HandOut({ set, home, ownId, onUse }: Props) {
  const { say, view } = useKit();
  const projecting = useOnce(() => view<boolean>("set code"));
  const isProjecting = useCell(projecting);
  const { address, code } = useSetCode(set);
  const title = titleOf(set, say);

  function project() {
    onUse();
    projecting.set(true);
  }
  return (
    <Frame title={title}>
      <div class="setting-ways">
        <div class="setting-part">
          <h3>{say("in-class")}</h3>
          <p>{say(code ? "in-class-help" : "too-long")}</p>
          {code && <Action word="show-code" icon="code" main onClick={project} />}
        </div>
        <div class="setting-part">
          <h3>{say("at-home")}</h3>
          <p>{say(code ? "at-home-help" : "no-slips")}</p>
          {code && <Way word="to-slips" main href={`${home}/slips`} />}
        </div>
        <div class="setting-part">
          <h3>{say("on-paper")}</h3>
          <p>{say("on-paper-help")}</p>
          <Way word="to-sheet" main href={`${home}/sheet`} />
        </div>
      </div>
      <div class="setting-part" onFocusIn={onUse} onPointerDown={onUse} onClickCapture={onUse}>
        <LinkToSend address={address} title={title} />
      </div>
      {set.tasks.some(needsEngine) && <p class="setting-notice">{say("needs-download")}</p>}
      <p>
        {say("afterwards")} <BookLink page="teachers/class.html" word="to-class" />
      </p>
      <div class="setting-part">
        <h3>{countOf(set.tasks.length, say)}</h3>
        <ol class="setting-rows">
          {set.tasks.map((task, index) => (
            <TaskRow key={index} task={task} number={index + 1} />
          ))}
        </ol>
        <div class="k-buttons">
          {ownId && <Way word="change-set" href={`#${EDIT}${ownId}`} />}
          <Action word="copy-and-change" onClick={() => editCopy(set, say)} />
        </div>
      </div>
      {isProjecting && <CodeScreen set={set} onClose={() => projecting.set(null)} />}
    </Frame>
  );
}

function CodeScreen({ set, onClose }: { set: TaskSet; onClose(): void }) {
  const { say } = useKit();
  const { address, typed, code } = useSetCode(set);
  const dialog = useRef<HTMLDialogElement>(null);
  const screen = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const shown = dialog.current;
    shown?.showModal();
    screen.current?.requestFullscreen?.().catch(() => {}); // then it fills the window
    return () => shown?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class="setting-screen"
      aria-label={say("set-code")}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
    >
      <div ref={screen}>
        {code}
        <div class="setting-beside">
          <h2 translate={false}>{numberedTitle(set, say)}</h2>
          <p>{say("scan-it")}</p>
          {set.ready !== undefined && <strong translate={false}>{typed}</strong>}
          {isLocal(address) && <small>{say("local-link")}</small>}
        </div>
        <IconButton word="close" icon="close" data-action="close" onClick={onClose} />
      </div>
    </dialog>
  );
}
