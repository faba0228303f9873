// Runs the Python engine under Pyodide, away from the page's own thread.

import type { Start } from "./messages.ts";
import { downloadManifest, downloadParts } from "./worker/downloads.ts";
import { fail, report } from "./worker/news.ts";
import { Pulse } from "./worker/pulse.ts";
import { bootPython, checkWebAssembly, loadScripts } from "./worker/python.ts";
import { makeSnapshot, type Order, snapshotWhenIdle } from "./worker/snapshot-maker.ts";
import { readSnapshot } from "./worker/snapshot-store.ts";

type Answer = (request: unknown) => void;

async function start({ touchPoints, game, useSnapshot }: Start): Promise<Answer> {
  checkWebAssembly();
  const manifest = downloadManifest();
  const [scripts, parts, stored] = await Promise.all([
    loadScripts(touchPoints),
    manifest.then((listed) => downloadParts(listed, game)),
    manifest.then(({ version }) => (useSnapshot ? readSnapshot(version) : undefined)),
  ]);
  const restored = stored && (await bootPython(scripts, parts, { _loadSnapshot: stored }).catch(console.warn));
  const pyodide = restored || (await bootPython(scripts, parts));
  const pulse = new Pulse(pyodide);
  const handle = pyodide.pyimport(parts.manifest.handler).handle_json;
  const order = { touchPoints, parts: { ...parts, sources: await parts.sources } };
  const noteReply = snapshotWhenIdle(pyodide, Boolean(restored), order);
  // For the benchmarks and tests, which run Python in this very worker.
  Object.assign(self, { pyodide });
  report({ ready: true });
  return (request) => {
    report(JSON.parse(pulse.limited(() => handle(JSON.stringify(request)))));
    noteReply();
  };
}

addEventListener("error", (event) => {
  event.preventDefault();
  fail(event.error);
});
addEventListener("unhandledrejection", (event) => fail(event.reason));

// The first message says what this worker is for. All later ones are requests.
self.onmessage = ({ data }: MessageEvent<Start | Order>) => {
  if ("modules" in data) {
    makeSnapshot(data).catch(fail);
    return;
  }
  const started = start(data).catch(fail);
  self.onmessage = ({ data: request }) => started.then((answer) => answer?.(request)).catch(fail);
};
