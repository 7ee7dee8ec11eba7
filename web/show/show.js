// Plays each action's beats in order, and says what the screen must hold back meanwhile. It knows no rules.

import { stretch } from "./speed.js";

/** @typedef {import("../table/view.js").Beat} Beat */
/** @typedef {import("../table/view.js").Cue} Cue */
/** @typedef {Pick<import("../table/view.js").View, "scene" | "cues" | "beats" | "finale">} Moment A view, or a frame of the replay. */
/** @typedef {ReturnType<typeof import("../board/board.js").mountBoard>} Board */

/**
 * @typedef {object} BeatEvent The detail of the event "pychase-beat".
 * @property {"throw" | "land" | "present"} phase Dice tumble; a beat's result shows; the screen has caught up.
 * @property {Beat} [beat]
 * @property {Cue[]} cues Those that play now, or that were skipped.
 * @property {number} seconds
 * @property {Moment["finale"]} [finale] If the chase has just ended.
 */

// How much of a throw's beat its dice or cards are in the air, and how long at most.
const [TUMBLE, TUMBLE_SECONDS] = [0.48, 0.5];
// A screen that is further behind than this when another action comes skips what is left.
const MOST_BEHIND_SECONDS = 3;

/**
 * @template {Moment} M
 * @param {M} first
 * @param {object} host
 * @param {HTMLElement} host.element It comes to hold a `.pc-stage` and a `.pc-curtain`. Any click or key in it skips.
 * @param {import("./speed.js").Memory} host.memory
 * @param {() => Board | undefined} host.board
 * @param {() => void} host.draw
 * @param {() => boolean} [host.display] Its ending stays up.
 * @param {() => void} [host.rested] The last beat is over.
 */
export function createShow(first, { element, memory, board, draw, display = () => false, rested }) {
  const page = element.ownerDocument;
  const stop = new AbortController();
  /** The first is playing. `landed` counts its beats whose results are out. @type {{before: M, after: M, landed: number}[]} */
  let acts = [];
  let latest = first;
  /** @type {Moment["scene"] | undefined} */
  let staged;
  /** @type {Beat | undefined} */
  let told;
  let timer = 0;
  /** @type {ReturnType<typeof import("./theatre.js").createTheatre> | undefined} */
  let theatre;
  /** @type {Promise<unknown> | undefined} */
  let loading;

  /** Until it has come, every action is instant. */
  const load = () =>
    (loading ??= import("./theatre.js").then(
      ({ createTheatre }) => stop.signal.aborted || (theatre = createTheatre(element, board, display)),
      () => (loading = undefined),
    ));

  /** @param {BeatEvent} detail */
  const tell = (detail) =>
    element.querySelector(".pc-stage")?.dispatchEvent(new CustomEvent("pychase-beat", { bubbles: true, detail }));
  /** @param {Beat[]} beats @param {M} moment */
  const cuesOf = (beats, { cues }) => beats.flatMap((beat) => beat.cues.map((at) => cues[at]));
  const unplayed = () => acts.flatMap(({ after, landed }) => after.beats.slice(landed));
  /** @param {number} seconds @param {() => void} next */
  const wait = (seconds, next) => void (timer = window.setTimeout(next, seconds * 1000));

  function begin() {
    if (acts[0].landed === acts[0].after.beats.length) acts.shift();
    if (!acts.length || !theatre || !stretch(memory)) return catchUp(true);
    const [act, stage] = [acts[0], theatre];
    const [at, beat] = [act.landed, act.after.beats[act.landed]];
    const whole = beat.seconds * stretch(memory);
    const airborne = beat.throws.length ? Math.min(whole * TUMBLE, TUMBLE_SECONDS * stretch(memory)) : 0;
    function land() {
      const [cues, seconds] = [cuesOf([beat], act.after), whole - airborne];
      staged = stage.scene(act.before, act.after, at, ++act.landed);
      if (beat.caption) told = beat;
      draw();
      stage.land(beat, cues, seconds);
      tell({ phase: "land", beat, cues, seconds });
      wait(seconds, begin);
    }
    if (!airborne) return land();
    staged = stage.scene(act.before, act.after, at, at);
    draw();
    stage.toss(beat, airborne);
    tell({ phase: "throw", beat, cues: [], seconds: airborne });
    wait(airborne, land);
  }

  /** @param {boolean} [played] Nothing was cut short. */
  function catchUp(played) {
    clearTimeout(timer);
    const cues = acts.flatMap(({ after, landed }) => cuesOf(after.beats.slice(landed), after));
    told = unplayed().findLast(({ caption }) => caption) ?? told;
    [acts, staged] = [[], undefined];
    const ended = latest.beats.some(({ kind }) => kind === "ending") ? latest.finale : null;
    theatre?.rest(Boolean(played));
    draw();
    if (!played) board()?.settle();
    if (ended) end(Boolean(played));
    tell({ phase: "present", beat: latest.beats.at(-1), cues, seconds: 0, finale: ended });
    rested?.();
  }

  /** @param {boolean} played */
  async function end(played) {
    await load();
    theatre?.end(latest.finale, played);
  }

  function skip() {
    if (acts.length) catchUp();
  }

  /**
   * @param {M} now
   * @param {"next" | "same" | "other"} how Its beats lead on from the last; it looks the same; or it is a jump.
   */
  function present(now, how) {
    if (how === "same") {
      const last = acts.at(-1);
      if (last) last.after = { ...now, beats: last.after.beats, cues: last.after.cues };
      latest = last?.after ?? now;
      return draw();
    }
    if (how === "other" || unplayed().reduce((sum, { seconds }) => sum + seconds, 0) > MOST_BEHIND_SECONDS) {
      clearTimeout(timer);
      if (acts.length) theatre?.rest(false);
      [acts, staged] = [[], undefined];
    }
    const before = latest;
    latest = now;
    theatre?.end(null, false);
    if (how === "other") {
      told = undefined;
      theatre?.rest(false);
      if (display() && now.finale) end(false);
      draw();
      board()?.settle();
      tell({ phase: "present", cues: [], seconds: 0 });
    } else if (acts.push({ before, after: now, landed: 0 }) === 1) {
      if (theatre && stretch(memory) && !page.hidden) begin();
      else catchUp();
    } else {
      draw();
    }
    if (stretch(memory)) load();
  }

  const heard = { capture: true, signal: stop.signal };
  element.addEventListener("pointerdown", skip, heard);
  page.addEventListener("visibilitychange", skip, heard);
  if (stretch(memory)) load();
  if (display() && first.finale) end(false);

  return {
    present,
    /** For a key. A pointer is heard here. */
    skip() {
      theatre?.dismiss();
      skip();
    },
    /** While beats play, the moment that they started from. @returns {M | undefined} */
    held: () => acts[0]?.before,
    /** The board as it stands in this beat. */
    scene: () => staged ?? latest.scene,
    /** The latest beat that had a caption. */
    caption: () => told,
    /** The round that a beat has announced since `held`. */
    clock: () => acts[0]?.after.beats.slice(0, acts[0].landed).findLast(({ kind }) => kind === "round")?.caption,
    /** @template {{key: string}} Line @param {Line[]} lines @returns {Line[]} Those whose beat has come. */
    told(lines) {
      const untold = new Set(unplayed().flatMap((beat) => beat.lines));
      return lines.filter(({ key }) => !untold.has(key));
    },
    destroy() {
      clearTimeout(timer);
      stop.abort();
      theatre?.destroy();
    },
  };
}
