import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Line } from "./phrases.ts";
import { ReadAloud } from "./read-aloud.tsx";

/** Reads a screen of few words and some buttons just as it stands. `parts` selects them, among what lies beside this. */
export function ReadShown({ parts }: { parts: string }) {
  const holder = useRef<HTMLDivElement>(null);
  const [lines, setLines] = useState<Line[]>([]);
  useLayoutEffect(() => {
    const found = holder.current?.parentElement?.querySelectorAll<HTMLElement>(parts) ?? [];
    const shown = [...found].map((part, index) => {
      part.dataset.line = String(index);
      const text = part.textContent ?? "";
      return part.matches("a, button") ? { text, at: `[data-line="${index}"]` } : text;
    });
    if (JSON.stringify(shown) !== JSON.stringify(lines)) setLines(shown);
  });
  return (
    <div ref={holder} class="k-read-shown">
      <ReadAloud text={lines} />
    </div>
  );
}
