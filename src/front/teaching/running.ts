import type { GamePlans } from "../engine/wire.ts";
import type { Tournament } from "../storage/tournaments.ts";
import type { Entrant } from "./child.tsx";
import type { Standing } from "./standings.ts";

/** A tournament that has begun, as the teacher's desk and the projector both get it. */
export interface Running {
  tournament: Tournament;
  game: GamePlans;
  roster: Entrant[];
  standings: Standing[];
  /** Works on what is stored at that moment, since another window may have changed it. */
  change(how: (now: Tournament) => Tournament): void;
}
