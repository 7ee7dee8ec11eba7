import assert from "node:assert/strict";
import test from "node:test";
import { staging } from "../../web/show/staging.js";

const focus = { left: 0, top: 0, right: 400, bottom: 200 };
const square = (at, label = "") => ({ kind: "zone", id: `square ${at}`, x: at * 100, y: 100, w: 80, h: 80, label });
const token = (id, at, more) => ({ id, x: at * 100, y: 120, tags: [], moves: [], description: `at ${at}`, ...more });
const name = (x, label) => ({ kind: "label", id: "name a", x, y: 10, label });
const moved = (id, ...path) => ({ kind: "moved", token: id, path: path.map((at) => `square ${at}`) });
const where = (scene) => Object.fromEntries(scene.tokens.map(({ id, x, y }) => [id, [x, y]]));
const labels = (scene) => scene.items.map(({ label }) => label).filter(Boolean);

const before = {
  focus,
  items: [...[0, 1, 2, 3, 9].map((at) => square(at)), name(0, "fresh")],
  tokens: [token("a", 0), token("b", 1)],
};
const after = {
  focus: { ...focus, left: 600, right: 1000 },
  items: [...[0, 1, 2].map((at) => square(at)), square(3, "Pit"), square(9, "Gate"), name(900, "tired")],
  tokens: [token("a", 9), token("c", 2)],
};
const steps = [
  { token: "a", cues: [moved("a", 0, 1, 2)] },
  { token: "b", cues: [{ kind: "gone", token: "b", how: "vanished" }] },
  { token: "c", cues: [{ kind: "came", token: "c", place: "square 2" }] },
  { token: "a", cues: [moved("a", 2, 3)] },
  { token: "a", cues: [moved("a", 3, 9)] },
];
const landed = (count) => staging(before, after, steps)(count - 1, count, 1);

test("tokens move, vanish and come only in their own beat", () => {
  assert.deepEqual(where(landed(1)), { a: [200, 120], b: [100, 120] });
  assert.deepEqual(landed(1).tokens[0].via, [{ x: 100, y: 120 }]);
  assert.deepEqual(where(landed(2)), { a: [200, 120] });
  assert.deepEqual(where(landed(3)), { a: [200, 120], c: [200, 120] });
  assert.deepEqual(where(landed(5)), where(after));
});

test("a place is revealed when it is reached, and a runner's label goes along with it", () => {
  assert.deepEqual([3, 4, 5].map(landed).map(labels), [["fresh"], ["Pit", "fresh"], ["Pit", "Gate", "tired"]]);
  assert.equal(landed(4).items.at(-1).x, 300);
});

test("the camera does not go ahead of the dice, and a screen reader does not wait for them", () => {
  const thrown = staging(before, after, steps)(4, 4, 1);
  assert.deepEqual(thrown.focus, focus);
  assert.equal(thrown.tokens[0].description, "at 9");
  assert.deepEqual(landed(5).focus, after.focus);
});
