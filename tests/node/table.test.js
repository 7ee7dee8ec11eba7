// The GM's authority, its leader and the followers together, over a stand-in network and Python.

import assert from "node:assert/strict";
import { test } from "node:test";
import { createAuthority } from "../../web/table/authority.js";
import { follow } from "../../web/table/follower.js";
import { memoryStorage, network, stopTime, wordPython } from "./standins.js";

/** A GM's window with a chase begun, and Ana following it. */
async function table(t, trap) {
  const [pass, net, storage] = [stopTime(t), network(), memoryStorage()];

  function watching() {
    const seen = { views: [] };
    const on = {
      view: (view, chase) => Object.assign(seen, { view, chase }).views.push(view.revision),
      connection: (connection, present) => Object.assign(seen, { connection, present }),
      unsaved: (unsaved) => (seen.unsaved = unsaved),
      strays: (strays) => (seen.strays = strays),
      poster() {},
      table() {},
      theme: () => "light",
      wantsTable: () => false,
    };
    return [seen, on];
  }

  function gmWindow() {
    const [[seen, on], python] = [watching(), wordPython(trap)];
    return Object.assign(seen, { python }, createAuthority(python, storage, net.line("gm"), on));
  }

  function screen(seat, wanted = {}) {
    const [seen, on] = watching();
    return Object.assign(seen, follow(net.line(seat), wanted, on));
  }

  const after = async (seconds, reply) => (await pass(seconds), reply);
  const gm = gmWindow();
  await gm.start("any");
  const ana = screen("Ana");
  await pass();
  return { pass, after, net, storage, gm, ana, gmWindow, screen, stored: () => storage.chases.get(gm.chase) };
}

const isA = (type, text) => JSON.parse(text).type === type;

test("each screen gets its own seat's view, and the GM sees who is here", async (t) => {
  const { pass, net, gm, ana, screen } = await table(t);
  const display = screen("Ben", { watch: true });
  await pass();
  assert.deepEqual([ana.view.seat, display.view.seat, gm.present], ["Ana", "table", ["Ana", "table"]]);
  const anas = net.sent.filter(({ text }) => JSON.parse(text).for === "Ana");
  assert.deepEqual([...new Set(anas.map(({ to }) => to))], ["Ana"]);
  ana.stop();
  await pass();
  assert.deepEqual(gm.present, ["table"]);
});

for (const type of ["command", "reply", "view"])
  test(`a command runs once though each ${type} is lost for a while, and is answered after its view`, async (t) => {
    const { pass, net, ana, stored } = await table(t);
    net.copies = (text) => Number(!isA(type, text));
    let shown;
    ana.send({ word: "run" }).then(() => (shown = ana.view.words));
    await pass(3);
    assert.equal(shown, undefined);
    net.copies = () => 1;
    await pass(1);
    assert.deepEqual([shown, stored().actions], [["run"], ["run"]]);
  });

test("repeated and late messages change nothing", async (t) => {
  const { pass, net, ana, stored } = await table(t);
  net.copies = () => 3;
  await Promise.all(["a", "b", "c"].map((word) => ana.send({ word })));
  for (const { text, from, to } of [...net.sent]) net.transport(from).send(text, to);
  await pass(2);
  assert.deepEqual(stored().actions, ["a", "b", "c"]);
  assert.deepEqual(ana.views, [0, 1, 2, 3]);
});

test("a silent GM is away, and what was unanswered is not sent again", async (t) => {
  const { pass, net, ana, stored } = await table(t);
  net.copies = () => 0;
  const [first, second] = [ana.send({ word: "a" }), ana.send({ word: "b" })];
  await pass(7);
  assert.equal(ana.connection, "away");
  assert.match((await first).error, /went away before it replied/);
  assert.match((await second).error, /was not sent/);
  net.copies = () => 1;
  await pass(2);
  assert.deepEqual([ana.connection, stored().actions], ["following", []]);
});

for (const written of [false, true])
  test(`play goes on past a save that never answers, and is ${written ? "written" : "lost"}`, async (t) => {
    const { pass, after, storage, gm, ana, stored } = await table(t);
    const { save } = storage;
    storage.save = (...args) => new Promise(() => written && save(...args));
    const first = gm.send({ word: "a" });
    await pass(3.5);
    assert.deepEqual([gm.view.words, gm.unsaved], [[], undefined]);
    await after(1, first);
    assert.match(gm.unsaved.message, /not answered for 4 seconds/);
    await after(0, ana.send({ word: "b" }));
    assert.deepEqual(ana.view.words, ["a", "b"]);

    storage.save = save;
    await gm.send({ word: "c" });
    await pass();
    assert.deepEqual([stored().actions, gm.unsaved, gm.connection], [["a", "b", "c"], undefined, "leading"]);
  });

test("slow saves lift their warning as they land, in any order", async (t) => {
  const { pass, after, storage, gm, stored } = await table(t);
  const [{ save }, delays] = [storage, [9, 1, 6]];
  storage.save = (...args) => new Promise((go) => setTimeout(go, 1000 * delays.shift())).then(() => save(...args));
  await after(5, gm.send({ word: "a" }));
  await gm.send({ word: "b" });
  await pass(6);
  assert.deepEqual([stored().actions, gm.unsaved], [["a", "b"], undefined]);
  await after(5, gm.send({ word: "c" }));
  assert.ok(gm.unsaved);
  await pass(2);
  assert.deepEqual([stored().actions, gm.unsaved], [["a", "b", "c"], undefined]);
});

test("a stalled save never overwrites another tab's", async (t) => {
  const { pass, after, storage, gm, stored } = await table(t);
  const { save } = storage;
  storage.save = () => new Promise(() => {});
  await after(5, gm.send({ word: "a" }));
  Object.assign(stored(), { stamp: "another's", actions: ["x"] });
  storage.save = save;
  await gm.send({ word: "b" });
  await pass();
  assert.deepEqual([stored().actions, Boolean(gm.unsaved)], [["x"], true]);
  assert.match((await after(1, gm.send({ word: "c" }))).error, /moved on in another tab/);
});

test("a second GM window follows, and takes over in a later term", async (t) => {
  const { pass, after, net, gm, ana, gmWindow, stored } = await table(t);
  const [second, term] = [gmWindow(), ana.term()];
  await after(1, second.resume(gm.chase));
  await second.send({ word: "a" });
  assert.deepEqual([second.connection, second.python.asked, gm.view.words], ["following", [], ["a"]]);
  assert.match((await second.ask({ op: "export" })).error, /Take over first/);

  assert.deepEqual(await after(1, second.takeOver()), {});
  assert.deepEqual([gm.connection, second.connection], ["following", "leading"]);
  assert.ok(ana.term() > term);
  net.line("Ana").say({ type: "command", screen: "late", term, watch: false, id: 1, command: '{"word": "x"}' }, "gm");
  await ana.send({ word: "b" });
  await pass();
  assert.deepEqual([stored().actions, gm.view.words], Array(2).fill(["a", "b"]));
});

test("screens go on to their window's next chase, and to another window's only when called", async (t) => {
  const { pass, gm, ana, gmWindow } = await table(t);
  const first = gm.chase;
  await gm.start("next");
  const other = gmWindow();
  await other.start("other");
  await pass(2);
  assert.notEqual(gm.chase, first);
  assert.equal(ana.chase, gm.chase);
  gm.stop();
  await pass(3);
  assert.deepEqual([ana.connection, other.strays], ["away", true]);
  other.callScreens();
  await pass();
  assert.deepEqual([ana.connection, ana.chase, other.strays], ["following", other.chase, false]);
});

test("nobody sees a change before it is stored, and the next command waits", async (t) => {
  const { pass, storage, gm, ana } = await table(t);
  const { save } = storage;
  storage.save = (...change) => new Promise((go) => setTimeout(go, 1000)).then(() => save(...change));
  for (const word of ["a", "b"]) gm.send({ word });
  await pass(0.5);
  assert.deepEqual([gm.view.words, ana.view.words, gm.python.asked.at(-1).command], [[], [], { word: "a" }]);
  await pass(2);
  assert.deepEqual([gm.view.words, ana.view.words], Array(2).fill(["a", "b"]));
});

test("play goes on when storage fails, and the next save has what was missed", async (t) => {
  const { storage, gm, stored } = await table(t);
  t.mock.method(storage, "save", () => Promise.reject(new Error("Full")), { times: 1 });
  await gm.send({ word: "a" });
  assert.deepEqual([gm.unsaved.message, gm.view.words, stored().actions], ["Full", ["a"], []]);
  await gm.send({ word: "b" });
  assert.deepEqual([gm.unsaved, stored().actions], [undefined, ["a", "b"]]);
});

test("a click is dropped if another tab wrote first", async (t) => {
  const { after, gm, stored } = await table(t);
  Object.assign(stored(), { stamp: "theirs", actions: ["theirs"] });
  assert.match((await after(1, gm.send({ word: "ours" }))).error, /moved on in another tab/);
  assert.deepEqual([gm.view.words, stored().actions], [["theirs"], ["theirs"]]);
});

test("a damaged save falls back on the one before, if there is one", async (t) => {
  const { after, storage, gm, stored } = await table(t);
  stored().head = "damaged";
  assert.equal((await after(1, gm.resume(gm.chase))).error, "It is damaged.");
  storage.earlier = async () => ({ head: "{}", actions: ["old"] });
  assert.match((await after(1, gm.resume(gm.chase))).warnings[0], /the one before/);
  assert.deepEqual(gm.view.words, ["old"]);
});

test("a fault's words reach the GM and no player, and later commands run until the window closes", async (t) => {
  t.mock.method(console, "error", () => {});
  const { gm, ana } = await table(t, (request) => {
    if (JSON.stringify(request).includes("boom")) throw new Error("the secret");
  });
  assert.equal((await gm.send({ word: "boom" })).error, "Something went wrong: the secret");
  assert.equal((await ana.send({ word: "boom" })).error, "Something went wrong in the GM's window.");
  assert.deepEqual(await ana.send({ word: "a" }), {});
  gm.stop();
  assert.equal((await gm.send({ word: "b" })).error, "This window has closed.");
});
