// The clock for an action's moves on the scene. It follows the table's beats: the GM's own would betray secrets.

import { sleep } from "../../runtime/time.js";

/** @typedef {{at: number, runner: string, path: import("../embed/embed.js").Point[], speed: number, drawings: Record<string, object>}} Leg */

/** @type {{ends: number, skip: () => void} | undefined} */
let playing;

/** Skip the rest, if more than this is left. */
export function hurry(seconds = 0) {
  if (playing && playing.ends - performance.now() > seconds * 1000) playing.skip();
}

/**
 * @param {{legs: Leg[], seconds: number}} run @param {number} share Of the usual length of a beat.
 * @param {(leg: Leg, speed: number) => Promise<unknown>} play
 */
export async function runLegs({ legs, seconds }, share, play) {
  const began = performance.now();
  /** @param {number} at */
  const due = (at) => began + at * share * 1000;
  const skipped = new Promise((resolve) => (playing = { ends: due(seconds), skip: () => resolve(false) }));
  /** False if the rest was skipped. @param {number} at */
  const reached = (at) => Promise.race([skipped, sleep(due(at) - performance.now()).then(() => true)]);
  try {
    for (const leg of legs) if (await reached(leg.at)) await play(leg, leg.speed / share);
    await reached(seconds);
  } finally {
    playing = undefined;
  }
}
