// The GM's side of the table. It runs commands through Python one at a time, and stores each result before anyone sees
// it. If another window runs the chase already, it follows that one instead.

import { createQueue } from "../runtime/queue.js";
import { sleep } from "../runtime/time.js";
import { base64 } from "./bytes.js";
import { follow } from "./follower.js";
import { isLed, lead } from "./leader.js";
import { newId } from "./protocol.js";
import { createSaver } from "./saving.js";

/** @typedef {import("./view.js").View} View */
/** @typedef {import("./view.js").Reply} Reply */

/**
 * @typedef {object} AuthorityEvents
 * @property {(view: View, id: string, renamed?: Record<string, string>) => void} view
 * @property {(connection: import("./follower.js").Connection | "leading", present: string[]) => void} connection
 * @property {(failure: Error | undefined) => void} unsaved Why the latest view is in no storage, if it is not.
 * @property {(any: boolean) => void} strays
 * @property {() => string | undefined} poster
 * @property {() => string} theme
 * @property {() => boolean} wantsTable
 * @property {(view: View) => void} table
 */

// How long another window gets to speak up, or to finish a save.
const GRACE_MS = 300;
const RECOVERED = "This chase's latest save was damaged, so it goes on from the one before.";
const DROPPED = "This chase moved on in another tab, so that click was dropped. Here is the latest.";

/**
 * @param {import("../runtime/python.js").Python} python
 * @param {import("../hosts/embed/embed.js").ChaseStorage} storage
 * @param {import("./protocol.js").Line} line
 * @param {AuthorityEvents} on
 */
export function createAuthority(python, storage, line, on) {
  /** @type {{id: string, saver?: ReturnType<typeof createSaver>}} */
  let open = { id: "" };
  /** @type {ReturnType<typeof lead> | undefined} */
  let leader;
  /** @type {ReturnType<typeof follow> | undefined} */
  let follower;
  const queue = createQueue();
  let stopped = false;
  const windowId = newId();

  /** @param {() => Promise<Reply>} work @returns {Promise<Reply>} */
  const inTurn = (work) =>
    queue(async () => (stopped ? { error: "This window has closed." } : work())).catch((error) => ({
      error: `Something went wrong: ${error.message}`,
    }));

  function leave() {
    leader?.stop();
    follower?.stop();
    leader = follower = undefined;
  }

  /** @param {View} view @param {number} after */
  function startLeading(view, after = 0) {
    leave();
    if (stopped) return;
    /** @type {import("./leader.js").Engine} */
    const engine = {
      inTurn,
      views: (seats) => python.ask({ op: "views", seats }),
      // The words of a fault may hold a secret.
      relay: (order) =>
        obey({ op: "relay", ...order }).catch((error) => {
          console.error(error);
          return { error: "Something went wrong in the GM's window." };
        }),
    };
    leader = lead(line, { chase: open.id, view, after }, engine, {
      ...on,
      tidings: () => ({ window: windowId, poster: on.poster(), theme: on.theme() }),
      deposed: () => startFollowing(open.id),
      present: (present) => on.connection("leading", present),
    });
    on.connection("leading", []);
    on.view(view, open.id);
  }

  /** @param {string} id */
  function startFollowing(id) {
    leave();
    if (stopped) return;
    open = { id };
    on.unsaved(undefined);
    on.connection("looking", []);
    follower = follow(line, { chase: id, only: true }, on);
  }

  /** Run a stored chase here. @param {string} id @returns {Promise<Reply>} */
  async function takeUp(id) {
    const stored = await storage.load(id);
    if (!stored) return { error: "That chase is not in this browser's storage." };
    if (stored.view?.revision < (follower?.revision() ?? 0))
      return {
        error: "This browser's copy is behind the table. Export the chase in the other window, and open it here.",
      };
    const latest = await python.ask({ op: "resume", head: stored.head, actions: stored.actions });
    const earlier = latest.error && (await storage.earlier?.(id));
    const reply = earlier ? await python.ask({ op: "resume", ...earlier }) : latest;
    if (reply.error) return latest;
    keep(id, stored.stamp);
    startLeading(reply.view, follower?.term());
    return earlier ? { warnings: [RECOVERED] } : {};
  }

  /** @param {string} id @returns {Promise<Reply>} */
  async function resume(id) {
    leave();
    if (!(await isLed(line, id, Promise.allSettled([python.ready, sleep(GRACE_MS)])))) return takeUp(id);
    startFollowing(id);
    return {};
  }

  /** @param {string} id @param {string} [stamp] */
  function keep(id, stamp) {
    /** @type {typeof open} */
    const mine = { id, saver: createSaver(storage, id, stamp, (failure) => mine === open && on.unsaved(failure)) };
    open = mine;
    on.unsaved(undefined);
  }

  /** False if another tab wrote first. @param {Reply} change */
  const store = ({ autosave, view }) => open.saver?.save(autosave, view);

  /** Store a change, then show it. @param {object} request @returns {Promise<Reply>} */
  async function obey(request) {
    const change = await python.ask(request);
    if (!change.autosave) return change.reply ?? change;
    if (!leader) return { error: DROPPED };
    if (!(await store(change))) return { error: (await resume(open.id)).error ?? DROPPED };
    if (leader) on.view(change.view, open.id, change.renamed);
    leader?.publish(change.view, change.renamed);
    return change.reply;
  }

  /** @param {object} request A bridge op that opens a new chase. @returns {Promise<Reply>} */
  async function begin(request) {
    const change = await python.ask(request);
    if (change.error) return change;
    leave();
    keep(newId());
    await store(change);
    startLeading(change.view);
    return change.reply ? { ...change.reply, id: open.id } : {};
  }

  return {
    /** @param {string} example @param {string | null} [seed] */
    start: (example, seed) => inTurn(() => begin({ op: "start", example, seed })),
    /** @param {object} wishes */
    quick: (wishes) => inTurn(() => begin({ ...wishes, op: "quick" })),
    /** @param {File} file @param {string | null} [seed] */
    openFile: (file, seed) =>
      inTurn(async () => {
        const content = base64(new Uint8Array(await file.arrayBuffer()));
        return begin({ op: "open_file", name: file.name, content, seed });
      }),
    /** The stored board is shown at once, while Python starts. @param {string} id */
    resume: (id) =>
      inTurn(async () => {
        const stored = await storage.load(id);
        if (stored?.view?.scene) on.view(stored.view, id);
        return resume(id);
      }),
    takeOver: () =>
      inTurn(async () => {
        if (!follower) return {};
        const reply = await takeUp(open.id);
        if (reply.error) return reply;
        // The other window may have stored one more action before it heard.
        await sleep(GRACE_MS);
        return leader && (await storage.load(open.id))?.stamp !== open.saver?.stamp() ? takeUp(open.id) : {};
      }),
    /** @param {import("./view.js").Command} command */
    send: (command) =>
      inTurn(async () => {
        if (follower) return follower.send(command);
        return leader ? obey({ op: "command", command: command ?? null }) : { error: "No chase is open." };
      }),
    /** A bridge op that changes nothing, such as `export`. @param {object} request */
    ask: (request) =>
      inTurn(async () =>
        follower ? { error: "Another window runs this chase. Take over first." } : python.ask(request),
      ),
    callScreens: () => leader?.call(),
    deliverTable: () => leader?.deliverTable(),
    /** Stop running the chase, and tell the table. */
    leave,
    stop() {
      stopped = true;
      leave();
    },
  };
}
