import { engineCanRun } from "../engine/status.tsx";
import type { Stop, Waypoint } from "../engine/wire.ts";

/**
 * The first stage or game without a star after the stage that she solved last, or else the first that she left out.
 * A game moves nobody ahead, since Play offers every game to everybody.
 */
export function nextStop(route: Waypoint[], stars: string[], canPlay = engineCanRun()): Waypoint | undefined {
  const places = stars.map((star) => route.findIndex((point) => point.star === star && !point.is_game));
  const latest = places.filter((place) => place >= 0).at(-1) ?? -1;
  return [...route.slice(latest + 1), ...route].find(
    ({ star, is_game }) => !stars.includes(star) && (canPlay || !is_game),
  );
}

export const stopWith = (stops: Stop[], star?: string) =>
  stops.find(({ points }) => points.some((point) => point.star === star));

/** The same, with the stop that it belongs to. */
export function nextOf(stops: Stop[], stars: string[]) {
  const point = nextStop(
    stops.flatMap(({ points }) => points),
    stars,
  );
  const stop = stopWith(stops, point?.star);
  return point && stop && { stop, href: point.href };
}

export type Next = ReturnType<typeof nextOf>;
