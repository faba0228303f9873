import { Button } from "../ui/buttons.tsx";
import { flag, useKit } from "../ui/kit.tsx";
import { Said } from "../ui/said.tsx";
import type { Recordings } from "./file.ts";
import type { Prompt } from "./prompt.ts";
import { Sign } from "./signs.tsx";
import { isHosted } from "./sources.ts";

interface Props {
  prompts: Prompt[];
  own: Recordings;
  /** The term whose recording has just failed to play. */
  unheard?: string;
  open(prompt: Prompt): void;
  hear(prompt: Prompt): void;
  remove(prompt: Prompt): void;
}

/** Every term, and whether it has a recording. */
export function List({ prompts, own, unheard, open, hear, remove }: Props) {
  const { say } = useKit();

  function drawRow(prompt: Prompt) {
    const { key, said } = prompt;
    const source = own.has(key) ? "own" : isHosted(key) ? "hosted" : "none";
    return (
      <li key={key} data-term={key} data-own={flag(own.has(key))}>
        <Button class="voices-open" data-key={key} onClick={() => open(prompt)}>
          <Sign name={source === "own" ? "tick" : "record"} />
          <span>
            <Said said={said} /> <small>{say(key === unheard ? "unheard" : `source-${source}`)}</small>
          </span>
        </Button>
        {source !== "none" && (
          <Button
            class="k-step"
            data-action="hear-one"
            aria-label={say("hear-one", { said })}
            onClick={() => hear(prompt)}
          >
            <Sign name="hear" />
          </Button>
        )}
        {source === "own" && (
          <Button
            class="k-step"
            data-action="delete-one"
            aria-label={say("delete-one", { said })}
            onClick={() => remove(prompt)}
          >
            <Sign name="bin" />
          </Button>
        )}
      </li>
    );
  }

  return (["calls", "words"] as const).map((group) => {
    const members = prompts.filter((prompt) => prompt.group === group);
    return (
      <div class="voices-part" key={group}>
        <h2>{say(`all-${group}`)}</h2>
        <p>{say("count", { n: members.filter(({ key }) => own.has(key)).length, of: members.length })}</p>
        <ul class="voices-list">{members.map(drawRow)}</ul>
      </div>
    );
  });
}
