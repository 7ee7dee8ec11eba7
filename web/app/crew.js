// The workers that play a forecast's trials: one for each core, but for the one that plays the chase.

// Each holds a whole Python.
const MOST = 4;

/** @param {() => import("../runtime/python.js").Python} startPython */
export function createCrew(startPython) {
  const workers = Array.from({ length: Math.min(Math.max(navigator.hardwareConcurrency - 1, 1), MOST) }, startPython);
  let ready = false;
  Promise.any(workers.map((worker) => worker.ready)).then(
    () => (ready = true),
    () => {}, // `play` reports it
  );

  /**
   * What each order came to. Whichever worker is free takes the next.
   * @param {object[]} orders @param {() => boolean} wanted @returns {Promise<unknown[]>}
   */
  function play(orders, wanted) {
    const counts = Array(orders.length);
    let [taken, left] = [0, orders.length];
    return new Promise((resolve, reject) => {
      /** @param {import("../runtime/python.js").Python} worker */
      async function work(worker) {
        await worker.ready;
        while (wanted() && taken < orders.length) {
          const at = taken++;
          let reply = await worker.ask({ op: "trials", order: orders[at] });
          while (wanted() && !reply.counts && !reply.error) reply = await worker.ask({ op: "trials" });
          if (reply.error) throw new Error(reply.error);
          counts[at] = reply.counts;
          left--;
        }
        if (!left || !wanted()) resolve(counts);
      }
      for (const worker of workers) work(worker).catch(reject);
    });
  }

  return { play, isReady: () => ready, stop: () => workers.forEach((worker) => worker.stop()) };
}
