// The queue, and calls between two ends.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createCalls } from "../../web/runtime/calls.js";
import { createQueue } from "../../web/runtime/queue.js";
import { settled } from "./standins.js";

test("jobs take turns, and a failure reaches only its own caller", async () => {
  const [inTurn, done] = [createQueue(), []];
  inTurn(() => settled().then(() => done.push("slow")));
  const refused = assert.rejects(
    inTurn(() => assert.fail("broken")),
    /broken/,
  );
  assert.equal(await inTurn(() => done.push("quick")), 2);
  await refused;
  assert.deepEqual(done, ["slow", "quick"]);
});

test("each call gets its own answer or failure, in any order", async () => {
  const near = createCalls((message) => queueMicrotask(() => far.hear(message)), {});
  const far = createCalls(near.hear, {
    slow: (word) => settled().then(() => word),
    add: (one, other) => one + other,
    broken: () => assert.fail("broken"),
    never: () => new Promise(() => {}),
  });
  assert.deepEqual(await Promise.all([near.ask("slow", "late"), near.ask("add", 1, 2)]), ["late", 3]);
  await assert.rejects(near.ask("broken"), /broken/);
  await assert.rejects(near.ask("toString"), /no call named "toString"/);
  const unanswered = near.ask("never");
  near.giveUp("It was reloaded.");
  await assert.rejects(unanswered, /reloaded/);
});
