import type { ComponentChildren } from "preact";
import { Likeness } from "../children/likeness.tsx";
import { ReadShown } from "../sound/read-shown.tsx";
import { childrenOn } from "../storage/children.ts";
import { kept } from "../storage/kept.ts";
import { StorageNews, useStorage } from "../storage/news.tsx";
import { Action } from "../ui/buttons.tsx";
import { useKit } from "../ui/kit.tsx";
import { Shell } from "../ui/shell.tsx";

interface Props {
  name: string;
  heading: string;
  /** The set's. */
  title?: string;
  /** What stands beside her animal, or below it on a phone. */
  children: ComponentChildren;
  /** Shown below her animal. */
  number?: number;
}

/** A screen before or after the tasks. It always shows whose turn it is. */
export function Screen({ name, heading, title, number, children }: Props) {
  const { say } = useKit();
  useStorage();
  const her = childrenOn(kept).find(({ place }) => place === kept.place());
  return (
    <Shell label={heading} class="k-set" data-screen={name} likeliest={["[data-action=set-me]"]}>
      <div class="k-set-screen">
        <ReadShown parts="h2, .k-her strong, .k-set-told, .k-set-ways > *" />
        <div class="k-set-heading">
          {title && <p translate={false}>{title}</p>}
          <h2>{heading}</h2>
        </div>
        <div class="k-her">
          {her && <Likeness of={{ animal: her.animal, twin: her.twin }} />}
          {number && <strong class="k-her-number">{say("set-number", { number })}</strong>}
        </div>
        {children}
        <StorageNews of={kept.sets} />
      </div>
    </Shell>
  );
}

export function OtherChild({ word = "set-other-child", main }: { word?: string; main?: boolean }) {
  const { chooseChild } = useKit();
  return <Action word={word} icon="swap" main={main} aria-haspopup="dialog" onClick={() => chooseChild?.()} />;
}
