// A drag on the scene is cancelled and sent as a command. The token moves when the GM draws the result.

import { boardOn } from "./board.js";
import { warn } from "./chores.js";
import { session } from "./session.js";
import { inPlay } from "./world.js";

/** @typedef {import("../embed/embed.js").Point} Point */
/** @typedef {TokenDocument.PreMovementOptions} Movement */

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

/** Where a movement would end. Its first update goes only as far as the first Region. @param {Movement} movement */
export const endOf = ({ passed, pending }) => [...passed.waypoints, ...pending.waypoints].at(-1);

/**
 * For the hook `preMoveToken`, which runs only in the browser that asks.
 * @param {TokenDocument.Implementation} token @param {Movement} movement @param {object} options
 */
export function interceptDrag(token, movement, options) {
  const from = token._source;
  const { x, y, width: across } = endOf(movement) ?? from;
  if ("pychase" in options || across !== from.width || (x === from.x && y === from.y)) return true;
  const board = boardOn(token.parent);
  const runner = board && Object.keys(board.tokens).find((id) => board.tokens[id] === token.id);
  if (!runner || !board.fit || !token.parent || board.chase !== inPlay()?.chase) return true;
  if (board.shifting) {
    warn("The board is about to move on. Drag again when it has.");
    return false;
  }
  const [fit, { width, height }] = [board.fit, token.getSize()];
  const point = { x: (x + width / 2 - fit.x) / fit.scale, y: (y + height / 2 - fit.y) / fit.scale };
  drop(runner, point, (SNAP * token.parent.dimensions.size) / fit.scale).then(
    (/** @type {import("../embed/embed.js").Reply} */ reply) => {
      for (const line of reply.error ? [reply.error] : (reply.warnings ?? [])) warn(line);
    },
  );
  return false;
}
