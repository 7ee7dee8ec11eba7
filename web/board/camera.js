// Pan and zoom. The camera follows the scene's focus until someone moves it by hand.

import { bound, glide, halt } from "./motion.js";
import { GLIDE_SECONDS } from "./sprites.js";

/** @typedef {import("../table/view.js").Point} Point */
/** @typedef {import("../table/view.js").Frame} Frame */

const MARGIN = 14;
// A larger screen may go closer, for it is read from further off.
const [LARGEST_FIT, USUAL_WIDTH] = [2.2, 1500];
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
    // The style sheet says, with scroll-padding, how much of the board something else covers.
    const style = getComputedStyle(element);
    const [above, below] = [style.scrollPaddingTop, style.scrollPaddingBottom].map((side) => parseFloat(side) || 0);
    const [width, height] = [stage.width(), stage.height() - above - below];
    const largest = LARGEST_FIT * Math.max(1, width / USUAL_WIDTH);
    const fit = Math.min((width - 2 * MARGIN) / (right - left), (height - 2 * MARGIN) / (bottom - top), largest);
    const scale = Math.max(ZOOMS.least, fit);
    const place = { x: (width - scale * (left + right)) / 2, y: above + (height - scale * (top + bottom)) / 2 };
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
    /** In the canvas's pixels, when the camera stops. @param {Point & {size: number}} thing */
    foreseen({ x, y, size }) {
      const end = { scaleX: stage.scaleX(), ...bound(stage) };
      return { x: end.x + x * end.scaleX, y: end.y + y * end.scaleX, size: size * end.scaleX };
    },
    /** @param {Point} point */
    toScene: ({ x, y }) => ({ x: (x - stage.x()) / stage.scaleX(), y: (y - stage.y()) / stage.scaleY() }),
  };
}
