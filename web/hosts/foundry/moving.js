// Moves a real token. The map's walls and Regions have no say, since the chase has rules of its own.

import { sleep } from "../../runtime/time.js";

/** @typedef {import("../embed/embed.js").Point} Point */

const PATIENCE_MS = 4000;
// `pychase` tells our own moves from drags.
const OURS = { pychase: true, constrainOptions: { ignoreWalls: true, ignoreCost: true }, showRuler: false };

/** A movement that something has paused never ends. @param {Promise<unknown>} move */
export const patiently = (move) => Promise.race([move, sleep(PATIENCE_MS)]);

/** @param {TokenDocument.Implementation} token @param {Point[]} path @param {number} [speed] Squares a second. At Infinity it jumps. */
export async function moveToken(token, path, speed) {
  const end = path.at(-1);
  const there = () => !end || (token._source.x === end.x && token._source.y === end.y);
  // A walk would set off teleporters and traps.
  const walks = speed !== Infinity && !token.parent?.regions.size;
  const walking = speed ? { ...OURS, animation: { movementSpeed: speed } } : OURS;
  if (walks && (path.length > 1 || !there())) await patiently(token.move(path, walking));
  // Another module may still have stopped it.
  if (!there()) await patiently(token.move({ ...end, action: "displace" }, OURS));
}

/** A token may be deleted at any moment. @param {Scene.Implementation} scene @param {string} id @param {(token: TokenDocument.Implementation) => Promise<unknown>} work */
export async function withToken(scene, id, work) {
  const token = scene.tokens.get(id);
  try {
    if (token) await work(token);
  } catch (error) {
    if (scene.tokens.has(id)) throw error;
  }
}
