import type { Answer, Engine, Request } from "../engine/line.ts";
import type { Played, SavedMatch } from "../engine/wire.ts";
import { type Cell, cell } from "../ui/cell.ts";

/** A match, or the step of an example from which one is about to begin. */
export type Kept = SavedMatch | { from: Request<"play/take-over"> };

type Change = "play/move" | "play/undo" | "play/next-deal" | "play/pass-tablet" | "play/open-hands";

export interface Moment {
  played?: Played;
  /** The computer's next move, once it has thought of it. */
  next?: Answer<Played>;
  error?: string;
  working?: boolean;
}

export type Session = ReturnType<typeof makeSession>;

/** Keeps a match, its screen and the engine in step. Another tab or view may move the same match on at any time. */
export function makeSession(engine: Pick<Engine, "ask">, kept: Cell<Kept | null>, onMove?: (played: Played) => void) {
  const moment = cell<Moment>({ working: true });
  const keptText = () => JSON.stringify(kept.get());
  let known = "";
  // A reply to an earlier round, such as a move that the computer had ready, is dropped.
  let round = 0;

  async function run(asked: Promise<Answer<Played>>) {
    const mine = ++round;
    moment.set({ played: moment.get().played, working: true });
    const answer = await asked;
    if (mine === round) accept(answer);
  }

  async function accept({ value: played, error }: Answer<Played>) {
    if (keptText() !== known) return follow();
    if (!played) return moment.set({ played: moment.get().played, error });
    const mine = ++round;
    known = JSON.stringify(played.saved);
    if (keptText() !== known) {
      kept.set(played.saved);
      if (moment.get().played) onMove?.(played);
    }
    moment.set({ played });
    if (!played.screen.bots_next) return;
    // The computer thinks while the reader looks.
    const next = await engine.ask("play/bots", { saved: played.saved });
    if (mine === round) moment.set({ played, next });
  }

  function follow(action: "play/show" | "play/pass-tablet" = "play/show") {
    const saved = kept.get();
    known = keptText();
    if (!saved) round += 1;
    else run("from" in saved ? engine.ask("play/take-over", saved.from) : engine.ask(action, { saved }));
  }

  /** Whoever finds the tablet like this may not be the one who left it. */
  function cover() {
    moment.set({ working: true });
    follow("play/pass-tablet");
  }

  return {
    moment,
    cover,

    /** Gives the function that ends the session. */
    open() {
      cover();
      const stop = kept.subscribe(() => keptText() !== known && follow());
      return () => {
        round += 1;
        stop();
      };
    },

    send<Name extends Change>(action: Name, facts: Omit<Request<Name>, "saved">) {
      const { played, working } = moment.get();
      if (played && !working) run(engine.ask(action, { ...facts, saved: played.saved } as Request<Name>));
    },

    showNext() {
      const { next } = moment.get();
      if (next) accept(next);
    },
  };
}
