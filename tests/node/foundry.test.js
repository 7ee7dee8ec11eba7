// The clock that moves tokens on a Foundry scene.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers";
import { hurry, runLegs } from "../../web/hosts/foundry/running.js";

/** Legs at 0, 2 and 4 seconds of 5, played twice as slowly. */
function running({ mock }) {
  mock.timers.enable({ apis: ["setTimeout", "Date"] });
  mock.method(performance, "now", () => Date.now());
  const [played, legs] = [[], [0, 2, 4].map((at) => ({ at, speed: 6 }))];
  runLegs({ legs, seconds: 5 }, 2, async ({ at }, speed) => played.push([at, speed])).then(() => played.push("done"));
  async function after(seconds) {
    mock.timers.tick(seconds * 1000);
    await new Promise(setImmediate);
    return played.splice(0);
  }
  return after;
}

test("each leg waits for its beat, and the board for the last", async (context) => {
  const after = running(context);
  assert.deepEqual(await after(0), [[0, 3]]);
  assert.deepEqual(await after(3.9), []);
  assert.deepEqual(await after(0.1), [[2, 3]]);
  assert.deepEqual(await after(4), [[4, 3]]);
  assert.deepEqual(await after(2), ["done"]);
});

test("the rest is skipped only if too much is left", async (context) => {
  const after = running(context);
  await after(0);
  hurry(11);
  assert.deepEqual(await after(4), [[2, 3]]);
  hurry(3);
  assert.deepEqual(await after(0), ["done"]);
});
