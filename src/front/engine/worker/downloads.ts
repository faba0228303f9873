// Fetches the engine's files before Pyodide does, since it reports neither progress nor a failed download.

import { DOWNLOADING } from "../messages.ts";
import { watchPolicy } from "../policy.ts";
import { Failure, report } from "./news.ts";

/** Written by karteln/_site/browser_engine.py. */
export type Manifest = {
  version: string;
  /** The module that has `handle_json`. */
  handler: string;
  /** Pyodide's list of packages, emptied. */
  lock: string;
  sizes: Record<string, number>;
  games: Record<string, { archive: string; folder: string }>;
};

/** Texts by their paths. */
export type Archive = Record<string, string>;

export type Parts = {
  manifest: Manifest;
  wasm: WebAssembly.Module;
  library: Blob;
  shared: Archive;
  /** Those that have been fetched so far. */
  games: Record<string, Archive>;
};

export const HOME = new URL("engine/", location.href).href;
const WASM = "pyodide.asm.wasm";
const LIBRARY = "python_stdlib.zip";
const SHARED = "karteln.json";
const whyNotLoaded = watchPolicy(self, HOME);

export async function notLoaded(error: unknown): Promise<never> {
  throw new Failure(await whyNotLoaded(), error);
}

export const downloadManifest = (): Promise<Manifest> =>
  fetch(`${HOME}contents.json`)
    .then((response) => response.json())
    .catch(notLoaded);

export async function downloadParts(manifest: Manifest, game = ""): Promise<Parts> {
  const gameArchive = manifest.games[game]?.archive;
  let total = 0;
  let loaded = 0;
  const advance = (bytes: number) => {
    loaded += bytes;
    report({ deadline: DOWNLOADING });
    report({ progress: Math.min(1, loaded / total) });
  };
  const file = (name: string) => {
    total += manifest.sizes[name];
    return download(name, manifest.sizes[name], advance).catch(notLoaded);
  };
  const archive = async (name: string): Promise<Archive> => JSON.parse(await (await file(name)).text());
  const [wasm, library, shared, own] = await Promise.all([
    file(WASM).then(compile),
    file(LIBRARY),
    archive(SHARED),
    gameArchive && archive(gameArchive),
  ]);
  return { manifest, wasm, library, shared, games: own ? { [game]: own } : {} };
}

async function download(name: string, size: number, advance: (bytes: number) => void): Promise<Blob> {
  const response = await fetch(HOME + name);
  if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    chunks.push(part.value);
    advance(part.value.length);
  }
  const file = new Blob(chunks);
  // Such as the sign-in page of a school's Wi-Fi, or the top page that some hosts send for a missing file.
  if (file.size !== size) throw new Error(`${name} has ${file.size} bytes, not ${size}`);
  return file;
}

async function compile(file: Blob): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await file.arrayBuffer()).catch((error) => {
    throw error instanceof WebAssembly.CompileError && !/memory/i.test(error.message)
      ? new Failure("old", error)
      : error;
  });
}

/** Python asks in the middle of an import and cannot wait for a promise. A worker, unlike a page, may block. */
export function downloadNow(name: string): Archive {
  report({ deadline: DOWNLOADING });
  const request = new XMLHttpRequest();
  request.open("GET", HOME + name, false);
  request.send();
  if (request.status !== 200) throw new Error(`${name}: ${request.status}`);
  return JSON.parse(request.responseText);
}
