// The device's recordings, as the page "Our voices" holds them.

import { cell } from "../ui/cell.ts";
import { store, storedRecordings } from "./database.ts";
import type { Recordings } from "./file.ts";
import type { Wav } from "./wav.ts";

export interface Held {
  all: Recordings;
  /** The takes that could not be stored. They last as long as the page, and go into a saved file. */
  unsaved: Recordings;
  /** The key of the sentence that says what is wrong with the storage. */
  trouble?: string;
}

const TROUBLES: Record<string, string> = { QuotaExceededError: "storage-full", VersionError: "storage-newer" };
const troubleOf = (error: Error) => TROUBLES[error.name] ?? "storage-blocked";

export type Collection = ReturnType<typeof collection>;

export function collection() {
  const held = cell<Held | undefined>(undefined);
  const unsaved: Recordings = new Map();
  let stored: Recordings = new Map();
  let unwritable: string | undefined;

  async function refresh() {
    let unreadable: string | undefined;
    try {
      stored = await storedRecordings();
    } catch (error) {
      unreadable = troubleOf(error as Error);
    }
    held.set({ all: new Map([...stored, ...unsaved]), unsaved: new Map(unsaved), trouble: unreadable ?? unwritable });
  }

  /** Tells whether it has worked. */
  async function write(changes: Map<string, Wav | null>) {
    try {
      await store(changes);
      for (const term of changes.keys()) unsaved.delete(term);
      if (unsaved.size === 0) unwritable = undefined;
      return true;
    } catch (error) {
      unwritable = troubleOf(error as Error);
      return false;
    }
  }

  return {
    held,
    refresh,
    async keepTake(term: string, wav: Wav) {
      unsaved.set(term, wav);
      await write(new Map(unsaved));
      await refresh();
    },
    /** All or none. Gives the trouble, if there is any. */
    async add(recordings: Recordings) {
      const isWritten = await write(recordings);
      await refresh();
      return isWritten ? undefined : unwritable;
    },
    async remove(terms: string[]) {
      for (const term of terms) unsaved.delete(term);
      await write(new Map(terms.map((term) => [term, null])));
      // Now there may be room.
      if (unsaved.size > 0) await write(new Map(unsaved));
      await refresh();
    },
  };
}
