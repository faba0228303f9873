import { type ComponentChildren, createPortal } from "preact";
import { useState } from "preact/hooks";
import { ReadShown } from "../sound/read-shown.tsx";
import { Action } from "../ui/buttons.tsx";
import { useWindowEvent } from "../ui/cell.ts";
import { TextField } from "../ui/inputs.tsx";
import { useKit } from "../ui/kit.tsx";
import { Shell } from "../ui/shell.tsx";
import { Pictures, Star } from "./trail.tsx";

const LONGEST_NAME = 40;

/** The end of a path or a round. */
export const Finish = ({ heading, children }: { heading: string; children: ComponentChildren }) => (
  <Shell label={heading}>
    <div class="k-finish">
      <ReadShown parts="h2, :scope > p, .k-place > strong, :scope > .k-button, .k-buttons > *" />
      <h2>{heading}</h2>
      {children}
    </div>
  </Shell>
);

/** The page prints it for as long as it is drawn. The name is kept nowhere, not even for Back. */
export function Certificate({ feat, fan }: { feat: string; fan: string[] }) {
  const { say, lang } = useKit();
  const [name, setName] = useState("");
  useWindowEvent("pagehide", () => setName(""));
  const sheet = (style: string) => (
    <div class={style}>
      <Pictures class="certificate-suits" of={[..."EGHS"]} />
      <strong>{say("certificate")}</strong>
      <p class="certificate-name" translate={false}>
        {name}
      </p>
      <p>{feat}</p>
      <Pictures class="certificate-fan" of={fan} />
      <div>
        <Star />
        <Star />
        <Star />
      </div>
      <p>{say("certificate-date", { date: new Date().toLocaleDateString(lang, { dateStyle: "long" }) })}</p>
    </div>
  );
  return (
    <>
      <div class="k-form k-naming">
        <TextField class="" label={say("your-name")} value={name} longest={LONGEST_NAME} onChange={setName} />
        <Action word="print" onClick={() => print()} />
      </div>
      {sheet("certificate")}
      {createPortal(sheet("certificate certificate-sheet"), document.body)}
    </>
  );
}
