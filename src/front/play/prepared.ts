import type { Action, Engine, Reply, Request } from "../engine/line.ts";
import type { Played, PreparedGame, SavedMatch } from "../engine/wire.ts";
import { signal } from "../ui/cell.ts";

const QUIET = {};

/** Python has worked the game out for a stand-in, whose place the player takes. */
export function playedBy<Value>(player: string, { stand_in }: PreparedGame, value: Value): Value {
  return JSON.parse(JSON.stringify(value).replaceAll(stand_in, player));
}

/** The reply that Python has prepared for this request, if there is one. */
export function preparedReply(game: PreparedGame, action: Action, request: { saved?: SavedMatch; move?: string }) {
  const { saved, move = "" } = request;
  if (!saved) return undefined;
  const [player] = saved.people;
  const asked = JSON.stringify(saved).replaceAll(player, game.stand_in);
  const step = game.steps.find(({ played }) => JSON.stringify(played.saved) === asked);
  if (!step) return undefined;
  const at = (number?: number | null): Played | undefined => game.steps[number ?? -1]?.played;
  const replies: Partial<Record<Action, unknown>> = {
    "play/show": step.played,
    "play/pass-tablet": step.played,
    "play/move": at(step.onward[move]),
    "play/bots": at(step.onward[""]),
    "play/undo": at(step.undone),
    "play/hint": step.hint,
  };
  return replies[action] ? playedBy(player, game, replies[action]) : undefined;
}

/** An engine that answers at once where it can, and shows its download only while somebody waits for it. */
export function withPrepared(engine: Engine, game: PreparedGame): Engine {
  const asking = signal();
  engine.status.subscribe(asking.notify);
  return {
    ...engine,
    status: {
      ...engine.status,
      get: () => (engine.isWaiting() ? engine.status.get() : QUIET),
      subscribe: asking.subscribe,
    },
    async ask<Name extends Action>(action: Name, request: Request<Name>) {
      const value = preparedReply(game, action, request as { saved?: SavedMatch });
      if (value) return { value } as Reply<Name>;
      const reply = engine.ask(action, request);
      asking.notify();
      return reply.finally(asking.notify);
    },
  };
}
