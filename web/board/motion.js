// Tweens that a newer one replaces, and that stand still for people who ask for less motion.

import { Easings, Tween } from "./konva.js";

/** @typedef {import("konva/lib/Node").Node} Node */
/** @typedef {import("../table/view.js").Point} Point */

/** @type {WeakMap<Node, {tween: Tween, to: Record<string, number>}>} */
const running = new WeakMap();

export const motionWanted = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {Node} node */
export function halt(node) {
  running.get(node)?.tween.destroy();
  running.delete(node);
}

/** @param {Node} node */
export const moving = (node) => running.has(node);

/** Where it will stand when it stops. @param {Node} node @returns {Point} */
export const bound = (node) => ({ ...node.position(), ...running.get(node)?.to });

/** @param {Node} node @param {Record<string, number>} to @param {number} seconds */
export function glide(node, to, seconds) {
  if (seconds && JSON.stringify(running.get(node)?.to) === JSON.stringify(to)) return;
  halt(node);
  if (Object.entries(to).every(([name, value]) => node.getAttr(name) === value)) return;
  if (!seconds || !motionWanted()) {
    node.setAttrs(to);
    return;
  }
  const tween = new Tween({ node, ...to, duration: seconds, easing: Easings.EaseInOut, onFinish: () => halt(node) });
  running.set(node, { tween: tween.play(), to });
}

/**
 * Goes on to where it is bound, by a way of its own. A glide to the same place leaves it alone.
 * @param {Node} node @param {number} seconds
 * @param {(share: number, from: Point, to: Point) => Point} way Where it is, at each share of the time from 0 to 1.
 */
export function steer(node, seconds, way) {
  const [from, to] = [node.position(), running.get(node)?.to ?? { ...node.position(), scaleX: 1 }];
  halt(node);
  node.setAttrs({ ...to, ...from, share: 0 });
  const tween = new Tween({
    node,
    share: 1,
    duration: seconds,
    onUpdate: () => node.position(way(node.getAttr("share"), from, /** @type {Point} */ (to))),
    onFinish() {
      halt(node);
      node.setAttrs(to);
    },
  });
  running.set(node, { tween: tween.play(), to });
}
