import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Action, IconButton } from "./buttons.tsx";
import { useKit } from "./kit.tsx";

interface Props {
  title: string;
  question?: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A sheet in front of a view, open for as long as it is drawn. Closing it gives the focus back. */
export function Dialog({ title, question, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const sheet = dialog.current;
    sheet?.showModal();
    sheet?.querySelector<HTMLElement>("[data-action=keep]")?.focus();
    return () => sheet?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      class="k-dialog"
      aria-label={title}
      aria-describedby={question && "k-question"}
      onClose={({ currentTarget }) => currentTarget.isConnected && onClose()}
      // The view behind has keys of its own.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <div class="k-dialog-head">
        <strong>{title}</strong>
        <IconButton class="k-close" word="close" icon="close" onClick={onClose} />
      </div>
      {question && <p id="k-question">{question}</p>}
      {children}
    </dialog>
  );
}

/** Gives a dialog to draw, and the function that asks in it before something is lost. Any way out but `yes` keeps it. */
export function useAsking() {
  const { say } = useKit();
  const [asked, setAsked] = useState<{ question: string; yes: string; tell(isSure: boolean): void }>();
  const answer = (isSure: boolean) => () => {
    setAsked(undefined);
    asked?.tell(isSure);
  };
  const dialog = asked && (
    <Dialog title={say("sure")} question={asked.question} onClose={answer(false)}>
      <div class="k-buttons">
        <Action word={asked.yes} main onClick={answer(true)} />
        <Action word="keep" onClick={answer(false)} />
      </div>
    </Dialog>
  );
  const isSure = (question: string, yes: string) => new Promise<boolean>((tell) => setAsked({ question, yes, tell }));
  return [dialog, isSure] as const;
}
