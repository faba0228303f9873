// What the page and the engine's worker tell each other, apart from requests and their replies.

/** Each is the end of a sentence's key, `failed-REASON`. */
export type Reason = "file" | "old" | "forbidden" | "framed" | "network" | "memory" | "ended" | "crash";

/** The page's first message. */
export type Start = {
  /** Pyodide knows an iPad by this, and a worker's navigator lacks it. */
  touchPoints: number;
  /** A game to fetch alongside. */
  game?: string;
  useSnapshot: boolean;
};

/** The worker's promise to speak again within so many seconds, and what it means if it does not. */
export type Deadline = { seconds: number; otherwise: Reason };

export const DOWNLOADING: Deadline = { seconds: 30, otherwise: "network" };
/** Python cannot give a sign of life while it boots, which takes about a second on a laptop. */
export const BOOTING: Deadline = { seconds: 60, otherwise: "ended" };
export const RUNNING: Deadline = { seconds: 15, otherwise: "ended" };

export type News = { progress?: number; ready?: true; failed?: Reason; deadline?: Deadline };
