import { useRef, useState } from "preact/hooks";
import type { GameForm, TableRules } from "../engine/wire.ts";
import { NumberField, Radios } from "../ui/inputs.tsx";
import { useKit } from "../ui/kit.tsx";
import type { NamedTable } from "./table-link.ts";

interface Props {
  form: GameForm;
  chosen: TableRules;
  onChange(rules: TableRules): void;
}

const OWN_RULES = -1;

/** The reader's kept tables and the named sets. "Our own rules" opens the form's house rules. */
export function RuleSets({ form, chosen, onChange, tables = [] }: Props & { tables?: NamedTable[] }) {
  const { say } = useKit();
  const holder = useRef<HTMLDivElement>(null);
  // Two sets may have the same rules.
  const [tapped, setTapped] = useState<{ index: number; rules: TableRules["rules"] }>();
  const sets = [
    ...form.sets,
    ...tables.map((table) => ({ ...table, name: table.name || say("our-table"), about: say("from-shelf") })),
  ];
  const fits = ({ rules, french }: TableRules) =>
    french === chosen.french && form.rules.every(({ key, usual }) => rules[key] === (chosen.rules[key] ?? usual));

  function choose(index: number) {
    const { rules, french } = sets[index] ?? chosen;
    setTapped({ index, rules });
    if (index !== OWN_RULES) return onChange({ rules, french });
    holder.current?.closest(".k-form")?.querySelector(".k-house-rules")?.setAttribute("open", "");
  }
  const answers = sets.map(({ name, about }, value) => ({ value, label: name, about }));
  return (
    <div ref={holder}>
      <Radios
        question={say("rule-set")}
        answers={[...answers, { value: OWN_RULES, label: say("own-rules") }]}
        chosen={tapped?.rules === chosen.rules ? tapped.index : sets.findIndex(fits)}
        onChange={choose}
      />
    </div>
  );
}

export function HouseRules({ form, chosen, onChange }: Props) {
  return (
    <details class="k-house-rules">
      <summary>{useKit().say("house-rules")}</summary>
      {form.rules.map(({ key, question, usual, answers, number }) => {
        const value = chosen.rules[key] ?? usual;
        const change = (next: typeof value) =>
          onChange({ french: chosen.french, rules: { ...chosen.rules, [key]: next } });
        return number ? (
          <NumberField key={key} label={question} value={value} min={number.low} max={number.high} onChange={change} />
        ) : (
          <Radios
            key={key}
            class="k-answers"
            question={question}
            answers={answers.map(({ value, text }) => ({ value, label: text }))}
            chosen={value}
            onChange={change}
          />
        );
      })}
    </details>
  );
}

export function PlayerCount({
  form,
  players,
  onChange,
}: {
  form: GameForm;
  players: number;
  onChange(players: number): void;
}) {
  const counts = form.seatings.map(({ length }) => ({ value: length, label: String(length) }));
  const question = useKit().say("players");
  return counts.length > 1 ? (
    <Radios question={question} answers={counts} chosen={players} onChange={onChange} />
  ) : null;
}

export const seatLabels = (form: GameForm, players: number) => form.seatings.find(({ length }) => length === players);
