// A drag on the scene is cancelled and sent as a command. The token moves when the GM draws the result.

import { boardOn } from "./board.js";
import { warn } from "./chores.js";
import { session } from "./session.js";
import { inPlay } from "./world.js";

/** @typedef {import("../embed/embed.js").Point} Point */

// Foundry snaps a drag to the grid, so it may land this many squares from a small place.
const SNAP = 0.75;

/** @param {string} runner @param {Point} point @param {number} reach Both in the board's units. */
async function drop(runner, point, reach) {
  const { handle, ready } = session();
  await ready;
  const view = handle.view();
  if (!view) return { error: "The GM is away. Try again when the GM is back." };
  const token = view.scene.wide.tokens.find(({ id }) => id === runner);
  if (token && !token.free && !token.moves.length)
    return { error: `${token.name} has no move to make now. ${view.headline}.` };
  return handle.drop(runner, { ...point, reach });
}

/**
 * For the hook `preUpdateToken`, which runs only in the browser that asks.
 * @param {TokenDocument.Implementation} token
 * @param {{x?: number | null, y?: number | null, width?: number | null}} changed
 * @param {object} options
 */
export function interceptDrag(token, changed, options) {
  const from = token._source;
  const [x, y] = [changed.x ?? from.x, changed.y ?? from.y];
  const resized = (changed.width ?? from.width) !== from.width;
  if ("pychase" in options || resized || (x === from.x && y === from.y)) return true;
  const board = boardOn(token.parent);
  const runner = board && Object.keys(board.tokens).find((id) => board.tokens[id] === token.id);
  if (!runner || !board.fit || !token.parent || board.chase !== inPlay()?.chase) return true;
  const [fit, { width, height }] = [board.fit, token.getSize()];
  const point = { x: (x + width / 2 - fit.x) / fit.scale, y: (y + height / 2 - fit.y) / fit.scale };
  drop(runner, point, (SNAP * token.parent.dimensions.size) / fit.scale).then(
    (/** @type {import("../embed/embed.js").Reply} */ reply) => {
      for (const line of reply.error ? [reply.error] : (reply.warnings ?? [])) warn(line);
    },
  );
  return false;
}
