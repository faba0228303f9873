/** A term to record, as karteln/_site/sphinx/voices.py declares it. */
export interface Prompt {
  key: string;
  said: string;
  meaning: string;
  /** The name of its game, if it belongs to one. */
  game: string;
  group: "calls" | "words";
}
