// The timer keeps the moment of its start, so it runs on through a reload and agrees in every window.

import type { Timer } from "../storage/tournaments.ts";

export const MINUTE = 60_000;
export const LONGEST = 60 * MINUTE;

export const timerOf = (length: number): Timer => ({ length, left: length });

export const timeLeft = ({ left, since }: Timer, now: number) => Math.max(0, left - Math.max(0, now - (since ?? now)));

export const isRunning = (timer: Timer, now: number) => timer.since !== undefined && timeLeft(timer, now) > 0;

export const paused = (timer: Timer, now: number): Timer => ({ length: timer.length, left: timeLeft(timer, now) });

/** One that has run out starts from the top. */
export const started = (timer: Timer, now: number): Timer => ({
  length: timer.length,
  left: timeLeft(timer, now) || timer.length,
  since: now,
});

/** Before the start this sets the length of every round. Later it changes only what is left of this one. */
export function withMinutes(timer: Timer, minutes: number, now: number): Timer {
  const left = Math.min(timeLeft(timer, now) + minutes * MINUTE, LONGEST);
  if (left <= 0) return timer;
  if (timer.since !== undefined) return { ...timer, left, since: now };
  return timer.left === timer.length ? timerOf(left) : { ...timer, left };
}

export function asClock(milliseconds: number) {
  const seconds = Math.ceil(milliseconds / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
