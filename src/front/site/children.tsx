import { render } from "preact";
import { ChildButton } from "../children/button.tsx";
import { Chooser } from "../children/chooser.tsx";
import { WithKit } from "../ui/kit.tsx";
import { bookHost } from "./host.ts";

/** Puts the child's animal into the masthead. Every such button on the page opens the one chooser. */
export function offerChildren() {
  const holder = document.querySelector(".child-switch");
  if (!holder) return;
  const host = bookHost(JSON.parse(document.getElementById("children-words")?.textContent ?? "{}"));
  render(
    <WithKit host={host}>
      <ChildButton />
    </WithKit>,
    holder,
  );
  render(
    <WithKit host={host}>
      <Chooser />
    </WithKit>,
    document.body.appendChild(Object.assign(document.createElement("div"), { className: "children-sheet" })),
  );
}
