import { useState } from "preact/hooks";
import { Action } from "../ui/buttons.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { FileChooser } from "../ui/inputs.tsx";
import { useKit } from "../ui/kit.tsx";
import type { Collection } from "./collection.ts";
import { LARGEST_MEGABYTES, type Recordings, readFile } from "./file.ts";
import type { Prompt } from "./prompt.ts";
import { LONGEST_SECONDS, type Wav } from "./wav.ts";

interface Props {
  prompts: Prompt[];
  voices: Collection;
  own: Recordings;
  save(): void;
}

/** `clashes` are the terms for which the device has another recording. */
type Opened = { name: string; found: Recordings; unknown: number; clashes: string[] };

const NAMED_CLASHES = 5;

const isSame = (one: Wav, other: Wav) => one.length === other.length && one.every((byte, at) => byte === other[at]);

/** Saving the set as a file, and opening one. */
export function PassingOn({ prompts, voices, own, save }: Props) {
  const { say } = useKit();
  const [news, setNews] = useState<{ text: string; isGood?: boolean }>();
  const [undecided, setUndecided] = useState<Opened>();
  const saidOf = (term?: string) => prompts.find(({ key }) => key === term)?.said ?? "";

  async function open(file: File) {
    const { name } = file;
    setNews({ text: say("opening", { name }), isGood: true });
    const terms = prompts.map(({ key }) => key);
    const read = await readFile(file, terms);
    if ("problem" in read) {
      const facts = { name, said: saidOf(read.term), seconds: LONGEST_SECONDS, megabytes: LARGEST_MEGABYTES };
      return setNews({ text: `${say(read.problem, facts)} ${say("nothing-changed")}` });
    }
    await voices.refresh(); // another tab may have recorded since
    const here = voices.held.get()?.all;
    const clashes = [...read.found].filter(([term, wav]) => !isSame(wav, here?.get(term) ?? wav)).map(([term]) => term);
    const opened = { name, ...read, clashes };
    if (clashes.length === 0) return take(opened, []);
    setNews(undefined);
    setUndecided(opened);
  }

  async function take({ name, found, unknown }: Opened, spared: string[]) {
    setUndecided(undefined);
    const taken = new Map([...found].filter(([term]) => !spared.includes(term)));
    const trouble = await voices.add(taken);
    if (trouble) return setNews({ text: `${say(trouble)} ${say("nothing-changed")}` });
    const sentences = [say("opened", { name, n: taken.size }), unknown > 0 && say("left-out", { n: unknown })];
    setNews({ text: sentences.filter(Boolean).join(" "), isGood: true });
  }

  function drawQuestion(opened: Opened) {
    const { clashes } = opened;
    const named = clashes.slice(0, NAMED_CLASHES).map(saidOf).join(", ");
    const question = say("ask-replace", {
      terms: clashes.length > NAMED_CLASHES ? `${named} … (${clashes.length})` : named,
    });
    return (
      <Dialog title={say("which-voices")} question={question} onClose={() => setUndecided(undefined)}>
        <div class="k-buttons">
          <Action word="keep-own" data-action="keep" main onClick={() => take(opened, clashes)} />
          <Action word="replace" onClick={() => take(opened, [])} />
        </div>
      </Dialog>
    );
  }

  return (
    <div class="voices-part voices-file">
      <h2>{say("pass-on")}</h2>
      <p>{say("about-file")}</p>
      <div class="k-buttons">
        <Action word="save-voices" off={own.size === 0} onClick={save} />
        <FileChooser label={say("open-voices")} onFile={open} />
      </div>
      <p role="status" class={news?.isGood ? "k-advice" : "k-error"}>
        {news?.text}
      </p>
      {undecided && drawQuestion(undecided)}
    </div>
  );
}
