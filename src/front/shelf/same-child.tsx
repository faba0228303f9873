import { useState } from "preact/hooks";
import { Likeness } from "../children/likeness.tsx";
import type { Doubt } from "../storage/pairing.ts";
import { Action } from "../ui/buttons.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { useKit } from "../ui/kit.tsx";

/** Gives a dialog to draw, and the function that asks in it whether two are one child. Closing it answers nothing. */
export function useSameChild() {
  const { say } = useKit();
  const [asked, setAsked] = useState<Doubt & { tell(isSame?: boolean): void }>();
  const answer = (isSame?: boolean) => () => {
    setAsked(undefined);
    asked?.tell(isSame);
  };
  const dialog = asked && (
    <Dialog
      key={`${asked.saved.place} ${asked.here.place}`}
      title={say("same.title")}
      question={say("same.question")}
      onClose={answer()}
    >
      <div class="shelf-pair">
        {(["saved", "here"] as const).map((side) => (
          <p key={side}>
            <span>{say(`same.${side}`)}</span>
            <Likeness of={asked[side]} />
          </p>
        ))}
      </div>
      <div class="k-buttons">
        <Action word="same-child" onClick={answer(true)} />
        <Action word="two-children" onClick={answer(false)} />
      </div>
    </Dialog>
  );
  const isSame = (doubt: Doubt) => new Promise<boolean | undefined>((tell) => setAsked({ ...doubt, tell }));
  return [dialog, isSame] as const;
}
