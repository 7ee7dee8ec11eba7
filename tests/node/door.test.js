// The GM's end of the lobby, with a stand-in for Python that seats each device as Ana.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createDoor } from "../../web/joining/door.js";
import { written } from "../../web/table/protocol.js";
import { stopTime } from "./standins.js";

const HELLO = { type: "hello", screen: "s", term: 1, watch: false, revision: -1 };
const COMMAND = { type: "command", screen: "s", term: 1, watch: false, id: 1, command: "{}" };

test("a flood is cut to a few views and commands a second, and costs no other device its own", async (t) => {
  const [pass, places, heard] = [stopTime(t), {}, []];
  globalThis.reportError = assert.ifError;
  const door = createDoor({
    python: async ({ asked: { name } }) => ({
      admitted: name,
      places: Object.assign(places, { [name]: { seat: "Ana" } }),
    }),
    stored() {},
    changed() {},
    heard: ({ screen, type }) => heard.push(`${screen} ${type}`),
  });
  const count = (what) => heard.filter((one) => one === what).length;
  for (const name of ["loud", "quiet"]) door.hear(name, JSON.stringify({ lobby: { do: "knock", name } }));
  await pass(1);
  for (let sent = 0; sent < 45; sent++) for (const message of [HELLO, COMMAND]) door.hear("loud", written(message));
  door.hear("quiet", written(COMMAND));
  assert.deepEqual(["loud s hello", "loud s command", "quiet s command"].map(count), [4, 10, 1]);
  await pass(1);
  door.hear("loud", written(COMMAND));
  assert.equal(count("loud s command"), 11);
});
