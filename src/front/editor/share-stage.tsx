import { useLayoutEffect, useState } from "preact/hooks";
import type { Parcel } from "../engine/wire.ts";
import { toPosition } from "../setting/address.ts";
import { Way } from "../ui/buttons.tsx";
import { useKit } from "../ui/kit.tsx";
import { WaysToShare } from "../ui/share.tsx";
import { EditorFrame, type StageProps } from "./frame.tsx";

export function ShareStage({ desk }: StageProps) {
  const { say } = useKit();
  const [parcel, setParcel] = useState<Parcel>();
  const [error, setError] = useState<string>();
  useLayoutEffect(() => {
    let isOpen = true;
    desk.ask(
      "editor/share",
      () => ({}),
      (answer) => {
        if (!isOpen) return;
        if (answer.error !== undefined) return answer.mend ? desk.stumble(answer) : setError(answer.error);
        return "fragment" in answer.value ? setParcel(answer.value) : desk.stumble(answer.value);
      },
    );
    return () => {
      isOpen = false;
    };
  }, []);
  return (
    <EditorFrame message={error}>
      {parcel && (
        <div class="own-sheet">
          <p>{say("share-help")}</p>
          <div class="k-buttons">
            <Way word="watch" href={`deal.html#${parcel.fragment}`} />
            <Way word="as-task" href={`../teachers/tasks.html${toPosition(parcel.fragment, desk.draft().step)}`} />
          </div>
          <WaysToShare parcel={parcel} />
        </div>
      )}
    </EditorFrame>
  );
}
