import { ReadAloud } from "../sound/read-aloud.tsx";
import { Action } from "../ui/buttons.tsx";
import { useKit } from "../ui/kit.tsx";
import { qrCode } from "../ui/qr.tsx";
import { resultCode } from "./code.ts";
import { OtherChild, Screen } from "./screen.tsx";
import type { TaskSet } from "./set.ts";
import { Steps } from "./steps.tsx";
import { outcomeOf, type Work } from "./work.ts";

interface Props {
  set: TaskSet;
  number: number;
  work: Work[];
  open(index: number): void;
  changeNumber(): void;
}

/** A line breaks only between groups. */
export const Code = ({ code }: { code: string }) => (
  <p class="k-result-code" translate={false}>
    {code}
  </p>
);

/** Her code, to be scanned or copied. It does not show how many tries she needed, since others look on. */
export function Result({ set, number, work, open, changeNumber }: Props) {
  const { say } = useKit();
  const code = resultCode(set, number, work.map(outcomeOf));
  const spelt = [...code.replaceAll(" ", "")];
  return (
    <Screen name="code" title={set.title} heading={say("set-done")} number={number}>
      <div class="k-result-qr">{qrCode(code, say("set-qr"))}</div>
      <div class="k-result-text">
        <p class="k-set-told">{say("set-show")}</p>
        <div role="group" aria-label={say("set-code")}>
          <Code code={code} />
          <ReadAloud text={spelt} unasked={false} />
        </div>
      </div>
      <div class="k-result-steps">
        <Steps work={work} open={open} />
        {work.some(({ end }) => end === "skipped") && <p class="k-set-told">{say("set-skipped")}</p>}
      </div>
      <div class="k-buttons k-set-ways">
        <OtherChild word="set-next-child" main />
        <Action word="set-change-number" onClick={changeNumber} />
      </div>
    </Screen>
  );
}
