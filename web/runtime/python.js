// Requests to the Python worker, as promises.

import { createCalls } from "./calls.js";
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
  let watchdog = 0;
  /** @type {Worker | undefined} */
  let worker;
  const address = workerAddress(script, runtime);
  const calls = createCalls((message) => worker?.postMessage(message), {
    progress(/** @type {Progress} */ progress) {
      watch(progress.doing);
      onProgress(progress);
    },
  });

  /** @param {string} doing */
  function watch(doing) {
    clearTimeout(watchdog);
    const stalled = `Nothing happened for ${PATIENCE_SECONDS} seconds at “${doing}”.`;
    watchdog = window.setTimeout(calls.giveUp, PATIENCE_SECONDS * 1000, stalled);
  }

  /** @returns {Promise<void>} */
  async function start() {
    worker = new Worker(address, { type: "module" });
    worker.onerror = (event) => calls.giveUp(event.message || `${script.pathname} could not be loaded.`);
    worker.onmessage = ({ data }) => calls.hear(data);
    const packed = Object.keys(runtime.files).map((path) => [path, packedCopy(runtime.base + path)]);
    watch("Starting the worker");
    await calls.ask("start", { ...runtime, packed: Object.fromEntries(packed) });
    // From here on, a request's own answer says whether it failed.
    worker.onerror = null;
  }

  function stop() {
    clearTimeout(watchdog);
    worker?.terminate();
  }

  const ready = start();
  ready.then(() => clearTimeout(watchdog), stop).then(() => URL.revokeObjectURL(address));

  /** @param {object} request @returns {Promise<any>} */
  async function ask(request) {
    await ready;
    return JSON.parse(await calls.ask("handle", JSON.stringify(request)));
  }

  return { ready, ask, stop };
}
