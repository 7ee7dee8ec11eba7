// The handle that a host gets, whether the app is in its page or in a frame.

import { landing } from "../../board/drops.js";
import { fanOut } from "../../board/fan.js";
import { checkOptions } from "./options.js";

/** @typedef {import("./embed.js").View} View */
/** @typedef {import("./embed.js").Reply} Reply */
/** @typedef {import("./embed.js").Handle} Handle */
/** @typedef {import("./embed.js").Events} Events */

/** @typedef {Pick<Handle, "ready" | "send" | "start" | "resume" | "consult" | "setTheme" | "destroy"> & {wantTable: () => void}} App */
/** @typedef {{[Name in "view" | "table" | "status"]: (value: Events[Name]) => void} & {wantsTable: () => boolean}} Feed */

const EVENTS = ["view", "moves", "cues", "outcome", "table", "status"];

/** @param {View | null} view */
const stands = (view) => new Map(fanOut(view?.scene.wide.tokens ?? []).map((stand) => [stand.token.id, stand]));

/** @param {View | null} before @param {View | null} after @returns {Events["moves"]} */
function movesBetween(before, after) {
  const [was, now] = [stands(before), stands(after)];
  return [...new Map([...was, ...now])].flatMap(([id, { token }]) => {
    const [from, to] = [was.get(id), now.get(id)].map((stand) => (stand ? { x: stand.x, y: stand.y } : null));
    return from?.x === to?.x && from?.y === to?.y ? [] : [{ token, from, to }];
  });
}

/** @param {View | null} view @returns {Events["outcome"]} */
const outcomeOf = (view) =>
  view?.outcome ? { outcome: view.outcome, headline: view.headline, summary: view.summary } : null;

/** @param {(feed: Feed) => App} mount @returns {Handle} */
export function createHandle(mount) {
  /** @type {Record<string, Set<(value: any) => void>>} */
  const listeners = Object.fromEntries(EVENTS.map((name) => [name, new Set()]));
  /** @type {{view: View | null, table: View | null, status: Events["status"]}} */
  const last = { view: null, table: null, status: { state: "loading", chase: null, running: false } };
  /** @type {Set<(reply: Reply) => void>} */
  const unanswered = new Set();
  const DESTROYED = { error: "This pychase app was destroyed." };
  let destroyed = false;
  /** The chase that the last view is of. @type {string | null} */
  let chase = null;

  /** A host's slip, or its changes to a view, must not reach the app. @param {(value: any) => void} listener @param {unknown} value */
  function tell(listener, value) {
    try {
      listener(structuredClone(value));
    } catch (error) {
      reportError(error);
    }
  }

  /** @param {keyof Events} name @param {unknown} value */
  function emit(name, value) {
    for (const listener of [...listeners[name]]) tell(listener, value);
  }

  /** Every promise settles, even if the app goes first. @param {() => Promise<Reply>} work @returns {Promise<Reply>} */
  const whileAlive = (work) =>
    new Promise((resolve, reject) => {
      if (destroyed) return resolve(DESTROYED);
      unanswered.add(resolve);
      work()
        .then(resolve, reject)
        .finally(() => unanswered.delete(resolve));
    });

  const app = mount({
    view(view) {
      const [was, same] = [last.view, chase === last.status.chase];
      // Every chase has the same ids, so another's tokens are new even where they stand alike.
      const moved = () => (same ? movesBetween(was, view) : [...movesBetween(was, null), ...movesBetween(null, view)]);
      const moves = listeners.moves.size ? moved() : [];
      const [ended, ends] = [outcomeOf(was), outcomeOf(view)];
      [last.view, chase] = [view, last.status.chase];
      if (!view) last.table = null;
      emit("view", view);
      if (moves.length) emit("moves", moves);
      if (same && was && view?.cues?.length && view.revision > was.revision) emit("cues", view.cues);
      if (ends?.outcome !== ended?.outcome || (ends && !same)) emit("outcome", ends);
    },
    table: (view) => view === last.table || emit("table", (last.table = view)),
    status(status) {
      if (JSON.stringify(status) !== JSON.stringify(last.status)) emit("status", (last.status = status));
    },
    wantsTable: () => listeners.table.size > 0,
  });

  /** @param {string} target @param {unknown} at */
  const put = (target, at) => app.send({ do: "edit", edit: "place", target, values: { at } });

  return {
    ready: whileAlive(() => app.ready),
    view: () => structuredClone(last.view),
    status: () => ({ ...last.status }),
    on(name, listener) {
      if (!Object.hasOwn(listeners, name))
        throw new TypeError(`pychase has no event "${name}". Use one of: ${EVENTS.join(", ")}.`);
      const first = !listeners[name].size;
      if (!destroyed) listeners[name].add(listener);
      if (name === "table" && first) {
        last.table = null;
        app.wantTable();
      } else if (name === "status") tell(listener, last.status);
      else if (name === "table" && last.table) tell(listener, last.table);
      else if (name === "view" && last.view) tell(listener, last.view);
      else if (name === "moves" && last.view) tell(listener, movesBetween(null, last.view));
      else if (name === "outcome" && last.view?.outcome) tell(listener, outcomeOf(last.view));
      return () => void listeners[name].delete(listener);
    },
    send: (command) => whileAlive(() => app.send(command)),
    drop: (id, at) =>
      whileAlive(async () => {
        const { tokens = [], items = [] } = last.view?.scene.wide ?? {};
        const token = tokens.find((each) => each.id === id);
        if (!token) return { error: `There is no token with the id "${id}".` };
        const landed = at && landing(items, token, at);
        if (!landed && typeof at !== "string") return { error: `${token.name} cannot go there.` };
        if (!landed) {
          // The rules know places that this board does not draw, and the ids of earlier releases.
          const reply = await put(id, at);
          return reply.error ? { error: `${token.name} cannot go there. ${reply.error}` } : reply;
        }
        const { home, move, place } = landed;
        if (home) return {};
        if (move) return app.send({ do: "answer", question: move.question, value: move.value });
        return put(id, place);
      }),
    resume: (id) => whileAlive(() => app.resume(id)),
    consult: (adapter, question) => whileAlive(() => app.consult(adapter, question)),
    start(chase) {
      checkOptions(chase);
      return whileAlive(() => app.start(chase));
    },
    setTheme(theme) {
      checkOptions({ theme });
      if (!destroyed) app.setTheme(theme);
    },
    destroy() {
      if (destroyed) return;
      destroyed = true;
      for (const own of Object.values(listeners)) own.clear();
      app.destroy();
      last.view = last.table = null;
      last.status = { ...last.status, chase: null, running: false };
      for (const resolve of unanswered) resolve(DESTROYED);
    },
  };
}
