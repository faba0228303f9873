// The device's own recordings. They are too big for local storage, so this file, and no other, uses IndexedDB.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Recordings } from "./file.ts";
import type { Wav } from "./wav.ts";

const DATABASE = "karteln.voices";
// A database of a later version refuses to open, and so stays as it is.
const VERSION = 1;

interface Schema extends DBSchema {
  recordings: { key: string; value: Wav };
}

/** Safari drops a connection that is left open. */
async function using<Result>(work: (database: IDBPDatabase<Schema>) => Promise<Result>) {
  const database = await openDB<Schema>(DATABASE, VERSION, {
    upgrade: (fresh) => fresh.createObjectStore("recordings"),
  });
  return work(database).finally(() => database.close());
}

// There even asking leaves an error that cannot be caught.
const isSandboxed = origin === "null" && location.protocol !== "file:";

/** Opening the database would make it, also for a reader who never records. */
const exists = async () => !isSandboxed && (await indexedDB.databases()).some(({ name }) => name === DATABASE);

export const storedTerms = async () => ((await exists()) ? using((database) => database.getAllKeys("recordings")) : []);

export const storedRecording = (term: string) => using((database) => database.get("recordings", term));

export async function storedRecordings(): Promise<Recordings> {
  if (!(await exists())) return new Map();
  return using(async (database) => {
    const { store } = database.transaction("recordings");
    const [terms, wavs] = await Promise.all([store.getAllKeys(), store.getAll()]);
    return new Map(terms.map((term, index) => [term, wavs[index]]));
  });
}

/** Makes all the changes, or none. Null deletes. */
export const store = (changes: Map<string, Wav | null>) =>
  using(async (database) => {
    const transaction = database.transaction("recordings", "readwrite");
    const { store, done } = transaction;
    const write = async ([term, wav]: [string, Wav | null]) => (wav ? store.put(wav, term) : store.delete(term));
    await Promise.all([done, ...[...changes].map(write)]).catch((error) => {
      // A single write only says that it was given up. The transaction says why.
      throw transaction.error ?? error;
    });
  });
