import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Caller, Offer } from "../engine/wire.ts";
import { Calls } from "../table/offers.tsx";
import { useStateOf } from "../ui/cell.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Radios } from "../ui/inputs.tsx";
import { useKit } from "../ui/kit.tsx";
import { reveal } from "../ui/reveal.ts";

interface Props {
  callers: Caller[];
  /** The seat to begin with. */
  first: number;
  make(offer: Offer, explain: (why: ComponentChildren) => void): void;
  onClose(): void;
}

/** Every call of every player: those out of turn, and those that the rules refuse. */
export function CallsDialog({ callers, first, make, onClose }: Props) {
  const { say } = useKit();
  const [seat, setSeat] = useState(first);
  const [why, explain] = useStateOf<ComponentChildren>(seat);
  const reason = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (why && reveal(reason.current)), [why]);

  const drawCalls = (style: string, word: string, offers: Offer[]) =>
    offers.length > 0 && (
      <div class={style}>
        <p>{say(word)}</p>
        <div class="k-buttons">
          <Calls offers={offers} make={(offer) => make(offer, explain)} />
        </div>
      </div>
    );
  return (
    <Dialog title={say("calls")} onClose={onClose}>
      <div class="k-form">
        <Radios
          question={say("who-calls")}
          answers={callers.map(({ name }, value) => ({ value, label: name }))}
          chosen={seat}
          onChange={setSeat}
        />
      </div>
      <div class="own-calls">
        {drawCalls("own-allowed", "allowed-now", callers[seat].allowed)}
        {drawCalls("own-refused", "not-now", callers[seat].refused)}
      </div>
      <div ref={reason} class="own-why" role="status">
        {why}
      </div>
    </Dialog>
  );
}
