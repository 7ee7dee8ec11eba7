// How a token moves. A scene's walls are upright lines, and its Regions are upright strips, entered by their left edge.

import { Hooks } from "./hooks.js";
import { standIn } from "./probe.js";
import { fault, only, strict } from "./strict.js";

/** Each wall in the way cuts the path short, and each Region adds a checkpoint where it is entered. */
function planned(token, waypoints, ignoreWalls) {
  const { walls, regions = [] } = token.parent._source;
  const [half, path] = [token.getSize().width / 2, []];
  let from = token._source;
  for (const to of waypoints) {
    const crossed = (x) => to.action !== "displace" && (from.x + half - x) * (to.x + half - x) < 0;
    const wall = ignoreWalls ? undefined : walls.find(crossed);
    if (wall) return [...path, { ...to, x: wall - half + Math.sign(from.x - to.x) * half }];
    const entered = regions.filter((region) => crossed(region.x));
    path.push(...entered.map((region) => ({ ...to, x: region.x - half, region })), to);
    from = to;
  }
  return path;
}

/** One update for each checkpoint. `preUpdateToken` sees only that one, and `preMoveToken` the rest too. */
export async function move(token, given, options, write) {
  only("constrainOptions", options.constrainOptions ?? {}, "ignoreWalls", "ignoreCost");
  if ("teleport" in options) fault("the deprecated option teleport");
  const { movementSpeed = 6 } = only("animation", options.animation ?? {}, "movementSpeed");
  if (!(movementSpeed > 0 && movementSpeed < Infinity)) fault(`the speed ${movementSpeed}`);
  const { width, height } = token._source;
  const waypoints = [given].flat().map((one) => ({ width, height, ...only("a waypoint", one, "x", "y", "action") }));
  if (!waypoints.every(({ x, y }) => Number.isInteger(x) && Number.isInteger(y))) fault("a waypoint between pixels");
  const pending = planned(token, waypoints, options.constrainOptions?.ignoreWalls);

  async function toCheckpoint() {
    const passed = pending.splice(0, pending.findIndex(({ region }) => region) + 1 || pending.length);
    const { x, y, region } = passed.at(-1);
    const movement = strict("a movement", { passed: { waypoints: passed }, pending: { waypoints: [...pending] } });
    if (!Hooks.call("preUpdateToken", token, { x, y }, options, game.user.id)) return false;
    if (!Hooks.call("preMoveToken", token, movement, options)) return false;
    standIn.moves.push({ token: token.id, speed: options.animation?.movementSpeed, at: performance.now() });
    await write({ x, y });
    if (region?.teleportsTo) {
      standIn.teleported.push(token.id);
      await write(region.teleportsTo);
      return false;
    }
    // v13 answers at the first checkpoint, and v14 when the whole movement ends. Another module may have paused it.
    const rest = standIn.paused ? new Promise(() => {}) : !pending.length || toCheckpoint();
    return parseInt(game.version) < 14 || rest;
  }
  return toCheckpoint();
}
