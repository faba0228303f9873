// Runs the Python engine under Pyodide, away from the page's own thread.

const HOME = new URL("engine/", import.meta.url).href;
const fromNetwork = self.fetch.bind(self);

/**
 * Fetches the large files before Pyodide does, since it reports neither progress nor a failed download.
 * @returns {Promise<Map<string, Blob>>}
 */
async function download() {
  /** @type {Record<string, number>} */
  const sizes = await (await fromNetwork(`${HOME}sizes.json`)).json();
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let loaded = 0;
  const files = Object.keys(sizes).map(async (name) => {
    const response = await fromNetwork(HOME + name);
    if (!response.ok || !response.body) throw new Error(`${name}: ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      chunks.push(part.value);
      loaded += part.value.length;
      postMessage({ progress: Math.min(1, loaded / total) });
    }
    const type = name.endsWith(".wasm") ? "application/wasm" : "";
    return /** @type {[string, Blob]} */ ([HOME + name, new Blob(chunks, { type })]);
  });
  return new Map(await Promise.all(files));
}

/** @returns {Promise<((request: string) => string) | undefined>} */
async function start() {
  let failure = "network";
  try {
    const [files, { loadPyodide }, { default: createPyodideModule }] = await Promise.all([
      download(),
      import(`${HOME}pyodide.js`),
      import(`${HOME}pyodide.asm.js`),
    ]);
    const bytes = async (/** @type {string} */ name) => new Response(files.get(HOME + name)).arrayBuffer();
    failure = "old";
    if (!WebAssembly.validate(await bytes("pyodide.asm.wasm"))) throw new Error("WebAssembly is too old");
    failure = "crash";
    self.fetch = async (address) => new Response(files.get(String(address)));
    const pyodide = await loadPyodide({ indexURL: HOME, createPyodideModule });
    pyodide.unpackArchive(await bytes("karteln.zip"), "zip");
    files.clear();
    const handle = pyodide.pyimport("karteln._coach.handler").handle_json;
    // For the benchmarks and tests, which run Python in this very worker.
    Object.assign(self, { pyodide });
    postMessage({ ready: true });
    return handle;
  } catch (error) {
    // An old browser cannot even read Pyodide's script.
    fail(error instanceof SyntaxError ? "old" : failure, error);
  }
}

/**
 * @param {string} failed
 * @param {unknown} error
 */
function fail(failed, error) {
  console.warn(error);
  postMessage({ failed });
}

const started = start();

addEventListener("message", async ({ data }) => {
  const handle = await started;
  try {
    if (handle) postMessage(JSON.parse(handle(JSON.stringify(data))));
  } catch (error) {
    fail("crash", error);
  }
});
