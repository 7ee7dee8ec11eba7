// Pan and zoom. The camera follows the scene's focus until someone moves it by hand.

import { glide, halt } from "./motion.js";
import { GLIDE_SECONDS } from "./sprites.js";

/** @typedef {import("../table/view.js").Point} Point */
/** @typedef {import("../table/view.js").Frame} Frame */

const MARGIN = 14;
const LARGEST_FIT = 2.2;
const ZOOMS = { least: 0.03, most: 5 };

/** @param {import("./konva.js").Stage} stage @param {HTMLElement} element @param {() => void} onFollowing */
export function createCamera(stage, element, onFollowing) {
  let following = true;

  /** @param {boolean} now */
  function setFollowing(now) {
    if (now === following) return;
    following = now;
    onFollowing();
  }

  /** @param {Frame} frame @param {boolean} animated */
  function show({ left, top, right, bottom }, animated) {
    const [width, height] = [stage.width(), stage.height()];
    const fit = Math.min((width - 2 * MARGIN) / (right - left), (height - 2 * MARGIN) / (bottom - top), LARGEST_FIT);
    const scale = Math.max(ZOOMS.least, fit);
    const place = { x: (width - scale * (left + right)) / 2, y: (height - scale * (top + bottom)) / 2 };
    glide(stage, { ...place, scaleX: scale, scaleY: scale }, animated ? GLIDE_SECONDS : 0);
  }

  /** @param {number} dx @param {number} dy */
  function pan(dx, dy) {
    halt(stage);
    stage.move({ x: dx, y: dy });
    setFollowing(false);
  }

  /** @param {number} factor @param {Point} around In the canvas's own pixels. */
  function zoom(factor, around = { x: stage.width() / 2, y: stage.height() / 2 }) {
    const scale = Math.min(ZOOMS.most, Math.max(ZOOMS.least, stage.scaleX() * factor));
    const change = scale / stage.scaleX();
    pan((around.x - stage.x()) * (1 - change), (around.y - stage.y()) * (1 - change));
    stage.scale({ x: scale, y: scale });
  }

  return {
    show,
    pan,
    zoom,
    setFollowing,
    following: () => following,
    /** A pointer in the canvas's own pixels, however the page is scrolled or scaled. @param {MouseEvent} event */
    onCanvas({ clientX, clientY }) {
      const { left, top, width, height } = element.getBoundingClientRect();
      return { x: ((clientX - left) * stage.width()) / width, y: ((clientY - top) * stage.height()) / height };
    },
    /** @param {Point} point */
    toScene: ({ x, y }) => ({ x: (x - stage.x()) / stage.scaleX(), y: (y - stage.y()) / stage.scaleY() }),
  };
}
