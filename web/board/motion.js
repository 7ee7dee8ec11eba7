// Tweens that a newer one replaces, and that stand still for people who ask for less motion.

import { Easings, Tween } from "./konva.js";

/** @typedef {import("konva/lib/Node").Node} Node */

/** @type {WeakMap<Node, Tween>} */
const running = new WeakMap();

const motionWanted = () => !matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @param {Node} node */
export function halt(node) {
  running.get(node)?.destroy();
  running.delete(node);
}

/** @param {Node} node @param {Record<string, number>} to @param {number} seconds */
export function glide(node, to, seconds) {
  halt(node);
  if (Object.entries(to).every(([name, value]) => node.getAttr(name) === value)) return;
  if (!seconds || !motionWanted()) {
    node.setAttrs(to);
    return;
  }
  const tween = new Tween({ node, ...to, duration: seconds, easing: Easings.EaseInOut, onFinish: () => halt(node) });
  running.set(node, tween.play());
}
