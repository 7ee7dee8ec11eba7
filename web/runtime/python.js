// Requests to the Python worker, as promises.

import { createCalls } from "./calls.js";
import { packedCopy } from "./packed.js";

/** @typedef {{base: string, files: Record<string, number>}} Runtime Where Python's files are, and their sizes. */
/** @typedef {{doing: string, share: number}} Progress */
/** @typedef {ReturnType<typeof startPython>} Python */

const PATIENCE_SECONDS = 60;
// The GM's clicks and their beats come before the work for the next visit.
const SNAPSHOT_AFTER_MS = { start: 2000, action: 15_000 };

let making = false;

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

/** With the address of each file that the page itself carries. @param {Runtime} runtime */
function withPacked(runtime) {
  const packed = Object.keys(runtime.files).map((path) => [path, packedCopy(runtime.base + path)]);
  return { ...runtime, packed: Object.fromEntries(packed) };
}

/**
 * One at a time. If it fails, the next start is only as slow as this one.
 * @param {URL} script @param {Runtime} runtime @param {AbortSignal} stopped
 */
async function makeSnapshot(script, runtime, stopped) {
  if (making) return;
  making = true;
  const worker = new Worker(workerAddress(script, runtime), { type: "module" });
  const calls = createCalls((message) => worker.postMessage(message), {});
  worker.onmessage = ({ data }) => calls.hear(data);
  worker.onerror = () => calls.giveUp("Its worker could not be loaded.");
  stopped.addEventListener("abort", () => calls.giveUp("It was stopped."));
  await calls
    .ask("snapshot", withPacked(runtime))
    .catch(({ message }) => stopped.aborted || console.info(`No snapshot: ${message}`));
  worker.terminate();
  making = false;
}

/**
 * @param {URL} script
 * @param {Runtime} runtime
 * @param {(progress: Progress) => void} onProgress
 */
export function startPython(script, runtime, onProgress) {
  let [watchdog, later] = [0, 0];
  /** While a snapshot is still to be made. @type {AbortController | undefined} */
  let owed;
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

  /** One that is being made is given up. @param {number} wait */
  function snapshotAfter(wait) {
    clearTimeout(later);
    owed?.abort();
    const { signal } = (owed = new AbortController());
    later = window.setTimeout(async () => {
      await makeSnapshot(script, runtime, signal);
      if (!signal.aborted) owed = undefined;
    }, wait);
  }

  /** @returns {Promise<void>} */
  async function start() {
    worker = new Worker(address, { type: "module" });
    worker.onerror = (event) => calls.giveUp(event.message || `${script.pathname} could not be loaded.`);
    worker.onmessage = ({ data }) => calls.hear(data);
    watch("Starting the worker");
    const warm = await calls.ask("start", withPacked(runtime));
    if (!warm) snapshotAfter(SNAPSHOT_AFTER_MS.start);
    // From here on, a request's own answer says whether it failed.
    worker.onerror = null;
  }

  function stop() {
    clearTimeout(watchdog);
    clearTimeout(later);
    owed?.abort();
    owed = undefined;
    worker?.terminate();
  }

  const ready = start();
  ready.then(() => clearTimeout(watchdog), stop).then(() => URL.revokeObjectURL(address));

  /** @param {object} request @returns {Promise<any>} */
  async function ask(request) {
    await ready;
    const reply = JSON.parse(await calls.ask("handle", JSON.stringify(request)));
    if (owed && reply.view?.beats?.length) snapshotAfter(SNAPSHOT_AFTER_MS.action);
    return reply;
  }

  return { ready, ask, stop };
}
