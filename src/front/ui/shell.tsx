import type { ComponentChildren, ComponentProps } from "preact";

type Props = Omit<ComponentProps<"div">, "class"> & {
  label: string;
  class?: string;
  /** Selectors for where the focus goes when a redraw takes it away. */
  likeliest?: string[];
  panel?: ComponentChildren;
  above?: ComponentChildren;
  below?: ComponentChildren;
};

/** The frame of a view: the stage, and a panel beside or below it. */
export function Shell({ label, class: style = "", likeliest, panel, above, below, children, ...rest }: Props) {
  return (
    <div
      {...rest}
      class={`karteln ${style}`}
      role="group"
      aria-label={label}
      tabIndex={-1}
      data-likeliest={likeliest?.join("|")}
      data-lm-suppress-shortcuts="true"
    >
      {above}
      <div class={panel ? "k-layout k-split" : "k-layout"}>
        <div class="k-stage">{children}</div>
        {panel && <div class="k-panel">{panel}</div>}
      </div>
      {below}
    </div>
  );
}

/** It is always there, so that a screen reader hears what comes into it. */
export const Alert = ({ text }: { text?: string }) => (
  <p class="k-error" role="alert">
    {text}
  </p>
);
