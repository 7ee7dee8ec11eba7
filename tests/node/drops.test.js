// Where a dropped token lands.

import assert from "node:assert/strict";
import { test } from "node:test";
import { landing } from "../../web/board/drops.js";

// Three squares. The move to the second lights all but its heading, and a small place lies inside it.
const square = (at) => ({ id: `square ${at}`, x: at * 200, y: 0, w: 126, h: 148, place: true });
const ITEMS = [
  ...[1, 2, 3].map(square),
  { id: "step 2", x: 400, y: 23, w: 126, h: 102 },
  { id: "pip", x: 440, y: 50, w: 30, h: 30, place: true },
];
const RUN = { place: "step 2", question: "q", value: "run" };
const drop = (at, force) => landing(ITEMS, { x: 200, y: 20, moves: [RUN] }, at, force);
const override = (place) => ({ place, move: undefined, home: false });

test("a legal move is taken by either id, and by any point of its place", () => {
  for (const at of ["step 2", "square 2", { x: 400, y: 23 }, { x: 400, y: -60 }])
    assert.deepEqual(drop(at), { place: "step 2", move: RUN, home: false });
});

test("another place is an override, as is a forced drop, and nowhere is a miss", () => {
  assert.deepEqual([drop("square 3"), drop({ x: 600, y: 0 })], Array(2).fill(override("square 3")));
  assert.deepEqual([drop("pip"), drop({ x: 400, y: 0 }, true)], [override("pip"), override("square 2")]);
  assert.deepEqual([drop("square 9"), drop({ x: 300, y: 0 })], [undefined, undefined]);
});

test("a token that is put back is at home", () => {
  assert.equal(drop({ x: 220, y: 0 }).home, true);
});

test("a near miss counts within its reach", () => {
  assert.deepEqual([drop({ x: 300, y: 23, reach: 100 }).move, drop({ x: 300, y: 23, reach: 99 })], [RUN, undefined]);
});
