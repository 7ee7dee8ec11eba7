// What a host hears, and what its drops send, with a stand-in for the app.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createHandle } from "../../web/hosts/embed/handle.js";

const token = (name) => ({ id: "r1", name, x: 5, y: 5, w: 99, h: 99, size: 9, tags: [], moves: [], bare: true });

function hosted(reply = {}) {
  let feed;
  const [sent, heard] = [[], []];
  const send = async (command) => (sent.push(command), reply);
  const handle = createHandle((given) => ((feed = given), { ready: Promise.resolve({}), send }));
  function show(chase, revision, more = {}) {
    feed.status({ state: "ready", chase, running: true });
    feed.view({ revision, cues: [], outcome: null, scene: { wide: { items: [], tokens: [token(chase)] } }, ...more });
  }
  return { handle, show, sent, heard, listen: (name) => handle.on(name, (value) => heard.push(value)) };
}

test("another chase's tokens come, and the old ones go, though they stand alike", () => {
  const { show, heard, listen } = hosted();
  show("old", 1);
  listen("moves");
  show("old", 2);
  show("new", 1);
  const at = { x: 5, y: 5 };
  assert.deepEqual(heard.slice(1), [
    [
      { token: token("old"), from: at, to: null },
      { token: token("new"), from: null, to: at },
    ],
  ]);
});

test("cues are told once, and never those of the past", () => {
  const { show, heard, listen } = hosted();
  show("one", 4, { cues: ["before"] });
  listen("cues");
  show("one", 5, { cues: ["now"] });
  show("one", 5, { cues: ["now"] });
  show("one", 6);
  show("resumed", 9, { cues: ["long ago"] });
  assert.deepEqual(heard, [["now"]]);
});

test("the outcome is told once, taken back by an undo, and told to a late listener", () => {
  const { show, heard, listen } = hosted();
  const end = { outcome: "caught", headline: "Caught!", summary: ["At the gate."] };
  listen("outcome");
  for (const [at, more] of [{}, end, end, {}, end].entries()) show("one", at, more);
  assert.deepEqual(heard.splice(0), [end, null, end]);
  listen("outcome");
  assert.deepEqual(heard.splice(0), [end]);
  show("two", 1, end);
  assert.deepEqual(heard, [end, end]);
});

test("the rules judge an id that the board does not draw", async () => {
  const [known, unknown] = [hosted(), hosted({ error: "No such place." })];
  for (const { show } of [known, unknown]) show("Gull", 1);
  assert.deepEqual(await known.handle.drop("r1", "total 12"), {});
  assert.deepEqual(known.sent, [{ do: "edit", edit: "place", target: "r1", values: { at: "total 12" } }]);
  assert.deepEqual(await unknown.handle.drop("r1", "moon"), { error: "Gull cannot go there. No such place." });
});
