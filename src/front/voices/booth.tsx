import { useRef } from "preact/hooks";
import { Action, Button, Icon } from "../ui/buttons.tsx";
import { useOnce, useStateOf } from "../ui/cell.ts";
import { flag, useKit } from "../ui/kit.tsx";
import { Said } from "../ui/said.tsx";
import { BigButton } from "./big-button.tsx";
import type { Collection, Held } from "./collection.ts";
import { obstacle } from "./microphone.ts";
import { play } from "./player.ts";
import type { Prompt } from "./prompt.ts";
import { isHosted } from "./sources.ts";
import { useTaking } from "./taking.ts";
import { LONGEST_SECONDS, type Wav } from "./wav.ts";

interface Props {
  prompts: Prompt[];
  place: number;
  goTo(place: number): void;
  held: Held;
  keepTake: Collection["keepTake"];
  isSure(question: string, yes: string): Promise<boolean>;
}

/** One term at a time: record it, hear it, and go on. */
export function Booth({ prompts, place, goTo, held, keepTake, isSure }: Props) {
  const { say } = useKit();
  const { key, said, game, group } = prompts[place];
  const own = held.all.get(key);
  const [earlier, setEarlier] = useStateOf<Wav>(key);
  // Whoever has just recorded a term need not be asked before each new try.
  const triedNow = useOnce(() => new Set<string>());
  const latest = useRef({ key, held });
  latest.current = { key, held };

  async function keep(wav: Wav) {
    const replaced = latest.current.held.all.get(key);
    await keepTake(key, wav);
    triedNow.add(key);
    if (latest.current.key !== key) return;
    setEarlier(replaced);
    play(wav.buffer);
  }
  const taking = useTaking(key, keep);
  const isBusy = taking.phase === "recording" || taking.phase === "finishing";

  async function again() {
    if (triedNow.has(key) || (await isSure(say("ask-again", { said }), "yes-again"))) taking.start();
  }

  function news() {
    if (taking.phase !== "idle") return taking.phase;
    if (own) return held.unsaved.has(key) ? "not-stored" : "recorded";
    return isHosted(key) ? "ready-hosted" : "ready";
  }
  const fault = taking.phase === "idle" && taking.fault;
  const peers = prompts.filter((prompt) => prompt.group === group);
  const onward = own ? "go-next" : "skip";

  return (
    <div class="voices-booth" data-term={key}>
      <div class="voices-prompt">
        <p class="voices-place">
          <span>{say(`place-${group}`, { n: peers.indexOf(prompts[place]) + 1, of: peers.length })}</span>
          <span translate={false}>{game}</span>
        </p>
        {/* All lie on top of each other, so that the longest sets the height and the buttons stay where they are. */}
        <div class="voices-words" aria-live="polite">
          {prompts.map((prompt) => (
            <p key={prompt.key} data-shown={flag(prompt.key === key)}>
              <Said said={prompt.said} meaning={prompt.meaning} mark={prompt.group === "calls" ? "!" : ":"} />
            </p>
          ))}
        </div>
      </div>
      <BigButton taking={taking} hear={own && (() => play(own.buffer))} />
      <p class="voices-news" role="status" data-news={fault || news()} data-fault={flag(fault)}>
        {say(fault || news(), { seconds: LONGEST_SECONDS })}
        {fault && own && !obstacle() && ` ${say("nothing-changed")}`}
      </p>
      <div class="voices-steps">
        <Button
          data-action="previous"
          aria-label={say("previous")}
          off={isBusy || place === 0}
          onClick={() => goTo(place - 1)}
        >
          <Icon name="back" />
        </Button>
        <Action word="again" off={!own || taking.phase !== "idle"} onClick={again} />
        <Action
          key={onward}
          word={onward}
          data-onward
          main={Boolean(own)}
          off={isBusy}
          onClick={() => goTo(place + 1)}
        />
      </div>
      {earlier && own && (
        <Action
          class="k-button voices-undo"
          word="earlier"
          off={taking.phase !== "idle"}
          onClick={() => keep(earlier)}
          key={earlier}
        />
      )}
    </div>
  );
}
