import type { Pupil } from "../storage/classes.ts";
import { useKit } from "../ui/kit.tsx";

/** Her number tells two children of one name apart. */
export const called = ({ number, name }: Pupil) => `${name}\u00a0(${number})`;

export function Who({ child }: { child: Pupil }) {
  const { picture } = useKit();
  return (
    <span class="class-who" translate={false}>
      <b>{child.number}</b> <img src={picture(`animals/${child.animal}`)} alt="" /> <bdi>{child.name}</bdi>
    </span>
  );
}

export const Names = ({ of }: { of: Pupil[] }) => <span translate={false}>{of.map(called).join(", ")}</span>;
