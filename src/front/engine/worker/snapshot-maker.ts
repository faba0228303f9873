// The engine's own memory holds the reader's names and cards. So a snapshot is made by a second worker, which imports
// the same modules and never sees a request.

import type { News } from "../messages.ts";
import type { Parts } from "./downloads.ts";
import { report } from "./news.ts";
import type { Pyodide } from "./pyodide.ts";
import { bootPython, loadScripts } from "./python.ts";
import { hasRoom, writeSnapshot } from "./snapshot-store.ts";

export type Order = { touchPoints: number; parts: Parts; modules: string[] };

const IDLE_MS = 2000;
const MODULES = "import sys; ' '.join(sorted(sys.modules))";

/** Call what this returns after each reply. In the next pause, it orders a snapshot if the last one lacks a module. */
export function snapshotWhenIdle(pyodide: Pyodide, restored: boolean, order: Omit<Order, "modules">): () => void {
  const loaded = () => String(pyodide.runPython(MODULES)).split(" ");
  let covered = restored ? loaded().length : 0;
  let making = Promise.resolve();
  let pause: number | undefined;
  const catchUp = async () => {
    const modules = loaded();
    if (modules.length === covered) return;
    covered = modules.length;
    if (await hasRoom()) await inSecondWorker({ ...order, modules });
  };
  return () => {
    clearTimeout(pause);
    pause = setTimeout(() => {
      making = making.then(catchUp).catch(console.warn);
    }, IDLE_MS);
  };
}

async function inSecondWorker(order: Order): Promise<void> {
  const maker = new Worker(location.href, { type: "module" });
  await new Promise<void>((done) => {
    maker.onmessage = ({ data }: MessageEvent<News>) => (data.ready || data.failed) && done();
    maker.onerror = (event) => {
      event.preventDefault();
      done();
    };
    maker.postMessage(order);
  }).finally(() => maker.terminate());
}

/** What the second worker does. */
export async function makeSnapshot({ touchPoints, parts, modules }: Order): Promise<void> {
  const pyodide = await bootPython(await loadScripts(touchPoints), parts, { _makeSnapshot: true });
  pyodide.runPython(`for name in ${JSON.stringify(modules)}: __import__(name)`);
  await writeSnapshot(parts.manifest.version, pyodide.makeMemorySnapshot());
  report({ ready: true });
}
