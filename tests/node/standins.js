// Stand-ins for time, the network, Python and storage.

import { setImmediate } from "node:timers/promises";
import { openLine } from "../../web/table/protocol.js";

globalThis.window = globalThis;

/** Lets every promise that can settle do so. */
export const settled = () => setImmediate();

/** Stops time. The function that it returns lets some seconds pass. */
export function stopTime(t) {
  t.mock.timers.enable({ apis: ["setTimeout", "setInterval", "Date"], now: 1e6 });
  t.mock.method(performance, "now", () => Date.now());
  return async (seconds = 0) => {
    await settled();
    for (let tenth = 0; tenth < seconds * 10; tenth++) {
      t.mock.timers.tick(100);
      await settled();
    }
  };
}

/** `copies` says how many times a message arrives: 0 loses it. */
export function network(traits = { private: true }) {
  const ends = new Set();
  const net = {
    sent: [],
    copies: () => 1,
    transport(seat) {
      const end = { seat };
      return {
        ...traits,
        send(text, to) {
          net.sent.push({ text, from: seat, to });
          const readers = [...ends].filter((other) => other !== end && (!traits.private || !to || other.seat === to));
          for (let left = net.copies(text); left > 0; left--)
            for (const reader of readers) queueMicrotask(() => ends.has(reader) && reader.hear(text, seat));
        },
        listen(hear) {
          ends.add(Object.assign(end, { hear }));
          return () => ends.delete(end);
        },
      };
    },
    line: (seat) => openLine(net.transport(seat), seat),
  };
  return net;
}

export const viewOf = (seat, revision) => ({ seat, revision, scene: {} });

/** Its chase is a list of words, and a command adds its `word`. `trap` may answer a request first. */
export function wordPython(trap = () => undefined) {
  let words;
  const view = (seat = "gm") => ({ ...viewOf(seat, words.length), words: [...words] });
  const changed = (kept) => ({
    autosave: { head: "{}", kept, actions: words.slice(kept) },
    view: view(),
    reply: {},
    renamed: {},
  });
  const add = ({ word }) => ({ ...changed(words.push(word) - 1), open: true });
  const ops = {
    start: () => ((words = []), { ...changed(0), open: true }),
    resume: ({ head, actions }) =>
      head === "damaged" ? { error: "It is damaged." } : ((words = [...actions]), { view: view() }),
    command: ({ command }) => add(command),
    relay: ({ text }) => add(JSON.parse(text)),
    views: ({ seats }) => ({
      sitting: Object.fromEntries(seats.map((seat) => [seat, seat])),
      views: Object.fromEntries(seats.map((seat) => [seat, view(seat)])),
    }),
    install_wheel: () => ({ shelves: [] }),
  };
  const python = {
    asked: [],
    stopped: false,
    ready: Promise.resolve(),
    async ask(request) {
      python.asked.push(request);
      return (await trap(request)) ?? ops[request.op](request);
    },
    stop: () => (python.stopped = true),
  };
  return python;
}

export function memoryStorage() {
  const chases = new Map();
  return {
    chases,
    load: async (id) => chases.get(id),
    async save(id, seen, stamp, { head, kept, actions }, view) {
      if (chases.get(id)?.stamp !== seen) return false;
      chases.set(id, { head, stamp, view, actions: [...(chases.get(id)?.actions ?? []).slice(0, kept), ...actions] });
      return true;
    },
  };
}
