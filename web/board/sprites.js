// Keeps a group of drawings in step with a list, by id: what stays glides, and what turns over flips.

import { Group } from "./konva.js";
import { noSmallerThan } from "./legible.js";
import { glide, halt } from "./motion.js";

export const GLIDE_SECONDS = 0.45;

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {number} x
 * @property {number} y
 * @property {number} [reach] Nothing of it lies further than this from x and y.
 * @property {string} look It is drawn again when this changes.
 * @property {string} [face] It flips when this changes, or when it arrives with one.
 * @property {() => import("./items.js").MaybeDrawing[]} draw
 */

export function createSprites() {
  const group = new Group();
  /** @type {Map<string, {node: Group, look?: string, face?: string, reach?: number, draw?: Entry["draw"]}>} */
  const drawn = new Map();
  let least = 0;

  /** @param {Group} node @param {Entry["draw"]} draw */
  const fill = (node, draw) => node.destroyChildren().add(...noSmallerThan(least, draw).flatMap((one) => one || []));

  /** @param {Entry[]} entries @param {boolean} animated */
  function update(entries, animated) {
    const wanted = new Set(entries.map(({ id }) => id));
    for (const [id, { node }] of drawn) {
      if (wanted.has(id)) continue;
      halt(node);
      node.destroy();
      drawn.delete(id);
    }
    entries.forEach(({ id, x, y, look, face, reach, draw }, index) => {
      const old = drawn.get(id) ?? { node: new Group({ x, y }) };
      const { node } = old;
      if (!node.parent) group.add(node);
      if (node.index !== index) node.zIndex(index);
      if (look !== old.look) fill(node, draw);
      if (animated && face !== old.face) node.scaleX(0.02);
      glide(node, { x, y, scaleX: 1 }, animated ? GLIDE_SECONDS : 0);
      drawn.set(id, { node, look, face, reach, draw });
    });
  }

  /** @param {number} size The smallest type, from now on. */
  function keepLegible(size) {
    if (size === least) return;
    least = size;
    for (const { node, draw } of drawn.values()) if (draw) fill(node, draw);
  }

  /** Konva would paint a whole city to show one street. @param {{x: number, y: number, w: number, h: number}} sight */
  function showNear({ x, y, w, h }) {
    for (const { node, reach = Infinity } of drawn.values())
      node.visible(Math.abs(node.x() - x) < w / 2 + reach && Math.abs(node.y() - y) < h / 2 + reach);
  }

  return { group, update, keepLegible, showNear, node: (/** @type {string} */ id) => drawn.get(id)?.node };
}
