import { useState } from "preact/hooks";
import { kept } from "../storage/kept.ts";
import { StorageNews } from "../storage/news.tsx";
import { Action } from "../ui/buttons.tsx";
import { useKit } from "../ui/kit.tsx";
import { clearProgress } from "./progress.ts";

/** The button that clears her stars, after asking. */
export function Clearing() {
  const { say } = useKit();
  const [clearing, setClearing] = useState<"clear-sure" | "cleared">();

  function clear() {
    clearProgress();
    kept.missed.set(null);
    setClearing(kept.progress.trouble() ? undefined : "cleared");
  }
  return (
    <div class="k-clearing">
      <StorageNews of={kept.progress} />
      <p role="status">{clearing && say(clearing)}</p>
      <div class="k-buttons">
        {clearing !== "clear-sure" && <Action word="clear" onClick={() => setClearing("clear-sure")} />}
        {clearing === "clear-sure" && <Action word="clear-no" onClick={() => setClearing(undefined)} />}
        {clearing === "clear-sure" && <Action word="clear-yes" onClick={clear} />}
      </div>
    </div>
  );
}
