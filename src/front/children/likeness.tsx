import type { Child } from "../storage/children.ts";
import { Icon } from "../ui/buttons.tsx";
import { useKit } from "../ui/kit.tsx";
import type { Say } from "../ui/words.ts";

type Shown = Pick<Child, "animal" | "twin"> & { stars?: number };

export const nameOf = (say: Say, { animal, twin }: Shown) => `${say(`animal.${animal}`)} ${twin ?? ""}`.trim();

/** An animal with its name and, if it is a child's, her stars. */
export function Likeness({ of: child }: { of: Shown }) {
  const { picture, say } = useKit();
  return (
    <span class="k-likeness">
      <img src={picture(`animals/${child.animal}`)} alt="" />
      <strong>{nameOf(say, child)}</strong>
      {child.stars !== undefined && (
        <span class="k-her-stars" role="img" aria-label={say("child.stars", { count: child.stars })}>
          <Icon name="star" />
          <span translate={false}>{child.stars}</span>
        </span>
      )}
    </span>
  );
}
