// What the book remembers of a child's games: their stars, whether she is still new to one, and where she left off.

import { giveStar, progressNow } from "../course/progress.ts";
import type { Played } from "../engine/wire.ts";
import { kept } from "../storage/kept.ts";
import { nameFor } from "../storage/store.ts";

const DEALS_WITH_LIGHTS = 3;

export const isNewTo = (game: string) => (kept.played.get()?.first[game]?.length ?? 0) < DEALS_WITH_LIGHTS;

/** The page of the game that she left half way, unless she has earned a star since. */
export function pageLeft() {
  const left = kept.played.get()?.left;
  return left?.stars === progressNow().stars.length ? left.page : undefined;
}

/** `page` is where the game goes on, from the top of the edition. */
export function noteMove({ screen, saved }: Played, page: string) {
  for (const star of screen.stars) giveStar(star);
  const first = { ...kept.played.get()?.first };
  if (screen.totals.length > 0 && isNewTo(screen.game)) {
    // By name, so that a deal whose last move is taken back counts once.
    first[screen.game] = [...new Set([...(first[screen.game] ?? []), nameFor(`${saved.seed} ${saved.sheet.length}`)])];
  }
  const left = screen.match_over ? undefined : { page, stars: progressNow().stars.length };
  kept.played.set({ format: 1, first, left });
}
