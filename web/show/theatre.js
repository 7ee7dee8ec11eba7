// All that only a played beat needs. It is fetched after the board is up.

import { nothing, render } from "lit-html";
import { playCues } from "./effects.js";
import { finale } from "./finale.js";
import { staging } from "./staging.js";
import { banner, clearOf, tray } from "./tray.js";

/** @typedef {import("./show.js").Moment} Moment */
/** @typedef {import("./show.js").Beat} Beat */

// How long the last dice lie there, and how long an ending covers a screen that has work to do.
const [LINGER_MS, ENDING_MS] = [1500, 8000];
// How far the camera moves in on whoever acts. A phone's board is close already.
const CLOSER = 1.06;

/** @param {HTMLElement} element @param {() => import("./show.js").Board | undefined} board @param {() => boolean} display */
export function createTheatre(element, board, display) {
  const stop = new AbortController();
  const [dice, words] = [0, 1].map(() => element.ownerDocument.createElement("div"));
  for (const layer of [dice, words]) Object.assign(layer, { className: "pc-layer pc-props", ariaHidden: "true" });
  /** @type {{after: Moment, wide: ReturnType<typeof staging>, tall?: ReturnType<typeof staging>} | undefined} */
  let staged;
  /** The beat whose dice are out. @type {Beat | undefined} */
  let thrown;
  /** Where the last dice fell. */
  let corner = -1;
  let [sweeping, closing] = [0, 0];

  /** The board and the display may each be drawn afresh. @param {HTMLElement} layer @param {unknown} template */
  function put(layer, template) {
    if (!element.contains(layer)) element.querySelector(".pc-stage")?.append(layer);
    render(template, layer);
  }

  function sweep() {
    clearTimeout(sweeping);
    thrown = undefined;
    render(nothing, dice);
  }

  /** @param {Moment["finale"]} ending @param {boolean} played Else it keeps still, and covers no control. */
  function end(ending, played) {
    clearTimeout(closing);
    const curtain = /** @type {HTMLElement} */ (element.querySelector(".pc-curtain"));
    const whole = played || display();
    if (ending) sweep();
    render(ending && whole ? finale(ending, played) : nothing, curtain);
    put(words, ending && !whole ? finale(ending, false) : nothing);
    if (ending && !display()) closing = window.setTimeout(dismiss, ENDING_MS);
  }

  function dismiss() {
    if (!display() && element.querySelector(".pc-finale")) end(null, false);
  }

  // On the click, so that it cannot fall on something that the ending had covered.
  element.addEventListener("click", dismiss, { capture: true, signal: stop.signal });

  return {
    /** @param {Moment} before @param {Moment} after @param {number} acting @param {number} landed @returns {Moment["scene"]} */
    scene(before, after, acting, landed) {
      if (staged?.after !== after) {
        const steps = after.beats.map(({ token, cues }) => ({ token, cues: cues.map((at) => after.cues[at]) }));
        const [was, now] = [before.scene, after.scene];
        const tall = was.tall && now.tall && staging(was.tall, now.tall, steps);
        staged = { after, wide: staging(was.wide, now.wide, steps), tall };
      }
      const closer = board()?.strained() ? 1 : CLOSER;
      return { wide: staged.wide(acting, landed, closer), tall: staged.tall?.(acting, landed, 1) };
    },
    /** @param {Beat} beat @param {number} seconds */
    toss(beat, seconds) {
      sweep();
      thrown = beat;
      const stage = board();
      put(
        dice,
        tray(beat, seconds, (id) => stage?.token(id)),
      );
      const cast = beat.throws.map(({ token }) => token);
      if (stage) corner = clearOf(/** @type {HTMLElement} */ (dice.firstElementChild), stage.sights(), cast, corner);
    },
    /** @param {Beat} beat @param {import("./show.js").Cue[]} cues @param {number} seconds */
    land(beat, cues, seconds) {
      // Dice lie there for one beat more, to be read.
      if (!beat.throws.length && thrown && beat.kind !== "round") thrown = undefined;
      else if (!beat.throws.length) sweep();
      dice.firstElementChild?.setAttribute("data-landed", "");
      if (beat.kind === "round") put(words, banner(beat, seconds));
      const stage = board();
      if (stage) playCues(stage, cues, seconds);
    },
    /** @param {boolean} played */
    rest(played) {
      staged = undefined;
      clearTimeout(sweeping);
      if (played) return void (sweeping = window.setTimeout(sweep, LINGER_MS));
      sweep();
      render(nothing, words);
      board()?.over.replaceChildren();
    },
    end,
    dismiss,
    destroy() {
      stop.abort();
      clearTimeout(sweeping);
      clearTimeout(closing);
    },
  };
}
