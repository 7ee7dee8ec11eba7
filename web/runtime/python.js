// Requests to the Python worker, as promises.

import { createCalls } from "./calls.js";
import { packedCopy } from "./packed.js";

/**
 * @typedef {object} Runtime Python's files.
 * @property {string} base Their folder.
 * @property {Record<string, number>} files Their sizes.
 * @property {Record<string, string | undefined>} packed The address of each that the page itself carries.
 */
/** @typedef {{doing: string, share: number}} Progress */
/** @typedef {ReturnType<typeof startPython>} Python */

// Every build puts these beside its scripts.
const SCRIPT = new URL("worker.js", import.meta.url);
const FOLDER = new URL("python/", import.meta.url).href;

const PATIENCE_SECONDS = 60;
// The GM's clicks and their beats come before the work for the next visit.
const SNAPSHOT_AFTER_MS = { start: 2000, action: 15_000 };

let makingSnapshot = false;

/** @returns {string} An address that a worker may start from. */
function workerAddress() {
  const copy = packedCopy(SCRIPT);
  if (copy) return copy;
  // Every release changes the wheel, so its folder's name keeps an old worker from coming out of the cache.
  const wheel = Object.keys(RUNTIME_FILES).find((path) => path.endsWith(".whl")) ?? "";
  const address = new URL(`?v=${wheel.split("/")[0]}`, SCRIPT).href;
  if (SCRIPT.origin === location.origin) return address;
  // A worker's script must have the page's origin, but it may import one from elsewhere, given CORS.
  return URL.createObjectURL(new Blob([`import ${JSON.stringify(address)};`], { type: "text/javascript" }));
}

/** @returns {Runtime} */
function runtime() {
  const packed = Object.keys(RUNTIME_FILES).map((path) => [path, packedCopy(FOLDER + path)]);
  return { base: FOLDER, files: RUNTIME_FILES, packed: Object.fromEntries(packed) };
}

/** One at a time. If it fails, the next start is only as slow as this one. @param {AbortSignal} stopped */
async function makeSnapshot(stopped) {
  if (makingSnapshot) return;
  makingSnapshot = true;
  const worker = new Worker(workerAddress(), { type: "module" });
  const calls = createCalls((message) => worker.postMessage(message), {});
  worker.onmessage = ({ data }) => calls.hear(data);
  worker.onerror = () => calls.giveUp("Its worker could not be loaded.");
  stopped.addEventListener("abort", () => calls.giveUp("It was stopped."));
  await calls
    .ask("snapshot", runtime())
    .catch(({ message }) => stopped.aborted || console.info(`No snapshot: ${message}`));
  worker.terminate();
  makingSnapshot = false;
}

/** @param {(progress: Progress) => void} onProgress */
export function startPython(onProgress) {
  let [watchdog, later] = [0, 0];
  /** While a snapshot is still to be made. @type {AbortController | undefined} */
  let owed;
  /** @type {Worker | undefined} */
  let worker;
  const address = workerAddress();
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
      await makeSnapshot(signal);
      if (!signal.aborted) owed = undefined;
    }, wait);
  }

  /** @returns {Promise<void>} */
  async function start() {
    worker = new Worker(address, { type: "module" });
    worker.onerror = (event) => calls.giveUp(event.message || `${SCRIPT.pathname} could not be loaded.`);
    worker.onmessage = ({ data }) => calls.hear(data);
    watch("Starting the worker");
    const warm = await calls.ask("start", runtime());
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
