import { Checkbox } from "../ui/inputs.tsx";
import { type Faces, useKit } from "../ui/kit.tsx";

/** `spoken` are the faces that the text speaks of. */
export function FacesSwitch({ spoken }: { spoken: Faces }) {
  const { say, shownFaces, chooseFaces } = useKit();
  return (
    <>
      <Checkbox
        label={say("french")}
        checked={shownFaces === "french"}
        onChange={(french) => chooseFaces(french ? "french" : "german")}
      />
      {shownFaces !== spoken && <p class="k-key">{say("french-key")}</p>}
    </>
  );
}
