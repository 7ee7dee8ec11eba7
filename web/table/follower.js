// A screen that runs no Python: it finds the GM, keeps up with the views, and sends commands until they are answered.

import { GM, newId, TABLE } from "./protocol.js";

/** @typedef {import("./view.js").View} View */
/** @typedef {import("./view.js").Reply} Reply */
/** @typedef {"looking" | "following" | "watching" | "away" | "other version"} Link Watching: no private view can reach it. */

const TICK_MS = 1000;
// Counted in our own ticks, so that a browser which slows this tab's timers does not lose the GM.
const PATIENCE_TICKS = 6;
const LONGEST_COMMAND = 64_000;
const AWAY = "The GM is away, so that was not sent. Try again when the GM is back.";
const UNANSWERED = "The GM's window went away before it replied. Check the board before you try again.";

/**
 * @param {import("./protocol.js").Line} line
 * @param {{watch?: boolean, chase?: string, only?: boolean}} wanted The table's view; a chase to prefer; no other.
 * @param {{view: (view: View, chase: string) => void, link: (link: Link, present: string[]) => void}} on
 */
export function follow(line, wanted, on) {
  const screen = newId();
  /** @type {import("./protocol.js").Beat | undefined} */
  let leader;
  /** @type {Link} */
  let link = "looking";
  /** The first has been sent, once there is a leader. @type {{id: number, command: string, done: (reply: Reply) => void, replied?: import("./protocol.js").Replied}[]} */
  const pending = [];
  let [revision, silence, lastId, ended] = [-1, 0, 0, 0];

  const exposed = () => !(line.private && leader?.private);
  const watch = () => Boolean(wanted.watch) || line.seat === TABLE || exposed();
  const hello = () => line.say({ type: "hello", screen, term: leader?.term ?? 0, watch: watch(), revision }, GM);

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

  /** @param {Link} now */
  function lose(now) {
    abandon();
    leader = undefined;
    if (link !== now) on.link((link = now), []);
  }

  /** @param {import("./protocol.js").Beat} beat */
  function prefers({ term, chase }) {
    if (term === ended || (wanted.only && chase !== wanted.chase)) return false;
    return !leader || (chase === leader.chase ? term > leader.term : chase === wanted.chase);
  }

  /** @param {import("./protocol.js").Beat} beat */
  function hearBeat(beat) {
    const fresh = beat.term !== leader?.term;
    if (fresh && !prefers(beat)) return;
    if (fresh && leader) abandon();
    const news = fresh || String(beat.present) !== String(leader?.present);
    [leader, silence] = [beat, 0];
    if (news)
      on.link((link = exposed() && !wanted.watch && line.seat !== TABLE ? "watching" : "following"), beat.present);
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
      if (!leader && link !== "looking") return { error: AWAY };
      return new Promise((done) => {
        if (pending.push({ id: ++lastId, command: text, done }) === 1) sendFirst();
      });
    },
    revision: () => revision,
    term: () => leader?.term ?? 0,
    stop() {
      clearInterval(ticks);
      unlisten();
      line.say({ type: "bye", screen }, GM);
      abandon();
      [leader, link] = [undefined, "away"];
    },
  };
}
