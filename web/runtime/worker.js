// The only code that knows Pyodide. It takes JSON text and gives JSON text back.

import { createCalls } from "./calls.js";
import { fetchFile } from "./packed.js";
import { keepSnapshot, keptSnapshot, PACKAGES, prepareForSnapshot, startingFrom } from "./snapshot.js";

/** @typedef {import("./python.js").Runtime} Runtime */
/** @typedef {{name: string, address?: string, bytes: ArrayBuffer}[]} Files */

// Where Pyodide is told that its files are. No request for it leaves the worker.
const NOWHERE = "https://pychase.invalid/";
// Each report of progress repaints the page, which competes with us.
const QUIET_MS = 200;

/** @param {string} doing @param {number} share */
const progress = (doing, share) => calls.tell("progress", { doing, share });

/**
 * Fetch every file up front: Pyodide's own loader hangs, or names no cause, when one is missing.
 * @param {Runtime} runtime @returns {Promise<Files>}
 */
async function download({ base, files, packed }) {
  const size = Object.values(files).reduce((sum, bytes) => sum + bytes, 0);
  let [loaded, told] = [0, 0];
  const fetched = Object.keys(files).map(async (path) => {
    const name = path.replace(/.*\//, "");
    const body = await fetchFile(packed[path] ?? base + path, name);
    const counting = new TransformStream({
      transform(chunk, onward) {
        loaded += chunk.length;
        if (performance.now() - told > QUIET_MS) {
          told = performance.now();
          progress("Fetching Python", 0.3 * Math.min(1, loaded / size));
        }
        onward.enqueue(chunk);
      },
    });
    const bytes = await new Response(body.pipeThrough(counting)).arrayBuffer();
    return { name, bytes, address: packed[path] ? undefined : base + path };
  });
  return Promise.all(fetched);
}

/** @param {Files} files @param {string} ending */
function fileAt(files, ending) {
  const found = files.find(({ name }) => name.endsWith(ending));
  if (!found) throw new Error(`${ending} is missing from this build.`);
  return found;
}

/** A packed script has no address, and WebKit reads no blob in the single file's worker. @param {Files[0]} script */
function load({ address, bytes }) {
  if (address) return import(address);
  const type = "text/javascript";
  return import(URL.createObjectURL(new Blob([bytes], { type }))).catch(
    () => import(`data:${type},${encodeURIComponent(new TextDecoder().decode(bytes))}`),
  );
}

/** Pyodide is handed every file, so a server's idea of their types does not matter. @param {Files} files */
async function pyodideLoader(files) {
  const [module, { loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    WebAssembly.compile(fileAt(files, ".wasm").bytes).catch((error) => {
      throw new Error(
        `WebAssembly was refused: pyodide.asm.wasm is damaged, or the page forbids it (its CSP needs 'wasm-unsafe-eval'). ${error.message}`,
      );
    }),
    /** @type {Promise<typeof import("pyodide")>} */ (load(fileAt(files, "pyodide.js"))),
    load(fileAt(files, "pyodide.asm.js")),
  ]);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  const fetchOutside = fetch;
  globalThis.fetch = async (address, options) => {
    if (!String(address).startsWith(NOWHERE)) return fetchOutside(address, options);
    const file = files.find(({ name }) => String(address) === NOWHERE + name);
    return new Response(file?.bytes, { status: file ? 200 : 404 });
  };
  const lockFileContents = new TextDecoder().decode(fileAt(files, "pyodide-lock.json").bytes);
  const usual = { indexURL: NOWHERE, packageBaseUrl: NOWHERE, createPyodideModule, lockFileContents };
  return {
    fresh: (options = {}) => loadPyodide({ ...usual, ...options }),
    /** @param {ArrayBuffer} memory */
    from: (memory) => loadPyodide({ ...usual, ...startingFrom(memory, createPyodideModule) }),
  };
}

/** Each file's folder is named by its content. @param {Runtime} runtime */
const buildOf = ({ files }) => Object.keys(files).join();

/** @param {Files} files @param {string} ending */
const bytesOf = (files, ending) => new Uint8Array(fileAt(files, ending).bytes);

/** @param {Runtime} runtime @returns {Promise<boolean>} Whether it came from a snapshot. */
async function start(runtime) {
  const kept = keptSnapshot(buildOf(runtime));
  const files = await download(runtime);
  progress("Starting Python", 0.3);
  const [loader, memory] = await Promise.all([pyodideLoader(files), kept]);
  const pyodide = await (memory ? loader.from(memory).catch(() => loader.fresh()) : loader.fresh());
  pyodide.FS.writeFile(PACKAGES, bytesOf(files, "packages.zip"));
  const warm = pyodide.runPython(`"pychase" in __import__("sys").modules`);
  if (warm) pyodide.pyimport("pychase.bridge.snapshot").resume();
  else await install(pyodide, files);
  handle = pyodide.pyimport("pychase.bridge").Bridge().handle;
  return warm;
}

/** @param {import("pyodide").PyodideAPI} pyodide @param {Files} files */
async function install(pyodide, files) {
  progress("Installing the rules", 0.6);
  // Imports make many objects and little garbage, so the collector need never look at them.
  const collector = pyodide.pyimport("gc");
  collector.disable();
  const wheel = `/tmp/${fileAt(files, ".whl").name}`;
  pyodide.FS.writeFile(wheel, bytesOf(files, ".whl"));
  pyodide.pyimport("sys").path.append(PACKAGES);
  await pyodide.pyimport("micropip").install.callKwargs(`emfs:${wheel}`, { deps: false });
  progress("Reading the rules", 0.8);
  pyodide.pyimport("pychase.bridge");
  collector.freeze();
  collector.enable();
}

/** In a worker that does nothing else. @param {Runtime} runtime */
async function snapshot(runtime) {
  const files = await download(runtime);
  const pyodide = await (await pyodideLoader(files)).fresh({ _makeSnapshot: true });
  prepareForSnapshot(pyodide, bytesOf(files, ".whl"), bytesOf(files, "packages.zip"));
  await keepSnapshot(buildOf(runtime), /** @type {any} */ (pyodide).makeMemorySnapshot());
}

/** Python's tracebacks end with the cause. @param {unknown} error */
function briefly(error) {
  const lines = String(error instanceof Error ? error.message : error)
    .trim()
    .split("\n");
  return new Error(lines.at(-1));
}

/** @type {(request: string) => string | Promise<string>} */
let handle;

const calls = createCalls((message) => postMessage(message), {
  start: (runtime) => start(runtime).catch((error) => Promise.reject(briefly(error))),
  snapshot,
  async handle(request) {
    try {
      return await handle(request);
    } catch (error) {
      console.error(error);
      throw briefly(error);
    }
  },
});
addEventListener("message", ({ data }) => calls.hear(data));
