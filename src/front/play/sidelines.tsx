import type { MatchScreen } from "../engine/wire.ts";
import { FacesSwitch } from "../table/faces-switch.tsx";
import { ScoreSheet, Scoring } from "../table/scoring.tsx";
import { useCell, useStateOf } from "../ui/cell.ts";
import { Checkbox } from "../ui/inputs.tsx";
import { useKit } from "../ui/kit.tsx";

/** What lies beside the table: the latest moves, the score sheet and the settings. */
export function Sidelines({ screen, openHands }: { screen: MatchScreen; openHands(open: boolean): void }) {
  const { say, waits, quick } = useKit();
  const earlier = screen.totals.length > 0 ? [] : screen.log.slice(0, -1);
  // The tick shows at once, and the engine's reply then has the last word.
  const [asked, setAsked] = useStateOf<boolean>(screen);
  function ask(open: boolean) {
    setAsked(open);
    openHands(open);
  }
  return (
    <>
      <div class="k-commentary k-story">
        <strong>{screen.heading}</strong>
        <Scoring of={screen} />
        {earlier.map((line, index) => (
          <p key={index} class="k-hint">
            {line}
          </p>
        ))}
      </div>
      <details class="k-sheet" open={screen.match_over}>
        <summary>{say("sheet")}</summary>
        <ScoreSheet screen={screen} />
      </details>
      <details class="k-settings">
        <summary>{say("settings")}</summary>
        <Checkbox label={say("show-all")} checked={asked ?? screen.open_hands} onChange={ask} />
        <Checkbox label={say("waits")} checked={useCell(waits)} onChange={waits.set} />
        <Checkbox label={say("quick")} checked={useCell(quick)} onChange={quick.set} />
        <FacesSwitch spoken={screen.faces} />
      </details>
    </>
  );
}
