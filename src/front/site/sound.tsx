import { render } from "preact";
import { followReader } from "../sound/follow.ts";
import { SoundSwitch } from "../sound/switch.tsx";
import { WithKit } from "../ui/kit.tsx";
import { bookHost } from "./host.ts";

export function offerSound() {
  const host = bookHost({});
  followReader(host);
  for (const holder of document.querySelectorAll(".sound-switch")) {
    render(
      <WithKit host={host}>
        <SoundSwitch />
      </WithKit>,
      holder,
    );
  }
}
