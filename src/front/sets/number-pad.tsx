import { useState } from "preact/hooks";
import { Action, Button, IconButton } from "../ui/buttons.tsx";
import { useWindowEvent } from "../ui/cell.ts";

interface Props {
  label: string;
  highest: number;
  onDone(number: number): void;
}

/** Big keys for a number, so that no keyboard covers the tablet. A real keyboard's digits work too. */
export function NumberPad({ label, highest, onDone }: Props) {
  const [number, setNumber] = useState(0);
  // A digit too many starts afresh, which is what a child who has mistyped expects.
  const add = (digit: number) => setNumber((now) => (now * 10 + digit > highest ? digit : now * 10 + digit));
  const rubOut = () => setNumber((now) => Math.floor(now / 10));
  useWindowEvent("keydown", (event) => {
    const target = event.target as Element;
    if (target.closest("input, textarea, dialog") || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Backspace") rubOut();
    if (!/^\d$/.test(event.key)) return;
    add(Number(event.key));
    document.querySelector<HTMLElement>(".k-pad [data-action=set-ok]")?.focus();
  });
  const key = (digit: number) => (
    <Button key={digit} data-digit={digit} translate={false} onClick={() => add(digit)}>
      {digit}
    </Button>
  );
  return (
    <div class="k-pad" role="group" aria-label={label}>
      <output aria-label={label} translate={false}>
        {number || ""}
      </output>
      {[1, 2, 3, 4, 5, 6, 7, 8, 9].map(key)}
      <IconButton word="set-rub-out" icon="undo" data-action="set-rub-out" onClick={rubOut} />
      {key(0)}
      <Action word="set-ok" icon="tick" main off={number === 0} onClick={() => onDone(number)} />
    </div>
  );
}
