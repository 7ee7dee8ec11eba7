// What each cue looks like on the board: runs, shots, bursts and words that float up.

import { steer } from "../board/motion.js";

/** @typedef {import("./show.js").Board} Board */
/** @typedef {import("./show.js").Cue} Cue */
/** @typedef {import("../table/view.js").Point} Point */

const LEAVING = { escaped: ["Got away!", "good"], caught: ["Caught!", "bad"], out: ["Out", "plain"] };
// More would be a blur.
const MOST_EFFECTS = 8;
const LONGEST_SECONDS = 0.95;

/** @param {number} share */
const eased = (share) => share * share * (3 - 2 * share);

/** The point at a share of a line's length. @param {Point[]} points @param {number} share */
function along(points, share) {
  const legs = points.slice(1).map((to, at) => Math.hypot(to.x - points[at].x, to.y - points[at].y));
  let [left, at] = [share * legs.reduce((sum, leg) => sum + leg), 0];
  while (at < legs.length - 1 && left > legs[at]) left -= legs[at++];
  const [from, to, part] = [points[at], points[at + 1], legs[at] ? left / legs[at] : 1];
  return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
}

/** The board shows where they end already. @param {Board} board @param {Cue[]} cues @param {number} beat In seconds. */
export function playCues(board, cues, beat) {
  // A beat that is long for the sake of its words is no slower.
  const seconds = Math.min(LONGEST_SECONDS, beat);
  const running = seconds * 0.85;
  /** How many words are over each token. @type {Map<string | null, number>} */
  const said = new Map();

  /** It is gone when its animation ends. @param {string} kind @param {Point} at @param {Record<string, string | number>} values */
  function add(kind, { x, y }, values, text = "", mood = "plain") {
    if (board.over.childElementCount > 4 * MOST_EFFECTS) return;
    const effect = board.over.appendChild(board.over.ownerDocument.createElement("b"));
    Object.assign(effect, { className: `pc-effect pc-${kind}`, textContent: text });
    effect.dataset.mood = mood;
    for (const [name, value] of Object.entries({ x: `${x}px`, y: `${y}px`, time: `${seconds}s`, ...values }))
      effect.style.setProperty(`--${name}`, String(value));
    effect.addEventListener("animationend", () => effect.remove());
  }

  /** @param {string | null} id @param {string} text @param {string} mood */
  function say(id, text, mood, delay = 0) {
    const [at, row] = [board.spot(id), said.get(id) ?? 0];
    said.set(id, row + 1);
    if (!at || row > 2) return;
    const size = Math.max(22, at.size * 0.32);
    const over = { x: at.x, y: at.y - at.size * 0.6 - size * (0.5 + row * 1.5) };
    add("word", over, { size: `${size}px`, delay: `${delay}s` }, text, mood);
  }

  /** @param {string} kind @param {string | null} id @param {string} mood */
  function flash(kind, id, mood, delay = 0) {
    const at = board.spot(id);
    if (at) add(kind, at, { size: `${Math.max(at.size, 44)}px`, delay: `${delay}s` }, "", mood);
  }

  /** @param {string | null} id @param {Point} push How far it is thrown. @param {number} after A share of the beat. */
  function jolt(id, push, after) {
    const node = board.node(id);
    if (!node || cues.some(({ kind, token }) => kind === "moved" && token === id)) return;
    steer(node, seconds, (share, from, to) => {
      const since = Math.max(0, (share - after) / (1 - after));
      const swing = Math.sin(since * Math.PI * 4) * (1 - since) ** 2;
      const { x, y } = along([from, to], eased(share));
      return { x: x + push.x * swing, y: y + push.y * swing };
    });
  }

  /** @param {string | null} id */
  function run(id) {
    const [node, end] = [board.node(id), board.spot(id)];
    if (!node || !end) return;
    const via = /** @type {import("./staging.js").Token | undefined} */ (board.token(id))?.via ?? [];
    const points = [node.position(), ...via, end];
    const strides = Math.min(4, via.length + 1);
    node.moveToTop();
    steer(node, running, (share) => {
      const { x, y } = along(points, eased(share));
      return { x, y: y - Math.abs(Math.sin(share * Math.PI * strides)) * end.size * 0.16 };
    });
    for (const share of [0.1, 0.3, 0.5, 0.7]) {
      const { x, y } = along(points, eased(share));
      add("dust", { x, y: y + end.size * 0.3 }, { size: `${end.size}px`, delay: `${share * running + 0.05}s` });
    }
  }

  /** @param {Extract<Cue, {kind: "attacked"}>} cue */
  function shoot({ token, target, hit }) {
    const [from, to] = [board.spot(token), board.spot(target)];
    const flight = from ? seconds * 0.45 : 0;
    if (from && to) {
      const reach = Math.hypot(to.x - from.x, to.y - from.y) || 1;
      const [x, y] = [(to.x - from.x) / reach, (to.y - from.y) / reach];
      const angle = Math.atan2(y, x) + (hit ? 0 : Math.atan2(to.size * 0.8, reach));
      add("shot", from, { angle: `${angle}rad`, reach: `${reach + (hit ? 0 : to.size * 1.5)}px`, time: `${flight}s` });
      flash("ring", token, "warn");
      jolt(token, { x: -x * 14, y: -y * 14 }, 0);
      if (hit) jolt(target, { x: x * 26, y: y * 26 }, 0.45);
    }
    if (hit) flash("burst", target, "bad", flight);
    say(target, hit ? "Hit!" : "Miss", hit ? "bad" : "plain", flight);
  }

  const moved = new Set(cues.flatMap(({ kind, token }) => (kind === "moved" ? [token] : [])));
  moved.forEach(run);
  for (const cue of cues.filter(({ kind }) => kind !== "moved").slice(0, MOST_EFFECTS)) {
    const arrival = moved.has(cue.token) ? running * 0.8 : 0;
    if (cue.kind === "attacked") {
      shoot(cue);
    } else if (cue.kind === "hazard") {
      flash("burst", cue.token, "warn", arrival);
      jolt(cue.token, { x: 14, y: 0 }, 0);
      say(cue.token, cue.name, "warn", arrival);
    } else if (cue.kind === "condition" && cue.tag) {
      say(cue.token, cue.tag, cue.tone, arrival);
    } else if (cue.kind === "came" || (cue.kind === "turned" && cue.card && !cue.place)) {
      flash("ring", cue.token, "info");
    } else if (cue.kind === "gone" && cue.how !== "vanished") {
      const [text, mood] = LEAVING[cue.how];
      flash(cue.how === "out" ? "ring" : "burst", cue.token, mood, arrival);
      say(cue.token, (cue.how === "out" && board.token(cue.token)?.tags[0]?.text) || text, mood, arrival);
    }
  }
}
