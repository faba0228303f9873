import type { Deadline, Reason } from "./messages.ts";

/** No event tells a page that its worker has ended, so it listens for silence. */
export function watchdog(first: Deadline, bark: (reason: Reason) => void) {
  let left = { ...first };
  // It counts ticks and reads no clock, so the time in which a tablet sleeps or a tab is hidden does not count.
  const timer = setInterval(() => {
    if (!document.hidden) left.seconds -= 1;
    if (left.seconds < 0) bark(left.otherwise);
  }, 1000);
  return {
    expect(deadline: Deadline) {
      left = { ...deadline };
    },
    stop: () => clearInterval(timer),
  };
}
