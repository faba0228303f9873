import type { Waypoint } from "../engine/wire.ts";

/**
 * The first stage or game without a star after the stage that she solved last, or else the first that she left out.
 * A game moves nobody ahead, since Play offers every game to everybody.
 */
export function nextStop(route: Waypoint[], stars: string[]): Waypoint | undefined {
  const places = stars.map((star) => route.findIndex((point) => point.star === star && !point.is_game));
  const latest = places.filter((place) => place >= 0).at(-1) ?? -1;
  return [...route.slice(latest + 1), ...route].find(({ star }) => !stars.includes(star));
}
