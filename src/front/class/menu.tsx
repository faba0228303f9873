interface Props<Value> {
  label: string;
  options: { value: Value; label: string }[];
  chosen: Value;
  onChange(value: Value): void;
}

export function Menu<Value>({ label, options, chosen, onChange }: Props<Value>) {
  return (
    <label class="own-field class-menu">
      <span>{label}</span>
      <select onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex].value)}>
        {options.map(({ value, label }) => (
          <option key={String(value)} selected={value === chosen}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}
