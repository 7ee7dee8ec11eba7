// A screen that runs no Python: it finds the GM, keeps up with the views, and sends commands until they are answered.

import { GM, newId, TABLE } from "./protocol.js";

/** @typedef {import("./view.js").View} View */
/** @typedef {import("./view.js").Reply} Reply */
/** @typedef {"looking" | "following" | "watching" | "away" | "other version"} Connection Watching: no private view can reach it. */

/**
 * @typedef {object} FollowerEvents
 * @property {(view: View, chase: string) => void} view
 * @property {(connection: Connection, present: string[]) => void} connection
 * @property {(tidings: import("./protocol.js").Tidings) => void} [tidings]
 */

const TICK_MS = 1000;
// Counted in our own ticks, so that a browser which slows this tab's timers does not lose the GM.
const PATIENCE_TICKS = 6;
// How long the chase that a screen was opened for has to speak up, before another will do.
const CHOOSY_TICKS = 2;
const LONGEST_COMMAND = 64_000;
const AWAY = "The GM is away, so that was not sent. Try again when the GM is back.";
const UNANSWERED = "The GM's window went away before it replied. Check the board before you try again.";

/**
 * @param {import("./protocol.js").Line} line
 * @param {{watch?: boolean, chase?: string, only?: boolean, sole?: boolean}} wanted
 *   The table's view; a chase to prefer; no other; the line reaches one GM's window at a time.
 * @param {FollowerEvents} on
 */
export function follow(line, wanted, on) {
  const screen = newId();
  /** @type {import("./protocol.js").Beat | undefined} */
  let leader;
  /** @type {Connection} */
  let connection = "looking";
  /** The first has been sent, once there is a leader. @type {{id: number, command: string, done: (reply: Reply) => void, replied?: import("./protocol.js").Replied}[]} */
  const pending = [];
  /** The GM's other windows, which ran chases of their own beside ours. @type {Set<string | undefined>} */
  const rivals = new Set();
  let [revision, silence, lastId, ended, age] = [-1, 0, 0, 0, 0];
  let [ours, stray] = [wanted.chase, false];

  const exposed = () => !(line.private && leader?.private);
  const watch = () => Boolean(wanted.watch) || line.seat === TABLE || exposed();
  const hello = () => line.say({ type: "hello", screen, term: leader?.term ?? 0, watch: watch(), revision, stray }, GM);

  /** One at a time, so that commands cannot overtake each other. */
  function sendFirst() {
    if (!leader || !pending[0] || pending[0].replied) return;
    const { id, command } = pending[0];
    (watch() ? line.say : line.whisper)(
      { type: "command", screen, term: leader.term, watch: watch(), id, command },
      GM,
    );
  }

  /** A caller hears back only once the view that its command made is shown. */
  function settle() {
    const replied = pending[0]?.replied;
    if (!replied || replied.revision > revision) return;
    pending.shift()?.done(replied.reply);
    sendFirst();
  }

  /** Another window cannot know what this one did, so nothing is sent to it again. */
  function abandon() {
    for (const [at, { done, replied }] of pending.splice(0).entries())
      done(replied?.reply ?? { error: leader && !at ? UNANSWERED : AWAY });
  }

  /** @param {Connection} now @param {string[]} present */
  function become(now, present = []) {
    connection = now;
    on.connection(now, present);
  }

  /** @param {Connection} now */
  function lose(now) {
    abandon();
    leader = undefined;
    if (connection !== now) become(now);
  }

  /** A screen stays with its chase, and then with the window that ran it. @param {import("./protocol.js").Beat} beat */
  function prefers({ term, chase, window, calling }) {
    if (term === ended || (wanted.only && chase !== wanted.chase)) return false;
    if (leader && (chase === leader.chase || (window && window === leader.window))) return term > leader.term;
    if (calling || wanted.sole || chase === ours) return true;
    if (leader && window) rivals.add(window);
    stray = !leader && rivals.has(window);
    return !leader && !stray && !(wanted.chase && age < CHOOSY_TICKS && connection === "looking");
  }

  /** @param {import("./protocol.js").Beat} beat */
  function hearBeat(beat) {
    const fresh = beat.term !== leader?.term;
    if (fresh && !prefers(beat)) return;
    if (fresh && leader) abandon();
    const news = fresh || connection === "looking" || String(beat.present) !== String(leader?.present);
    [leader, silence, ours, stray] = [beat, 0, beat.chase, false];
    rivals.delete(beat.window);
    on.tidings?.(beat);
    if (news) become(exposed() && !wanted.watch && line.seat !== TABLE ? "watching" : "following", beat.present);
    if (!fresh) return;
    revision = -1;
    hello();
    sendFirst();
  }

  const unlisten = line.listen((message, from) => {
    if (message.type === "beat") return hearBeat(message);
    if (message.type === "other version") {
      if (from !== GM || leader) return;
      silence = 0;
      return lose("other version");
    }
    if (!leader || !("term" in message) || message.term !== leader.term) return;
    if (message.type === "gone") {
      ended = message.term;
      lose("away");
    } else if (message.type === "view" && message.for === (watch() ? TABLE : line.seat)) {
      silence = 0;
      if (message.revision <= revision) return;
      revision = message.revision;
      on.view(message.view, leader.chase);
      settle();
    } else if (message.type === "reply" && message.screen === screen && message.id === pending[0]?.id) {
      pending[0].replied = message;
      settle();
    }
  });

  const ticks = setInterval(() => {
    age++;
    if (++silence > PATIENCE_TICKS) lose("away");
    hello();
    sendFirst();
  }, TICK_MS);
  hello();

  return {
    /** @param {import("./view.js").Command} command @returns {Promise<Reply>} */
    async send(command) {
      const text = JSON.stringify(command ?? null);
      // Python holds the limit. This spares a message that would be dropped unread, and never answered.
      if (text.length > LONGEST_COMMAND) return { error: "That command is over the limit of 64 kB." };
      if (!leader && connection !== "looking") return { error: AWAY };
      return new Promise((done) => {
        if (pending.push({ id: ++lastId, command: text, done }) === 1) sendFirst();
      });
    },
    /** The line was down, and the GM's page may have loaded again meanwhile. */
    askAgain() {
      if (leader) become("looking");
      line.say({ type: "hello", screen, term: 0, watch: watch(), revision }, GM);
      hello();
      sendFirst();
    },
    revision: () => revision,
    term: () => leader?.term ?? 0,
    stop() {
      clearInterval(ticks);
      unlisten();
      line.say({ type: "bye", screen }, GM);
      abandon();
      [leader, connection] = [undefined, "away"];
    },
  };
}
