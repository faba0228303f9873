import type { ComponentChildren, Ref } from "preact";
import { Icon, IconButton } from "../ui/buttons.tsx";
import { flag, useKit } from "../ui/kit.tsx";

interface Props {
  step: number;
  last: number;
  go(step: number): void;
  ref: Ref<HTMLDivElement>;
  children: ComponentChildren;
}

export function Controls({ step, last, go, ref, children }: Props) {
  const { say } = useKit();
  const stepTo = (name: "first" | "back" | "next" | "last", target: number, end: number) => (
    <IconButton class={`k-step k-${name}`} word={name} icon={name} off={step === end} onClick={() => go(target)}>
      {name === "next" && <span>{say(name)}</span>}
    </IconButton>
  );
  return (
    <div ref={ref} class="k-controls">
      {children}
      {stepTo("first", 0, 0)}
      {stepTo("back", step - 1, 0)}
      <input
        type="range"
        min={0}
        max={last}
        value={step}
        aria-label={say("slider")}
        aria-valuetext={say("position", { step, last })}
        onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
      />
      {stepTo("next", step + 1, last)}
      {stepTo("last", last, last)}
    </div>
  );
}

export function Eyes(props: { players: string[]; seat: number | null; choose(seat: number | null): void }) {
  const { say } = useKit();
  return (
    <label class="k-eyes" data-chosen={flag(props.seat !== null)}>
      <Icon name="eye" />
      <select
        aria-label={say("eyes")}
        value={String(props.seat ?? "")}
        onChange={({ currentTarget: { value } }) => props.choose(value === "" ? null : Number(value))}
      >
        <option value="">{say("open-hands")}</option>
        {props.players.map((name, seat) => (
          <option key={name} value={seat}>
            {say("one-hand", { name })}
          </option>
        ))}
      </select>
    </label>
  );
}
