import type { Host } from "../ui/kit.tsx";
import { audio } from "./audio.ts";
import { voiceFor } from "./device-voices.ts";
import { hush, noteTap } from "./queue.ts";
import { clearThroat } from "./utter.ts";

/** Lets speech follow the reader: a tap allows it, and leaving ends it. Gives the function that stops listening. */
export function followReader({ sound, lang }: Pick<Host, "sound" | "lang">) {
  const listening = new AbortController();
  const on = (name: string, listener: (event: Event) => void) =>
    addEventListener(name, listener, { capture: true, signal: listening.signal });
  let mayStart = false;

  function allow() {
    if (!sound.get()) return;
    audio();
    const voice = !mayStart && voiceFor(lang);
    if (!voice) return;
    clearThroat(voice);
    mayStart = true;
  }

  on("click", () => {
    noteTap();
    allow();
  });
  on("keydown", (event) => {
    if ((event as KeyboardEvent).key === "Escape") return hush();
    noteTap();
    allow();
  });
  for (const leaving of ["pagehide", "visibilitychange"]) on(leaving, hush);

  let wasOn = sound.get();
  const unsubscribe = sound.subscribe(() => {
    if (wasOn && !sound.get()) hush();
    wasOn = sound.get();
  });
  return () => {
    listening.abort();
    unsubscribe();
  };
}
