// Requests to the Python worker, as promises.

import { packedCopy } from "./packed.js";

/** @typedef {{base: string, files: Record<string, number>}} Runtime Where Python's files are, and their sizes. */
/** @typedef {{doing: string, share: number}} Progress */
/** @typedef {ReturnType<typeof startPython>} Python */

const PATIENCE_SECONDS = 60;

/** @param {URL} script @param {Runtime} runtime @returns {string} An address that a worker may start from. */
function workerAddress(script, { files }) {
  const copy = packedCopy(script);
  if (copy) return copy;
  // Every release changes the wheel, so its folder's name keeps an old worker from coming out of the cache.
  const wheel = Object.keys(files).find((path) => path.endsWith(".whl")) ?? "";
  const address = new URL(`?v=${wheel.split("/")[0]}`, script).href;
  if (script.origin === location.origin) return address;
  // A worker's script must have the page's origin, but it may import one from elsewhere, given CORS.
  return URL.createObjectURL(new Blob([`import ${JSON.stringify(address)};`], { type: "text/javascript" }));
}

/**
 * @param {URL} script
 * @param {Runtime} runtime
 * @param {(progress: Progress) => void} onProgress
 */
export function startPython(script, runtime, onProgress) {
  /** @type {Map<number, {resolve: (reply: string) => void, reject: (error: Error) => void}>} */
  const pending = new Map();
  let sent = 0;
  let watchdog = 0;
  /** @type {Worker | undefined} */
  let worker;
  const address = workerAddress(script, runtime);

  /** @type {Promise<void>} */
  const ready = new Promise((resolve, reject) => {
    /** @param {string} doing */
    const watch = (doing) => {
      clearTimeout(watchdog);
      const stalled = new Error(`Nothing happened for ${PATIENCE_SECONDS} seconds at “${doing}”.`);
      watchdog = window.setTimeout(reject, PATIENCE_SECONDS * 1000, stalled);
    };
    worker = new Worker(address, { type: "module" });
    worker.onerror = (event) => reject(new Error(event.message || `${script.pathname} could not be loaded.`));
    worker.onmessage = ({ data }) => {
      if (data.progress) {
        watch(data.progress.doing);
        onProgress(data.progress);
        return;
      }
      const caller = pending.get(data.id) ?? { resolve: () => resolve(), reject };
      pending.delete(data.id);
      if (data.failure) caller.reject(new Error(data.failure));
      else caller.resolve(data.reply);
    };
    const packed = Object.keys(runtime.files).map((path) => [path, packedCopy(runtime.base + path)]);
    worker.postMessage({ ...runtime, packed: Object.fromEntries(packed) });
    watch("Starting the worker");
  });
  ready.then(() => clearTimeout(watchdog), stop).then(() => URL.revokeObjectURL(address));

  function stop() {
    clearTimeout(watchdog);
    worker?.terminate();
  }

  /** @param {object} request @returns {Promise<any>} */
  async function ask(request) {
    await ready;
    const id = ++sent;
    worker?.postMessage({ id, request: JSON.stringify(request) });
    return JSON.parse(await new Promise((resolve, reject) => pending.set(id, { resolve, reject })));
  }

  return { ready, ask, stop };
}
