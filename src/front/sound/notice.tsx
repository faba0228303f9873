import { render } from "preact";
import { Icon } from "../ui/buttons.tsx";
import { cell } from "../ui/cell.ts";
import type { Kit } from "../ui/kit.tsx";
import type { Notice } from "./queue.ts";

const SHOWN_FOR = 12000; // in milliseconds

/** The reader has been told that the device cannot read aloud. */
export const isVoiceless = cell(false);

let close = () => {};

/** Says it once in a tab. Only a button that would otherwise do nothing `insists`. */
export function tell({ told, say }: Kit, notice: Notice, insists: boolean) {
  if (notice === "no-voice" && !isVoiceless.get()) {
    isVoiceless.set(true);
    globalThis.speechSynthesis?.addEventListener("voiceschanged", () => isVoiceless.set(false), { once: true });
  }
  if (!told.get().includes(notice)) told.set([...told.get(), notice]);
  else if (!insists || notice === "guess") return;

  close();
  // Nothing outside the full screen, or an open dialog, can lie over it.
  const above = document.fullscreenElement ?? document.querySelector("dialog[open]") ?? document.body;
  const holder = above.appendChild(document.createElement("div"));
  const timer = setTimeout(() => close(), SHOWN_FOR);
  close = () => {
    clearTimeout(timer);
    holder.remove();
  };
  render(
    <div class="k-sound-notice" data-notice={notice}>
      <p role="alert">{say(`notice.${notice}`)}</p>
      {notice !== "guess" && (
        <button type="button" aria-label={say("notice.close")} onClick={close}>
          <Icon name="close" />
        </button>
      )}
    </div>,
    holder,
  );
}
