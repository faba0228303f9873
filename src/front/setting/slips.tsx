import { useLayoutEffect } from "preact/hooks";
import { resultCode } from "../sets/code.ts";
import type { TaskSet } from "../sets/set.ts";
import { Action } from "../ui/buttons.tsx";
import { useKit } from "../ui/kit.tsx";
import { isLocal } from "../ui/share.tsx";
import { Frame, numberedTitle } from "./frame.tsx";
import { useSetCode } from "./set-code.tsx";

const USUAL_CLASS = 24;

/** A longer address makes a finer QR code, which needs a larger slip for its dots to be half a millimetre wide. */
function slipsOnPage(address: number, groups: number) {
  if (address > 230) return 3;
  return address > 120 || groups > 4 ? 6 : 8;
}

const boxes = (count: number) => Array.from({ length: count }, (_, index) => <i key={index} />);

/** One page of slips to cut out. */
export function Slips({ set, home, onUse }: { set: TaskSet; home: string; onUse(): void }) {
  const { say } = useKit();
  const { address, typed, code } = useSetCode(set);
  useLayoutEffect(() => void onUse(), []);
  // All codes of a set are equally long.
  const groups = resultCode(
    set,
    1,
    set.tasks.map(() => ({ result: "right" })),
  ).split(" ");
  const count = slipsOnPage(address.href.length, groups.length);

  const slip = (index: number) => (
    <div key={index} class="paper-slip" aria-hidden={index > 0 || undefined}>
      <div class="paper-slip-code">{code}</div>
      <div class="paper-slip-words">
        <strong translate={false}>{numberedTitle(set, say)}</strong>
        <p>{say(set.ready === undefined ? "slip-scan" : "slip-scan-or-type")}</p>
        <p class="paper-own-number">
          {say("slip-number")} <span class="paper-boxes">{boxes(2)}</span>
        </p>
      </div>
      <p class="paper-address" data-short={set.ready === undefined ? undefined : ""} translate={false}>
        {typed}
      </p>
      <div class="paper-result">
        <p>{say("slip-code")}</p>
        {groups.map((group, place) => (
          <span key={place} class="paper-boxes">
            {boxes(group.length)}
          </span>
        ))}
      </div>
    </div>
  );
  return (
    <>
      <Frame title={say("to-slips")} home={home}>
        <p>
          {code ? say("slips-help", { count, pages: USUAL_CLASS / count, children: USUAL_CLASS }) : say("no-slips")}
        </p>
        {isLocal(address) && <p class="k-error">{say("local-link")}</p>}
        {code && <Action word="print" main onClick={() => print()} />}
      </Frame>
      {code && (
        <div class="paper">
          <div class="paper-slips" data-count={count}>
            {Array.from({ length: count }, (_, index) => slip(index))}
          </div>
        </div>
      )}
    </>
  );
}
