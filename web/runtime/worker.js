// The only code that knows Pyodide. It takes JSON text and gives JSON text back.

import { createCalls } from "./calls.js";
import { fetchFile } from "./packed.js";

/** @typedef {import("./python.js").Runtime & {packed: Record<string, string | undefined>}} Runtime */
/** @typedef {{name: string, address?: string, bytes: ArrayBuffer}[]} Files */

// Where Pyodide is told that its files are. No request for it leaves the worker.
const NOWHERE = "https://pychase.invalid/";
const PACKAGES = "/lib/packages.zip";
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
async function startPyodide(files) {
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
  return loadPyodide({ indexURL: NOWHERE, packageBaseUrl: NOWHERE, createPyodideModule, lockFileContents });
}

/** @param {Runtime} runtime @returns {Promise<(request: string) => string | Promise<string>>} */
async function start(runtime) {
  const files = await download(runtime);
  progress("Starting Python", 0.3);
  const pyodide = await startPyodide(files);
  progress("Installing the rules", 0.6);
  // Imports make many objects and little garbage, so the collector need never look at them.
  const collector = pyodide.pyimport("gc");
  collector.disable();
  const wheel = fileAt(files, ".whl");
  pyodide.FS.writeFile(`/tmp/${wheel.name}`, new Uint8Array(wheel.bytes));
  pyodide.FS.writeFile(PACKAGES, new Uint8Array(fileAt(files, "packages.zip").bytes));
  pyodide.pyimport("sys").path.append(PACKAGES);
  await pyodide.pyimport("micropip").install.callKwargs(`emfs:/tmp/${wheel.name}`, { deps: false });
  progress("Reading the rules", 0.8);
  const { handle } = pyodide.pyimport("pychase.bridge").Bridge();
  collector.freeze();
  collector.enable();
  return handle;
}

/** Python's tracebacks end with the cause. @param {unknown} error */
function briefly(error) {
  const lines = String(error instanceof Error ? error.message : error)
    .trim()
    .split("\n");
  return new Error(lines.at(-1));
}

/** @type {Awaited<ReturnType<typeof start>>} */
let handle;

const calls = createCalls((message) => postMessage(message), {
  async start(runtime) {
    handle = await start(runtime).catch((error) => Promise.reject(briefly(error)));
  },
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
