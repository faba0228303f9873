import { useState } from "preact/hooks";
import type { SetCatalogue } from "../engine/wire.ts";
import { useLinkInAddress } from "../storage/visit.ts";
import { useKit } from "../ui/kit.tsx";
import { resultCode } from "./code.ts";
import { Doing } from "./doing.tsx";
import { useHerSets } from "./her-sets.ts";
import { type LinkFault, type ReadSet, readSet, setLink } from "./link.ts";
import { NumberPad } from "./number-pad.tsx";
import { Code } from "./result.tsx";
import { OtherChild, Screen } from "./screen.tsx";
import { setId } from "./set.ts";
import { nextOpen, outcomeOf } from "./work.ts";

const HIGHEST_READY = 999;

/** The set in the address. */
export function SetPage({ state: catalogue }: { state: SetCatalogue }) {
  const [read, setRead] = useState<ReadSet>();
  useLinkInAddress((hash) => setRead(readSet(hash, catalogue)));
  if (!read) return null;
  if (read.set) return <Doing key={setId(read.set)} set={read.set} catalogue={catalogue} />;
  return <NoSet key={location.hash} fault={read.fault} catalogue={catalogue} />;
}

/** Takes a ready-made set's number, and has her earlier sets with their codes. */
function NoSet({ fault, catalogue }: { fault: LinkFault; catalogue: SetCatalogue }) {
  const { say, book = "", lang } = useKit();
  const { number, sets } = useHerSets();
  const earlier = Object.entries(sets).sort(([, a], [, b]) => b.day.localeCompare(a.day));
  return (
    <>
      {fault !== "empty" && (
        <Screen name="fault" heading={say(`set-link.${fault}`)}>
          <div class="k-buttons k-set-ways">
            <a class="k-button" data-action="set-by-number" href={`${book}course/set.html`}>
              {say("set-by-number")}
            </a>
          </div>
        </Screen>
      )}
      {fault === "empty" && (
        <Screen name="number" heading={say("set-ask-set")} number={number}>
          <NumberPad
            label={say("set-ask-set")}
            highest={HIGHEST_READY}
            onDone={(ready) => location.assign(`#${ready}`)}
          />
          <div class="k-buttons k-set-ways">
            <OtherChild />
          </div>
        </Screen>
      )}
      {number && earlier.length > 0 && (
        <div class="karteln k-earlier-sets">
          <h2>{say("set-earlier")}</h2>
          <ul>
            {earlier.map(([id, { set, day, work }]) => {
              const link = setLink(set, book);
              const here = readSet(link, catalogue).set;
              const title = (here?.title ?? set.title) || say("set-untitled");
              return (
                <li key={id}>
                  {here && setId(here) === id ? <a href={link}>{title}</a> : <strong>{title}</strong>}
                  <span>{new Date(`${day}T12:00`).toLocaleDateString(lang, { day: "numeric", month: "long" })}</span>
                  {nextOpen(work) === undefined ? (
                    <Code code={resultCode(set, number, work.map(outcomeOf))} />
                  ) : (
                    <p>{say("set-unfinished")}</p>
                  )}
                </li>
              );
            })}
          </ul>
        </div>
      )}
    </>
  );
}
