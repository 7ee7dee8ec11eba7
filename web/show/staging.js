// The board between two views: the old one, with as many cues played on it as have had their beat.

import { extent } from "../board/places.js";

/** @typedef {import("../table/view.js").Scene} Scene */
/** @typedef {import("../table/view.js").SceneItem} Item */
/** @typedef {import("../table/view.js").Cue} Cue */
/** @typedef {import("../table/view.js").Point} Point */
/** @typedef {import("../table/view.js").Frame} Frame */
/** @typedef {import("../table/view.js").Token & {via?: Point[]}} Token `via`: the places that it passed in this beat. */
/** @typedef {{token: string | null, cues: Cue[]}} Step A beat, with its cues. */

// What the camera leaves around whoever acts.
const ROOM = 110;
const CARRIED = ["label", "badge", "path", "art"];

/** @template {{id: string}} T @param {T[]} all */
const byId = (all) => new Map(all.map((one) => [one.id, one]));

/** @param {Cue} cue @returns {string[]} */
const placesOf = (cue) => (cue.kind === "moved" ? cue.path.slice(1) : "place" in cue && cue.place ? [cue.place] : []);

/** @param {Point} one @param {Point} other */
const apart = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

/**
 * @param {Scene} before @param {Scene} after @param {Step[]} steps
 * @returns {(acting: number, landed: number, closer: number) => Scene} The board during one beat, once so many have
 *   landed. The camera moves in by the factor `closer`.
 */
export function staging(before, after, steps) {
  const [was, now] = [byId(before.items), byId(after.items)];
  const [stood, stands] = [byId(before.tokens), byId(after.tokens)];
  const all = steps.flatMap(({ cues }) => cues);
  // A board that has been laid out afresh cannot be mixed with the old one, so it comes after the last beat.
  const relaid = all.flatMap(placesOf).some((id) => {
    const [old, fresh] = [was.get(id), now.get(id)];
    return old && fresh && apart(old, fresh) > 1;
  });
  /** @param {string} id */
  const place = (id) => was.get(id) ?? (relaid ? undefined : now.get(id));
  /** @param {string} id @param {Cue["kind"]} [only] */
  const lastStep = (id, only) =>
    steps.findLastIndex(({ cues }) => cues.some(({ token, kind }) => token === id && (only ?? kind) === kind));

  /** @param {Item} item */
  const ownerOf = ({ id }) => id.split(/[ :]/).find((word) => stands.has(word) || stood.has(word));

  const visits = steps.flatMap(({ cues }, step) =>
    cues.flatMap(placesOf).flatMap((id) => {
      const item = place(id);
      return item ? [{ id, step, ...extent(item) }] : [];
    }),
  );

  /** The beat in which an item takes its new look. @param {Item} item */
  function due(item) {
    const owner = ownerOf(item);
    if (relaid) return Infinity;
    if (owner) return [lastStep(owner, "moved"), lastStep(owner)].find((step) => step >= 0) ?? Infinity;
    const ground = extent(item);
    const reached = visits.find(
      (visit) =>
        visit.id === item.id ||
        (Math.abs(visit.x - ground.x) <= Math.max(visit.w, ground.w) / 2 &&
          Math.abs(visit.y - ground.y) <= Math.max(visit.h, ground.h) / 2),
    );
    if (reached || was.has(item.id)) return reached?.step ?? Infinity;
    // New ground comes with the nearest place, so that nobody runs on nothing.
    return visits.toSorted((one, other) => apart(one, ground) - apart(other, ground))[0]?.step ?? Infinity;
  }
  const dues = new Map([...new Map([...was, ...now])].map(([id, item]) => [id, due(item)]));

  /** A runner's own words and marks go along with it, if they end up elsewhere too. @param {Item} item @param {Token[]} tokens */
  function carried(item, tokens) {
    const [end, from] = [now.get(item.id), stood.get(ownerOf(item) ?? "")];
    const to = tokens.find(({ id }) => id === from?.id);
    if (!from || !to || !end || apart(item, end) < 1 || !CARRIED.includes(item.kind)) return item;
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const points = "points" in item && item.points?.map(([x, y]) => [x + dx, y + dy]);
    return /** @type {Item} */ ({ ...item, x: item.x + dx, y: item.y + dy, ...(points && { points }) });
  }

  /** @param {number} landed @param {Token[]} tokens */
  function items(landed, tokens) {
    /** @param {Item} item */
    const come = ({ id }) => (dues.get(id) ?? 0) < landed;
    const shown = after.items.flatMap((item) => {
      const old = was.get(item.id);
      return come(item) ? item : old ? carried(old, tokens) : [];
    });
    before.items.forEach((item, at) => now.has(item.id) || come(item) || shown.splice(at, 0, item));
    return shown;
  }

  /** Where a token stands at each place of its way, as it stands at the last. @param {Token} token @param {Token} end */
  function way(token, end) {
    const moves = all.flatMap((cue) => (cue.kind === "moved" && cue.token === token.id ? [cue] : []));
    const path = moves.flatMap(placesOf);
    const [start, finish] = [was.get(moves[0]?.path[0]), relaid ? undefined : now.get(path.at(-1) ?? "")];
    const [anchor, on] = finish && !end.faded ? [end, finish] : start ? [token, start] : [];
    return path.map((id, at) => {
      const item = place(id);
      if (at === path.length - 1 && !(item && (relaid || end.faded))) return { x: end.x, y: end.y };
      if (item && anchor && on) return { x: item.x + anchor.x - on.x, y: item.y + anchor.y - on.y };
      const share = (at + 1) / path.length;
      return { x: token.x + (end.x - token.x) * share, y: token.y + (end.y - token.y) * share };
    });
  }

  /** @param {string} id @param {number} acting @param {number} landed @returns {Token[]} */
  function token(id, acting, landed) {
    const [old, end] = [stood.get(id), stands.get(id)];
    const any = /** @type {Token} */ (old ?? end);
    const [ahead, last] = [way(any, end ?? any), lastStep(id)];
    /** @type {Token} */
    let shown = { ...any };
    let [seen, via] = [Boolean(old), /** @type {Point[]} */ ([])];
    steps.slice(0, landed).forEach(({ cues }, step) => {
      for (const cue of cues.filter((one) => one.token === id)) {
        if (cue.kind === "moved") {
          const passed = ahead.splice(0, cue.path.length - 1);
          Object.assign(shown, passed.at(-1));
          if (step === acting) via = [...via, ...passed];
        } else if (cue.kind === "came") {
          const { x, y } = (ahead.length && place(cue.place)) || (end ?? shown);
          [seen, shown] = [true, { ...shown, x, y, faded: false }];
        } else if (cue.kind === "gone") {
          [seen, shown.faded] = [cue.how !== "vanished", true];
        } else if (cue.kind === "turned" && !cue.place) {
          shown.card = cue.card;
        } else if (cue.kind === "condition") {
          const others = shown.tags.filter(({ text }) => !text.toLowerCase().includes(cue.name.toLowerCase()));
          shown.tags = cue.tag ? [...others, { text: cue.tag, tone: cue.tone }] : others;
        }
      }
    });
    if (end && last >= 0 && last < landed) shown = relaid ? { ...end, x: shown.x, y: shown.y } : end;
    // A screen reader is not kept waiting.
    const { description } = end ?? any;
    return seen
      ? [{ ...shown, description, moves: [], active: steps[acting].token === id, via: via.slice(0, -1) }]
      : [];
  }

  /** @param {number} acting @param {number} landed */
  const tokens = (acting, landed) =>
    [...new Map([...stands, ...stood]).keys()].flatMap((id) => token(id, acting, landed));

  /** @type {Pick<Scene, "focus" | "close_up">} */
  let camera = before;
  return (acting, landed, closer) => {
    const shown = tokens(acting, landed);
    // While its dice are in the air, the camera knows no more than the table does.
    const cues = landed > acting ? steps[acting].cues : [];
    const cast = new Set([steps[acting].token, ...cues.flatMap((cue) => (cue.kind === "attacked" ? cue.target : []))]);
    const sights = [
      ...cues.flatMap((cue) => (cue.kind === "turned" && cue.place && place(cue.place)) || []),
      ...shown.filter(({ id }) => cast.has(id)),
    ];
    const settled = !relaid && visits.length > 0 && visits.every(({ step }) => step < landed);
    const { focus, close_up, overlays } = settled ? after : before;
    if (sights.length || settled)
      camera = { focus: towards(focus, sights, closer), close_up: close_up && towards(close_up, sights, 1) };
    return {
      ...before,
      overlays,
      items: items(landed, shown),
      tokens: shown,
      focus: camera.focus,
      close_up: camera.close_up,
    };
  };
}

/** As far over as it takes to see them. The last matters most. @param {Frame} frame @param {Point[]} sights @param {number} closer */
function towards(frame, sights, closer) {
  if (!sights.length) return frame;
  /** @param {"x" | "y"} axis @param {number} low @param {number} high */
  function span(axis, low, high) {
    const [length, wanted] = [(high - low) / closer, sights.map((sight) => sight[axis])];
    const middle = wanted.reduce((sum, one) => sum + one) / wanted.length;
    // Boards have words along the top and the foot, so it leans only sideways.
    const lean = axis === "x" ? Math.min(1, Math.max(0, (middle - low) / (high - low))) : 0.5;
    let from = low + (high - low - length) * lean;
    for (const one of wanted) {
      const inside = one >= low && one <= high;
      const room = Math.min(ROOM, length / 2, inside ? Math.min(one - low, high - one) : Infinity);
      from = Math.min(one - room, Math.max(from, one + room - length));
    }
    return [from, from + length];
  }
  const [[left, right], [top, bottom]] = [span("x", frame.left, frame.right), span("y", frame.top, frame.bottom)];
  return { left, top, right, bottom };
}
