// Messages, their pieces and their seals.

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { test } from "node:test";
import { inPieces } from "../../web/table/pieces.js";
import { openLine, read, written } from "../../web/table/protocol.js";
import { FORGOTTEN_MS, sealed } from "../../web/table/seals.js";
import { network, settled, viewOf } from "./standins.js";

const BYE = { type: "bye", screen: "one" };
const SHOWN = { type: "view", term: 1, for: "Ana", revision: 1, view: viewOf("Ana", 1) };
const LONG = 'A "long" way 🐎 '.repeat(400);

test("only the GM is believed about a view, and anyone may leave", () => {
  assert.deepEqual(read(written(SHOWN), "gm").view, SHOWN.view);
  assert.equal(read(written(SHOWN), "Ana"), undefined);
  assert.equal(read(written(BYE), "Ana").screen, "one");
});

test("a malformed message is dropped, and another version is named", () => {
  const broken = [{ type: "bye" }, { type: "constructor" }, { ...SHOWN, term: 1.5 }, { ...SHOWN, view: {} }];
  for (const text of ["{", "null", JSON.stringify(BYE), ...broken.map(written)])
    assert.equal(read(text, "gm"), undefined);
  assert.deepEqual(read('{"pychase": 1}', "gm"), { type: "other version" });
});

test("a line carries a long message over a small transport, until it is closed", async () => {
  const net = network({ private: true, limit: 1000 });
  const [gm, ana, heard] = [net.line("gm"), net.line("Ana"), []];
  ana.listen((message, from) => heard.push([message.view.words, from]));
  gm.whisper({ ...SHOWN, view: { scene: {}, words: LONG } }, "Ana");
  await settled();
  ana.close();
  gm.whisper(SHOWN, "Ana");
  await settled();
  assert.deepEqual(heard, [[LONG, "gm"]]);
  assert.ok(net.sent.every(({ text, to }) => to === "Ana" && Buffer.byteLength(JSON.stringify(text)) <= 1000));
});

test("a transport that throws has only lost a message", async (t) => {
  const warn = t.mock.method(console, "warn", () => {});
  openLine({ private: true, listen: () => () => {}, send: () => assert.fail("offline") }, "Ana").say(BYE);
  await settled();
  assert.equal(warn.mock.callCount(), 1);
});

function cut(text, longest = 1e6) {
  const parts = [];
  const { send, whole } = inPieces(
    (part) => parts.push(part),
    1000,
    () => longest,
  );
  send(text);
  return { parts, join: (some, seat = "Ana") => some.flatMap((part) => whole(part, seat) ?? []) };
}

test("pieces join once, backwards and repeated", () => {
  const { parts, join } = cut(LONG);
  assert.deepEqual(join([parts.at(-1), ...parts.toReversed()]), [LONG]);
  assert.deepEqual(cut("short").parts, ["short"]);
});

test("one seat cannot finish another's message", () => {
  const { parts, join } = cut(LONG);
  assert.deepEqual([join(parts.slice(1)), join([parts[0]], "Ben"), join([parts[0]])], [[], [], [LONG]]);
});

test("pieces that add up to too much, or to no text, are dropped", () => {
  const { parts, join } = cut(LONG, 3000);
  assert.deepEqual(join([...parts, "#1 0 1 %%%", "#2 1 1 QQ==", "x".repeat(3001)]), []);
});

/** A screen that has announced its key. Keys take real time to make. */
async function sealedScreen(seat) {
  const heard = [];
  let sent;
  const seals = sealed(
    (text) => sent(text),
    seat,
    (text, from) => heard.push([text, from]),
  );
  const sending = (act) => new Promise((resolve) => ((sent = resolve), act()));
  let hello;
  do hello = await settled().then(() => sending(() => seals.say("hello")));
  while (hello.startsWith("~\n"));
  return { seals, heard, hello, sending };
}

test("a whisper opens for its own seat alone, unchanged and from its true sender", async () => {
  const [gm, ana, ben] = await Promise.all(["gm", "Ana", "Ben"].map(sealedScreen));
  await gm.seals.hear(ana.hello, "Ana");
  assert.deepEqual(gm.heard, [["hello", "Ana"]]);
  const box = await gm.sending(() => gm.seals.whisper("the secret", "Ana"));
  assert.ok(!atob(box.split("\n")[1]).includes("secret"));
  await ben.seals.hear(box, "gm");
  await ana.seals.hear(box, "Ben");
  await ana.seals.hear(box.replace("\n", "\nAAAA"), "gm");
  assert.deepEqual([ana.heard, ben.heard], [[], []]);
  await ana.seals.hear(box, "gm");
  assert.deepEqual(ana.heard, [["the secret", "gm"]]);
});

test("a screen that has long been silent is whispered nothing", async (t) => {
  const [gm, old, fresh] = await Promise.all(["gm", "Ana", "Ana"].map(sealedScreen));
  await gm.seals.hear(old.hello, "Ana");
  const later = performance.now() + FORGOTTEN_MS + 1;
  t.mock.method(performance, "now", () => later);
  await gm.seals.hear(fresh.hello, "Ana");
  const agreed = t.mock.method(crypto.subtle, "importKey");
  await fresh.seals.hear(await gm.sending(() => gm.seals.whisper("news", "Ana")), "gm");
  assert.deepEqual(fresh.heard, [["news", "gm"]]);
  // Once at each end, and never for the silent screen.
  assert.equal(agreed.mock.callCount(), 2);
});
