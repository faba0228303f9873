import { cell } from "../ui/cell.ts";

export interface Recordings {
  has(term: string): boolean;
  /** A sound file that the browser can decode. Decoding uses the buffer up, so each call gives a new one. */
  load(term: string): Promise<ArrayBuffer>;
}

/** People's own voices, by the term's key. Wherever a term is said, its recording plays in place of the computer's guess. */
export const recordings = cell<Recordings | undefined>(undefined);
