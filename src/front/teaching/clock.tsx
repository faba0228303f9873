import { useEffect, useState } from "preact/hooks";
import { useWinSound } from "../sound/table-sound.ts";
import type { Timer } from "../storage/tournaments.ts";
import { Button, Icon, IconButton } from "../ui/buttons.tsx";
import { flag, useKit } from "../ui/kit.tsx";
import type { Running } from "./running.ts";
import { asClock, isRunning, LONGEST, MINUTE, paused, started, timeLeft, timerOf, withMinutes } from "./timer.ts";

const TICK = 250; // in milliseconds

function useTimeLeft(timer: Timer) {
  const [, setSeen] = useState("");
  useEffect(() => {
    if (timer.since === undefined) return;
    const ticking = setInterval(() => setSeen(asClock(timeLeft(timer, Date.now()))), TICK);
    return () => clearInterval(ticking);
  }, [timer]);
  return timeLeft(timer, Date.now());
}

/** Sounds when the time is up, if sound is on. */
export function Chime({ timer }: { timer: Timer }) {
  useWinSound(useTimeLeft(timer) === 0);
  return null;
}

/** The time in figures, and as a bar for those who cannot read a clock. */
export function Clock({ timer }: { timer: Timer }) {
  const { say } = useKit();
  const left = useTimeLeft(timer);
  return (
    <div class="plan-clock" data-up={flag(left === 0)}>
      <span class="plan-time">
        <span role="timer" aria-label={say("timer")} translate={false} hidden={left === 0}>
          {asClock(left)}
        </span>
        <span role="alert">{left === 0 && say("time-up")}</span>
      </span>
      <span class="plan-sand">
        <span style={{ width: `${Math.min(100, (100 * left) / timer.length)}%` }} />
      </span>
    </div>
  );
}

export function ClockButtons({ running: { tournament, change } }: { running: Running }) {
  const { say } = useKit();
  const left = useTimeLeft(tournament.timer);
  const runs = isRunning(tournament.timer, Date.now());
  const set = (how: (timer: Timer, now: number) => Timer) => () =>
    change((now) => ({ ...now, timer: how(now.timer, Date.now()) }));
  const add = (minutes: number) => set((timer, now) => withMinutes(timer, minutes, now));
  const word = runs ? "halt" : "start";
  return (
    <div class="k-buttons plan-clock-buttons">
      <Button key={word} data-action={word} data-key="timer" onClick={set(runs ? paused : started)}>
        <Icon name={runs ? "pause" : "play"} />
        {say(word)}
      </Button>
      <IconButton word="shorter" icon="minus" off={left <= MINUTE} onClick={add(-1)} />
      <IconButton word="longer" icon="plus" off={left >= LONGEST} onClick={add(1)} />
      <IconButton word="reset" icon="again" onClick={set(({ length }) => timerOf(length))} />
    </div>
  );
}
