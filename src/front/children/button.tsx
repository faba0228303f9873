import { Button } from "../ui/buttons.tsx";
import { useCell } from "../ui/cell.ts";
import { useKit } from "../ui/kit.tsx";

/** The animal of the child who has the device. A tap shows all its children. A notebook has none. */
export function ChildButton() {
  const { animal: current, chooseChild, picture, say } = useKit();
  const animal = useCell(current);
  if (!chooseChild) return null;
  const label = say("child.change", { name: say(`animal.${animal}`) });
  return (
    <Button
      class="k-child-button"
      data-action="children"
      data-animal={animal}
      aria-haspopup="dialog"
      aria-label={label}
      title={label}
      onClick={chooseChild}
    >
      <img src={picture(`animals/${animal}`)} alt="" />
    </Button>
  );
}
