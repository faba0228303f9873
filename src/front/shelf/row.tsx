import { useState } from "preact/hooks";
import { LONGEST_TABLE_NAME } from "../play/table-link.ts";
import { Action } from "../ui/buttons.tsx";
import { TextField } from "../ui/inputs.tsx";
import { useKit } from "../ui/kit.tsx";
import type { Entry } from "./entries.ts";

interface Props {
  entry: Entry;
  /** Set once it has been deleted. */
  undo?(): void;
  remove(): void;
  onNoRoom(): void;
}

export function Row({ entry, undo, remove, onNoRoom }: Props) {
  const { say, lang } = useKit();
  const { key, kind, game, about, changed, address, prepare, rename } = entry;
  const [typed, setTyped] = useState<string>();
  const name = entry.name || say(`unnamed-${kind}`);
  const date = changed && new Date(changed).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });
  // Whatever takes a button's place in this row gets its focus.
  const naming = (word: string) => ({ word, "data-key": `${key} name`, "aria-label": `${say(word)}: ${name}` });
  const deleting = (word: string) => ({ word, "data-key": key, "aria-label": `${say(word)}: ${name}` });

  function submit(event: SubmitEvent) {
    event.preventDefault();
    // Enter in the field leaves the focus there, where nothing would take it up.
    event.submitter?.focus();
    rename?.(typed?.trim() ?? "");
    setTyped(undefined);
  }

  const open = () => (prepare?.() ? location.assign(address ?? "") : onNoRoom());

  if (undo) {
    return (
      <li data-deleted>
        <p role="status">{say("deleted", { name })}</p>
        <Action {...deleting("bring-back")} onClick={undo} />
      </li>
    );
  }
  if (typed !== undefined) {
    return (
      <li>
        <form class="k-form" onSubmit={submit}>
          <TextField label={say("name")} value={typed} longest={LONGEST_TABLE_NAME} onChange={setTyped} focused />
          <div class="k-buttons">
            <button type="submit" class="k-button k-main" data-key={`${key} name`}>
              {say("save-name")}
            </button>
            <Action word="cancel" data-key={`${key} name`} onClick={() => setTyped(undefined)} />
          </div>
        </form>
      </li>
    );
  }
  return (
    <li>
      <p>
        <strong translate={!entry.name}>{name}</strong>
        <small>{[game, about, kind === "match" && !date ? say("under-way") : date].filter(Boolean).join(" · ")}</small>
      </p>
      <div class="k-buttons">
        {/* A link could be opened in another tab without being made ready. */}
        {prepare && <Action word="open" main aria-label={`${say("open")}: ${name}`} onClick={open} />}
        {address && !prepare && (
          <a class="k-button k-main" data-action="open" href={address} aria-label={`${say("open")}: ${name}`}>
            {say("open")}
          </a>
        )}
        {rename && <Action {...naming("rename")} onClick={() => setTyped(entry.name)} />}
        <Action {...deleting("delete")} onClick={remove} />
      </div>
    </li>
  );
}
