import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { SetCatalogue } from "../engine/wire.ts";
import { readSet } from "../sets/link.ts";
import { setId, type TaskSet } from "../sets/set.ts";
import { audio } from "../sound/audio.ts";
import { playEffect } from "../sound/effects.ts";
import type { ListedClass, Results } from "../storage/classes.ts";
import { kept } from "../storage/kept.ts";
import { handOut, saveSet } from "../storage/sets.ts";
import { newId, type Store } from "../storage/store.ts";
import { Action, Icon, type IconName } from "../ui/buttons.tsx";
import { TextField } from "../ui/inputs.tsx";
import { useKit } from "../ui/kit.tsx";
import { reveal } from "../ui/reveal.ts";
import { Alert } from "../ui/shell.tsx";
import { handIn, type Verdict } from "./hand-in.ts";
import { HandedIn } from "./handed-in.tsx";
import { counting, marksOf, NO_RESULTS } from "./marks.ts";
import { Scanner } from "./scanner.tsx";
import { called } from "./who.tsx";

const LONGEST_LINK = 50_000;

interface Props {
  of: ListedClass;
  store: Store<Results>;
  known: TaskSet[];
  catalogue: SetCatalogue;
  /** Until she chooses one, the first code does. */
  set?: TaskSet;
  onSet(set: TaskSet): void;
}

type Shown = { is: Verdict["is"] | "replaced" | "not-saved" | "set-link" | "bad-link" } & Pick<
  Verdict,
  "reading" | "child"
>;

const TONES: Partial<Record<Shown["is"], "good" | "known">> = {
  taken: "good",
  completed: "good",
  replaced: "good",
  "set-link": "known",
  twice: "known",
  second: "known",
};
const ICONS: Record<string, IconName> = { good: "tick", known: "again", bad: "close" };

/** Takes in codes, from the camera or the keyboard. */
export function Collecting({ of, store, known, catalogue, set, onSet }: Props) {
  const { say, sound } = useKit();
  const [isScanning, setScanning] = useState(false);
  const [fault, setFault] = useState<string>();
  const [typed, setTyped] = useState("");
  // `count` makes the same verdict twice a new message.
  const [last, setLast] = useState<Shown & { count: number }>();
  const status = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => last && reveal(status.current), [last]);
  const show = (shown: Shown) => setLast((before) => ({ ...shown, count: (before?.count ?? 0) + 1 }));

  /** She may have made the set on another device. */
  function takeLink(address: string) {
    const linked = readSet(address, catalogue).set;
    show({ is: linked ? "set-link" : "bad-link" });
    if (!linked) return false;
    if (!known.some((each) => setId(each) === setId(linked))) handOut(kept, saveSet(kept, newId(), linked));
    onSet(linked);
    return true;
  }
  /** Tells whether it is dealt with. */
  function take(text: string, expected = set) {
    if (/course\/set(\.html)?#/.test(text)) return takeLink(text);
    const { results, ...verdict } = handIn(text, of, store.get() ?? NO_RESULTS, known, expected);
    if (results) store.set(results);
    if (verdict.child) onSet(verdict.reading.set);
    show(results && store.trouble() ? { ...verdict, is: "not-saved" } : verdict);
    if (TONES[verdict.is] === "good" && sound.get()) playEffect("win", audio());
    return Boolean(verdict.child);
  }
  function submit(event?: Event) {
    event?.preventDefault();
    // A wrong code stays, to be mended.
    if (typed.trim() && take(typed)) setTyped("");
  }
  function countSecond() {
    if (!last?.reading || !last.child) return;
    store.set(counting(store.get() ?? NO_RESULTS, last.reading.set, last.child.id, marksOf(last.reading.outcomes)));
    show({ ...last, is: "replaced" });
  }
  function takeForOther() {
    if (last?.reading && take(last.reading.code, last.reading.set)) setTyped("");
  }
  function switchCamera(isOn: boolean, word?: string) {
    setScanning(isOn);
    setFault(word);
  }

  const tone = last && (TONES[last.is] ?? "bad");
  return (
    <div class="class-part class-collecting" data-tone={tone}>
      <div class="class-part">
        {isScanning ? (
          <Scanner onCode={take} onEnd={(word) => switchCamera(false, word)}>
            {tone && (
              <div key={last.count} class="class-flash">
                <Icon name={ICONS[tone]} />
              </div>
            )}
          </Scanner>
        ) : (
          <div class="k-buttons">
            <Action word="scan-codes" icon="code" main onClick={() => switchCamera(true)} />
          </div>
        )}
        <Alert text={fault && say(fault)} />
        <div ref={status} role="status">
          {tone && (
            <div key={last.count} class="class-verdict" data-is={last.is}>
              <Icon name={ICONS[tone]} />
              <Sentence shown={last} of={of} />
            </div>
          )}
        </div>
        {last?.is === "second" && <Action word="count-second" onClick={countSecond} />}
        {last?.is === "other-set" && <Action word="take-for-other" onClick={takeForOther} />}
        <form
          class="class-row class-typing"
          spellcheck={false}
          autocapitalize="characters"
          autocorrect="off"
          onSubmit={submit}
        >
          <TextField label={say("type-code")} value={typed} longest={LONGEST_LINK} onChange={setTyped} />
          <Action word="enter-code" off={!typed.trim()} onClick={submit} />
        </form>
      </div>
      {set && <HandedIn of={of} store={store} set={set} catalogue={catalogue} onChange={() => setLast(undefined)} />}
    </div>
  );
}

function Sentence({ shown: { is, reading, child }, of }: { shown: Shown; of: ListedClass }) {
  const { say } = useKit();
  const facts = reading && {
    name: child ? called(child) : "",
    number: reading.number,
    class: of.name,
    title: reading.set.title || say("untitled"),
    right: reading.outcomes.filter(({ result }) => result === "right").length,
    of: reading.outcomes.length,
  };
  return (
    <p>
      <strong translate={!child}>{say(`code.${is}`, facts)}</strong> <span>{say(`code.${is}-more`, facts)}</span>
    </p>
  );
}
