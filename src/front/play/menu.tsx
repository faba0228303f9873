import type { ComponentChildren } from "preact";
import type { MatchScreen } from "../engine/wire.ts";
import { FacesSwitch } from "../table/faces-switch.tsx";
import { ScoreSheet } from "../table/scoring.tsx";
import { Way } from "../ui/buttons.tsx";
import { useCell, useStateOf } from "../ui/cell.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Checkbox } from "../ui/inputs.tsx";
import { useKit } from "../ui/kit.tsx";
import { OtherLanguages } from "../ui/languages.tsx";
import { useLights } from "./lighting.ts";

interface Props {
  screen: MatchScreen;
  openHands(open: boolean): void;
  onClose(): void;
  /** The buttons that lead away from the table. */
  children: ComponentChildren;
}

/** All that is one tap away from the table: the ways out, the score sheet, the latest moves and the settings. */
export function Menu({ screen, openHands, onClose, children }: Props) {
  const { say, book, waits, quick } = useKit();
  const lights = useLights(screen.game);
  // The tick shows at once, and the engine's reply then has the last word.
  const [asked, setAsked] = useStateOf<boolean>(screen);
  function ask(open: boolean) {
    setAsked(open);
    openHands(open);
  }
  return (
    <Dialog title={screen.heading} onClose={onClose}>
      <div class="k-buttons k-ways-out">
        {children}
        {book !== undefined && <Way href={`${book}${screen.game}/how-to-play.html`} word="how-to-play" />}
        {book !== undefined && <OtherLanguages />}
      </div>
      <Sheet screen={screen} />
      <div class="k-log">
        <strong>{say("latest-moves")}</strong>
        {screen.log.map((line, index) => (
          <p key={index}>{line}</p>
        ))}
      </div>
      <div class="k-settings">
        <strong>{say("settings")}</strong>
        <Checkbox label={say("show-all")} checked={asked ?? screen.open_hands} onChange={ask} />
        <Checkbox label={say("lights")} checked={useCell(lights)} onChange={lights.set} />
        <Checkbox label={say("waits")} checked={useCell(waits)} onChange={waits.set} />
        <Checkbox label={say("quick")} checked={useCell(quick)} onChange={quick.set} />
        <FacesSwitch spoken={screen.faces} />
      </div>
    </Dialog>
  );
}

/** Many names scroll sideways, so that no word is broken. */
export function Sheet({ screen }: { screen: MatchScreen }) {
  const { say } = useKit();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keys must be able to scroll it
    <div class="k-sheet" role="group" aria-label={say("sheet")} tabIndex={0}>
      <strong>{say("sheet")}</strong>
      <ScoreSheet screen={screen} />
    </div>
  );
}
