// The only code that knows Pyodide. It takes JSON text and gives JSON text back.

/** @typedef {import("./python.js").Runtime} Runtime */

/** @param {string} doing @param {number} share */
const progress = (doing, share) => postMessage({ progress: { doing, share } });

/**
 * Fetch every file up front: Pyodide's own loader hangs, or names no cause, when one is missing.
 * @param {Runtime} runtime
 */
async function download({ base, files }) {
  const size = Object.values(files).reduce((sum, bytes) => sum + bytes, 0);
  let loaded = 0;
  const fetched = Object.keys(files).map(async (name) => {
    const response = await fetch(base + name).catch(() => null);
    if (!response?.ok || !response.body) {
      throw new Error(`${name} could not be fetched (${response ? `HTTP ${response.status}` : "no connection"}).`);
    }
    const counting = new TransformStream({
      transform(chunk, onward) {
        loaded += chunk.length;
        progress("Fetching Python", 0.3 * Math.min(1, loaded / size));
        onward.enqueue(chunk);
      },
    });
    return /** @type {const} */ ([name, await new Response(response.body.pipeThrough(counting)).arrayBuffer()]);
  });
  return new Map(await Promise.all(fetched));
}

/** @param {string} base @param {Map<string, ArrayBuffer>} files */
async function startPyodide(base, files) {
  const module = await WebAssembly.compile(files.get("pyodide.asm.wasm") ?? new ArrayBuffer(0)).catch((error) => {
    throw new Error(`WebAssembly was refused: pyodide.asm.wasm is damaged, or the page forbids it. ${error.message}`);
  });
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  globalThis.fetch = async (address) => {
    const file = files.get(String(address).slice(base.length));
    return new Response(file, { status: file ? 200 : 404 });
  };
  /** @type {typeof import("pyodide")} */
  const { loadPyodide } = await import(`${base}pyodide.mjs`);
  return loadPyodide({ indexURL: base, packageBaseUrl: base });
}

/** @param {Runtime} runtime @returns {Promise<(request: string) => string>} */
async function start(runtime) {
  const files = await download(runtime);
  progress("Starting Python", 0.3);
  const pyodide = await startPyodide(runtime.base, files);
  progress("Installing the rules", 0.6);
  const wheels = [...files].filter(([name]) => name.endsWith(".whl"));
  const installer = wheels.filter(([name]) => name.startsWith("micropip-"));
  await pyodide.loadPackage(
    installer.map(([name]) => runtime.base + name),
    { messageCallback() {} },
  );
  const paths = wheels
    .filter((wheel) => !installer.includes(wheel))
    .map(([name, bytes]) => {
      pyodide.FS.writeFile(`/tmp/${name}`, new Uint8Array(bytes));
      return `emfs:/tmp/${name}`;
    });
  await pyodide.pyimport("micropip").install.callKwargs(pyodide.toPy(paths), { deps: false });
  progress("Reading the rules", 0.8);
  return pyodide.pyimport("pychase.bridge").Bridge().handle;
}

/** Python's tracebacks end with the cause. @param {unknown} error */
const cause = (error) =>
  String(error instanceof Error ? error.message : error)
    .trim()
    .split("\n")
    .at(-1);

addEventListener(
  "message",
  async ({ data: runtime }) => {
    try {
      const handle = await start(runtime);
      addEventListener("message", ({ data }) => {
        try {
          postMessage({ id: data.id, reply: handle(data.request) });
        } catch (error) {
          console.error(error);
          postMessage({ id: data.id, failure: cause(error) });
        }
      });
      postMessage({ ready: true });
    } catch (error) {
      postMessage({ failure: cause(error) });
    }
  },
  { once: true },
);
