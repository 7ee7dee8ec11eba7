// The window that runs a chase, as the other screens know it: it sends each seat its view, and takes their commands.

import { iconsAskedFor } from "./icons.js";
import { GM, TABLE } from "./protocol.js";
import { FORGOTTEN_MS } from "./seals.js";

/** @typedef {import("./view.js").View} View */
/** @typedef {import("./view.js").Reply} Reply */
/** @typedef {import("./protocol.js").Order} Order */
/** @typedef {{watch: boolean, heard: number, lastId: number, replied?: import("./protocol.js").Replied}} Screen */

/**
 * @typedef {object} Engine
 * @property {(work: () => Promise<Reply>) => Promise<Reply>} inTurn
 * @property {(seats: string[]) => Promise<Reply>} views
 * @property {(order: {seat: string, watch: boolean, text: string, arrived: number}) => Promise<Reply>} relay
 */

/**
 * @typedef {object} LeaderEvents
 * @property {() => void} deposed A later term runs this chase.
 * @property {(present: string[]) => void} present The players who have a screen open, and the table if it has.
 * @property {(any: boolean) => void} strays Screens are waiting for another of the GM's windows, which has gone.
 * @property {() => import("./protocol.js").Tidings} tidings
 * @property {() => boolean} wantsTable
 * @property {(view: View) => void} table
 */

const BEAT_MS = 900;
const ROLL_CALL_MS = 15_000;
const STRAY_MS = 3000;
const MOST_SCREENS = 200;
const MOST_WAITING = 100;

/**
 * @param {import("./protocol.js").Line} line
 * @param {{chase: string, view: View, after: number}} start `after` is a term that this one must beat.
 * @param {Engine} engine
 * @param {LeaderEvents} on
 */
export function lead(line, { chase, view, after }, engine, on) {
  const term = Math.max(Date.now(), Math.floor(after / 1000) + 1) * 1000 + Math.floor(Math.random() * 1000);
  /** By seat, so that nobody can speak for another's screen. @type {Map<string, Map<string, Screen>>} */
  const seats = new Map();
  /** This revision's views. @type {Map<string, View>} */
  let views = new Map([[GM, view]]);
  /** The seats that are about to be sent theirs. @type {Set<string>} */
  const owed = new Set();
  /** @type {Map<string, number>} */
  const waiting = new Map();
  /** @type {string[]} */
  let present = [];
  let [revision, lastBeat, stopped] = [view.revision, 0, false];
  let [lastStray, strays] = [-Infinity, false];

  /** The views that someone is looking at. */
  function audience() {
    const since = performance.now() - FORGOTTEN_MS;
    const shown = [...seats].flatMap(([seat, screens]) =>
      [...screens.values()].filter(({ heard }) => heard > since).map(({ watch }) => (watch ? TABLE : seat)),
    );
    return [...new Set(shown)];
  }

  /** @param {import("./protocol.js").Tidings} [tidings] @param {string} [to] */
  function beat(tidings, to) {
    const now = audience().filter((seat) => seat !== GM);
    if (String(now) !== String(present)) on.present((present = now));
    if (strays !== performance.now() - lastStray < STRAY_MS) on.strays((strays = !strays));
    if (!to) lastBeat = performance.now();
    line.say({ type: "beat", term, chase, private: line.private, present, ...on.tidings(), ...tidings }, to);
  }

  /** It waits its turn, so a run of actions or of hellos costs one delivery. @param {string[]} to */
  function deliver(to) {
    const idle = !owed.size;
    for (const seat of to) owed.add(seat);
    if (idle && owed.size) engine.inTurn(sendViews).then(({ error }) => error && console.error(error));
  }

  async function sendViews() {
    const due = [...owed];
    owed.clear();
    const missing = due.filter((seat) => !views.has(seat));
    if (missing.length && !stopped) {
      const built = await engine.views(missing);
      if (built.error) return built;
      for (const seat of missing) views.set(seat, built.views[built.sitting[seat]]);
    }
    const watched = audience();
    for (const seat of stopped ? [] : due) {
      const message = /** @type {const} */ ({
        type: "view",
        term,
        for: seat,
        revision,
        view: /** @type {View} */ (views.get(seat)),
      });
      if (seat === TABLE) on.table(message.view);
      if (seat !== TABLE) line.whisper(message, seat);
      else if (watched.includes(TABLE)) line.say(message);
    }
    return {};
  }

  /** @param {{screen: string, watch: boolean}} message @param {string} seat @returns {Screen} */
  function greet({ screen: id, watch }, seat) {
    const screens = seats.get(seat) ?? new Map();
    const screen = screens.get(id) ?? { lastId: 0 };
    const news = screen.watch !== watch || !(screen.heard > performance.now() - FORGOTTEN_MS);
    screens.delete(id);
    seats.set(seat, screens.set(id, Object.assign(screen, { watch, heard: performance.now() })));
    if (screens.size > MOST_SCREENS) screens.delete(screens.keys().next().value);
    if (news || performance.now() - lastBeat > BEAT_MS) beat();
    return screen;
  }

  /** A command is carried out once: a repeat gets the same reply, and an older one none. @param {Order} order @param {string} seat */
  async function obey(order, seat) {
    const [screen, { id, watch }, arrived] = [greet(order, seat), order, performance.now() / 1000];
    const reply = () => screen.replied?.id === id && (watch ? line.say : line.whisper)(screen.replied, seat);
    if (id <= screen.lastId) return reply();
    if ((waiting.get(seat) ?? 0) >= MOST_WAITING) return;
    screen.lastId = id;
    waiting.set(seat, (waiting.get(seat) ?? 0) + 1);
    const result = await (iconsAskedFor(order.command) ??
      engine.inTurn(async () => (stopped ? {} : engine.relay({ seat, watch, text: order.command, arrived }))));
    waiting.set(seat, (waiting.get(seat) ?? 1) - 1);
    if (stopped) return;
    screen.replied = { type: "reply", term, screen: order.screen, id, revision, reply: result };
    reply();
  }

  const unlisten = line.listen((message, seat) => {
    if (message.type === "beat" && message.chase === chase) {
      if (message.term > term) on.deposed();
      else if (message.term < term) beat();
    } else if (message.type === "other version") {
      if (performance.now() - lastBeat > BEAT_MS) beat();
    } else if (message.type === "hello" && !message.term) {
      if (message.stray) lastStray = performance.now();
      beat({}, seat);
    } else if (message.type === "hello" && message.term === term) {
      greet(message, seat);
      if (message.revision !== revision) deliver([message.watch ? TABLE : seat]);
    } else if (message.type === "command" && message.term === term) {
      obey(message, seat);
    } else if (message.type === "bye") {
      // Its last id is kept, in case a command of its own comes round again.
      const screen = seats.get(seat)?.get(message.screen);
      if (screen) screen.heard = -Infinity;
      if (screen) beat();
    }
  });

  const deliverTable = () => deliver(on.wantsTable() ? [TABLE] : []);
  // Beats answer hellos, but the last screen may fall silent.
  const rollCall = setInterval(() => beat(), ROLL_CALL_MS);
  beat();
  deliverTable();

  return {
    deliverTable,
    /** Bring every screen here, whichever window it follows. */
    call() {
      lastStray = -Infinity;
      beat({ calling: true });
    },
    /** @param {View} now The GM's. @param {Record<string, string>} renamed */
    publish(now, renamed) {
      // A name that has a screen already is another person's.
      const followed = Object.entries(renamed).filter(([, name]) => !present.includes(name));
      if (followed.length) beat({ renamed: Object.fromEntries(followed) });
      [revision, views] = [now.revision, new Map([[GM, now]])];
      deliver(audience());
      deliverTable();
    },
    stop() {
      stopped = true;
      if (strays) on.strays(false);
      clearInterval(rollCall);
      unlisten();
      line.say({ type: "gone", term });
    },
  };
}

/** Whether another window runs this chase, and says so in time. @param {import("./protocol.js").Line} line @param {string} chase @param {Promise<unknown>} time */
export async function isLed(line, chase, time) {
  let unlisten = () => {};
  const heard = new Promise((resolve) => {
    unlisten = line.listen((message) => message.type === "beat" && message.chase === chase && resolve(true));
  });
  line.say({ type: "hello", screen: "new", term: 0, watch: false, revision: -1 }, GM);
  return Promise.race([heard, time.then(() => false)]).finally(unlisten);
}
