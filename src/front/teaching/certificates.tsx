import { CertificateSheet, OnPaper } from "../course/certificate.tsx";
import { Button } from "../ui/buttons.tsx";
import { useKit } from "../ui/kit.tsx";
import type { Entrant } from "./child.tsx";
import type { Running } from "./running.ts";
import { placedOf } from "./standings.ts";

/** One for each child who has played. They are in the order of the numbers, so that the pile tells nothing. */
export function Certificates({ running: { standings, roster, game } }: { running: Running }) {
  const { say, picture } = useKit();
  const placed = placedOf(standings);
  const players = roster.filter((child) => standings.some(({ id }) => id === child.id));
  function drawSheet(child: Entrant) {
    const place = placed.find(({ id }) => id === child.id)?.place;
    const feat = say(place ? "took-place" : "took-part", { game: game.title, place: place ?? "" });
    return (
      <CertificateSheet key={child.id} name={child.name ?? ""} feat={feat}>
        <div class="plan-emblem" translate={false}>
          {child.animal ? <img src={picture(`animals/${child.animal}`)} alt="" /> : <b>{child.number}</b>}
          {place && (
            <span class="plan-medal" data-place={place}>
              {place}.
            </span>
          )}
        </div>
      </CertificateSheet>
    );
  }
  return (
    <>
      <p>{say("certificates-help")}</p>
      <div class="k-buttons">
        <Button main data-action="print-certificates" onClick={() => print()}>
          {say("print-certificates", { count: players.length })}
        </Button>
      </div>
      <div class="plan-preview">{players.slice(0, 1).map(drawSheet)}</div>
      <OnPaper>{players.map(drawSheet)}</OnPaper>
    </>
  );
}
