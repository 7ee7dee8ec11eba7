// The supervisor, over a stand-in Python that hangs and dies to order.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createPlugIns } from "../../web/app/plugins.js";
import { supervise } from "../../web/app/supervisor.js";
import { stopTime, wordPython } from "./standins.js";

const say = (word) => ({ op: "command", command: { word } });
const steps = ({ asked }) => asked.map(({ op, content }) => content ?? op);

/** The words "hang", "die" and "slip" do that, as a command or as a plug-in. */
function fragilePython() {
  let dead = false;
  return wordPython(({ command, content = command?.word }) => {
    if (content === "hang") return new Promise(() => {});
    dead ||= content === "die";
    if (dead || content === "slip") throw new Error(dead ? "Python died" : "KeyError");
  });
}

function supervised(t, names = [], start = fragilePython) {
  const [pass, pythons, told] = [stopTime(t), [], { reports: [] }];
  const store = { list: async () => names.map((name) => ({ name, content: name })), async put() {}, async remove() {} };
  const plugIns = createPlugIns(store, (text) => told.reports.push(text));
  const python = supervise(() => pythons[pythons.push(start()) - 1], plugIns, {
    waiting: ({ doing }, skip) => Object.assign(told, { doing, skip }),
    calm: () => (told.doing = undefined),
    trouble: (text) => told.reports.push(text),
  });
  const playing = () => Promise.all([python.ask({ op: "start" }), python.ask(say("a"))]);
  return { pass, pythons, told, plugIns, python, playing };
}

test("a hang is shown, then stopped, and what waited behind it runs in a new Python", async (t) => {
  const { pass, pythons, told, python, playing } = supervised(t);
  await playing();
  const refused = assert.rejects(python.ask(say("hang")), /did not answer for 30 seconds.* Nothing was changed/);
  const next = python.ask(say("b"));
  await pass(4);
  assert.equal(told.doing, undefined);
  await pass(25);
  assert.deepEqual([told.doing, pythons.length], ["Waiting for the rules", 1]);
  await pass(1);
  await refused;
  assert.deepEqual([(await next).view.words, pythons[0].stopped, told.doing], [["a", "b"], true, undefined]);
});

for (const [word, started] of Object.entries({ slip: 1, die: 2 }))
  test(`after a ${word} the chase is taken up again, with ${started} started in all`, async (t) => {
    const { pythons, told, python, playing } = supervised(t, ["one"]);
    await playing();
    await assert.rejects(python.ask(say(word)), /Nothing was changed/);
    assert.deepEqual(pythons.at(-1).asked.at(-1), { op: "resume", head: "{}", actions: ["a"] });
    assert.deepEqual([pythons.length, steps(pythons.at(-1))[0], told.reports.length], [started, "one", 1]);
    assert.deepEqual((await python.ask(say("b"))).view.words, ["a", "b"]);
  });

test("a Python that cannot start refuses every request with the cause", async (t) => {
  const { python } = supervised(t, [], () => ({ ...wordPython(), ready: Promise.reject(new Error("No wasm")) }));
  for (const asked of [python.ready, python.ask({ op: "start" }), python.settle()])
    await assert.rejects(asked, /No wasm/);
});

test("a broken plug-in is switched off, and the others go into a clean Python", async (t) => {
  const { pythons, told, python } = supervised(t, ["one", "slip", "two"]);
  await python.ready;
  assert.deepEqual(pythons.map(steps).map(String), ["one,slip", "one,two"]);
  assert.deepEqual(told.reports, ["The plug-in slip is switched off: KeyError"]);
});

test("a plug-in that hangs can be skipped, and is not blamed", async (t) => {
  const { pass, pythons, told, plugIns, python } = supervised(t, ["hang"]);
  await pass();
  assert.equal(told.doing, "Installing hang");
  told.skip();
  await python.ready;
  assert.deepEqual([pythons.map(steps), plugIns.all()[0].fault], [[["hang"], []], undefined]);
});

test("taking a plug-in away restarts Python, and keeps the chase", async (t) => {
  const { pythons, plugIns, python, playing } = supervised(t, ["one", "two"]);
  await playing();
  await plugIns.remove(plugIns.all()[0]);
  await python.settle();
  assert.deepEqual(steps(pythons[1]), ["two", "resume"]);
});

test("once stopped, it starts no other Python", async (t) => {
  const { pythons, python, playing } = supervised(t);
  await playing();
  python.stop();
  await assert.rejects(python.ask(say("b")), /has closed/);
  assert.deepEqual([pythons.length, pythons[0].stopped], [1, true]);
});
