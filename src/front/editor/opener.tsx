import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { EngineStatus } from "../engine/status.tsx";
import { Action } from "../ui/buttons.tsx";
import { useWindowEvent } from "../ui/cell.ts";
import { FileChooser } from "../ui/inputs.tsx";
import { flag, useKit } from "../ui/kit.tsx";
import { Alert, Shell } from "../ui/shell.tsx";

export interface Opening {
  openText(text: string): void;
  openFile(file: File): void;
}

/** Takes in what is dropped or pasted anywhere on the page. Text that lands in a field is that field's. */
export function useDroppedDeals({ openText, openFile }: Opening) {
  function takeIn(event: Event, data: DataTransfer | null) {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    const inField = event.target instanceof Element && event.target.closest("input, textarea");
    // A word processor offers a picture of the text as well.
    const isFile = file && !(text && file.type.startsWith("image/"));
    if (!isFile && (inField || !text?.trim())) return;
    event.preventDefault();
    if (isFile) openFile(file);
    else openText(text ?? "");
  }
  useWindowEvent("dragover", (event) => event.preventDefault());
  useWindowEvent("drop", (event) => takeIn(event, event.dataTransfer));
  useWindowEvent("paste", (event) => takeIn(event, event.clipboardData));
}

interface Props extends Opening {
  text: string;
  onType(text: string): void;
  message?: string;
  isWaiting?: boolean;
  dialog: ComponentChildren;
}

/** Where a deal is chosen or typed, and where a faulty one is mended. */
export function Opener({ text, onType, message, isWaiting, dialog, openText, openFile }: Props) {
  const { say } = useKit();
  const numbers = useRef<HTMLPreElement>(null);
  return (
    <Shell label={say("open")} data-waiting={flag(isWaiting)} below={dialog}>
      <div class="own-sheet">
        <div class="own-drop">
          <FileChooser label={say("choose")} main onFile={openFile} />
          <span>{say("or-drop")}</span>
        </div>
        <EngineStatus />
        <Alert text={message} />
        <label for="own-text">
          <strong>{say("paste")}</strong>
        </label>
        <div class="own-text" translate={false}>
          <pre ref={numbers} aria-hidden="true">
            {Array.from(text.split("\n", 9999), (_, index) => index + 1).join("\n")}
          </pre>
          <textarea
            id="own-text"
            rows={10}
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            ref={(box) => box?.setAttribute("autocorrect", "off")}
            value={text}
            onInput={({ currentTarget }) => onType(currentTarget.value)}
            onScroll={({ currentTarget }) => numbers.current?.scrollTo(0, currentTarget.scrollTop)}
          />
        </div>
        <Action word="open" main onClick={() => openText(text)} />
      </div>
    </Shell>
  );
}
