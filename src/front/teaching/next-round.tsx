import { Button } from "../ui/buttons.tsx";
import { useKit } from "../ui/kit.tsx";
import type { Running } from "./running.ts";
import { inRound } from "./tournament.ts";

export function NextRound({ running: { tournament, change }, main }: { running: Running; main?: boolean }) {
  const { say } = useKit();
  const next = tournament.round + 1;
  if (next === tournament.rounds.length) return null;
  return (
    <Button main={main} data-action="next-round" onClick={() => change((now) => inRound(now, next))}>
      {say("next-round", { number: next + 1 })}
    </Button>
  );
}
