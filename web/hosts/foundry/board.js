// The board on a scene: our Drawings, and the real tokens on them. Python says where each goes.

import { stretch } from "../../show/speed.js";
import { memoryOf } from "../../storage/memory.js";
import { createChores } from "./chores.js";
import { ourDrawings, syncDrawings } from "./drawings.js";
import { moveToken, withToken } from "./moving.js";
import { hurry, runLegs } from "./running.js";
import { storageName } from "./saves.js";
import { ask, demand, NOT_RUNNING, session } from "./session.js";
import { parsed, runsChases } from "./world.js";

/** @typedef {import("../embed/embed.js").Point} Point */
/** @typedef {import("../embed/embed.js").View} View */

/**
 * @typedef {object} Board A scene's flag.
 * @property {string} scene A copy of the scene has the flag too, and is not ours.
 * @property {string} chase
 * @property {Record<string, string>} tokens By runner.
 * @property {Record<string, Point>} homes Where each token stood before.
 * @property {string[]} hid The tokens that we have hidden.
 * @property {Point & {scale: number}} [fit]
 * @property {boolean} [shifting] Tokens are running on a board that will then be laid afresh.
 */

// With more than this left to play when another action comes, the scene skips ahead.
const MOST_BEHIND_SECONDS = 3;

const chores = createChores("change the scene");
/** @type {{chase: string, view: View} | undefined} */
let shown;
/** What the scene shows. @type {{view: View, drawings: Record<string, object>, flag: string} | undefined} */
let drawn;

/** @param {Scene.Implementation | null} scene @returns {Board | undefined} */
export function boardOn(scene) {
  const board = parsed(scene?.getFlag("pychase", "board"));
  return board && board.scene === scene?.id ? board : undefined;
}

/** @param {Scene.Implementation} scene @param {Board} board */
async function keep(scene, board) {
  const text = JSON.stringify(board);
  if (text !== scene.getFlag("pychase", "board")) await scene.setFlag("pychase", "board", text);
}

/** It goes to the scene that has the board, whichever the GM is looking at. */
async function draw() {
  const scene = game.scenes.find((each) => Boolean(shown) && boardOn(each)?.chase === shown?.chase);
  const board = scene && boardOn(scene);
  if (!scene || !board || !shown || !session().handle.status().running) return;
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height, size: grid } = scene.dimensions;
  const linked = Object.entries(board.tokens).filter(([, id]) => scene.tokens.has(id));
  const [{ view }, last] = [shown, drawn?.flag === JSON.stringify(board) ? drawn : undefined];
  const share = stretch(memoryOf(`pychase:${storageName()}`));
  drawn = undefined;
  const { fit, drawings, stands, run } = await demand({
    for: "drawings",
    view,
    before: share ? last?.view : undefined,
    area: { x, y, width, height, grid, vision: scene.tokenVision },
    sizes: Object.fromEntries(linked.map(([runner, id]) => [runner, scene.tokens.get(id)?.getSize()])),
    fit: board.fit,
  });
  const isGone = () => !game.scenes.has(board.scene) || !boardOn(scene);
  const overtaken = shown.view.revision !== view.revision && run?.seconds * share > MOST_BEHIND_SECONDS;
  if (last && run?.legs.length && !overtaken && !isGone()) {
    if (run.shifted) await keep(scene, { ...board, shifting: true });
    await runLegs(run, share, async ({ runner, path, drawings: along }, speed) => {
      if (isGone()) return;
      const moving = withToken(scene, board.tokens[runner], (token) => moveToken(token, path, speed));
      await Promise.all([moving, syncDrawings(scene, Object.assign(last.drawings, along))]);
    });
  }
  if (isGone()) return;
  delete board.shifting;
  // One that the table cannot see is hidden where it was last seen.
  const hid = linked
    .filter(([runner, id]) => !stands[runner] && (board.hid.includes(id) || !scene.tokens.get(id)?.hidden))
    .map(([, id]) => id);
  await keep(scene, { ...board, fit, hid: [...new Set([...board.hid, ...hid])] });
  await syncDrawings(scene, drawings);
  const placing = linked.map(([runner, id]) =>
    withToken(scene, id, async (token) => {
      if (stands[runner]) await moveToken(token, [stands[runner]]);
      const hidden = hid.includes(id);
      if ((hidden || board.hid.includes(id)) && token.hidden !== hidden) await token.update({ hidden });
    }),
  );
  await Promise.all(placing);
  if (boardOn(scene)) await keep(scene, { ...board, fit, hid });
  drawn = { view, drawings, flag: JSON.stringify({ ...board, fit, hid }) };
}

/** @param {typeof shown} [now] Without it, the last view is drawn again. */
export function redraw(now = shown) {
  if (now?.chase !== shown?.chase) hurry();
  else if (now?.view.revision !== shown?.view.revision) hurry(now?.view.beats.length ? MOST_BEHIND_SECONDS : 0);
  shown = now;
  if (shown) chores.latest(draw);
}

/** @param {Scene.Implementation} scene */
async function reveal(scene) {
  for (const id of boardOn(scene)?.hid ?? []) await withToken(scene, id, (token) => token.update({ hidden: false }));
}

/** @param {boolean} putBack @param {Scene.Implementation} [spared] */
async function clear(putBack, spared) {
  for (const scene of game.scenes.filter((each) => each !== spared)) {
    const homes = Object.entries((putBack && boardOn(scene)?.homes) || {});
    await Promise.all(homes.map(([id, home]) => withToken(scene, id, (token) => moveToken(token, [home], Infinity))));
    await reveal(scene);
    if (scene.getFlag("pychase", "board")) await scene.unsetFlag("pychase", "board");
    await syncDrawings(scene, {});
  }
}

/** The open chase takes the place of any other on the world's scenes. @param {Scene.Implementation | null | undefined} scene @param {Record<string, string>} [tokens] */
export async function layBoard(scene = canvas.scene ?? game.scenes.active, tokens) {
  if (!runsChases()) return { error: NOT_RUNNING };
  const { chase } = session().handle.status();
  if (!chase) return { error: "No chase is open." };
  if (!scene?.id) return { error: "There is no scene to lay the board on." };
  const [id, before] = [scene.id, boardOn(scene)];
  const named = scene.tokens.map(({ id, name }) => ({ id, name }));
  const known = tokens ?? (before?.chase === chase ? before.tokens : undefined);
  const found = known ? { tokens: known } : await ask({ for: "namesakes", tokens: named });
  if (found.error) return found;
  hurry();
  return chores.inTurn(async () => {
    await clear(true, scene);
    const taking = scene.tokens.filter((token) => Object.values(found.tokens).includes(token.id));
    const homes = Object.fromEntries(taking.map(({ id, _source: { x, y } }) => [id, { x, y }]));
    const last = boardOn(scene);
    await reveal(scene);
    await keep(scene, { scene: id, chase, tokens: found.tokens, homes: { ...homes, ...last?.homes }, hid: [] });
    await draw();
  });
}

/** @param {{putBack?: boolean}} [how] Unless it is given, the GM is asked. */
export async function cleanUp({ putBack } = {}) {
  if (!game.user.isGM) return { error: "Only a GM can clean up." };
  if (!game.scenes.some((scene) => Boolean(boardOn(scene) || ourDrawings(scene).length)))
    return { error: "No scene has a board on it." };
  const answer =
    putBack ??
    (await foundry.applications.api.DialogV2.confirm({
      window: { title: "Clean up the chase" },
      content: "<p>The board will be removed. Put the tokens back where they stood before the chase?</p>",
    }));
  if (answer === null) return {};
  hurry();
  return chores.inTurn(() => clear(Boolean(answer)));
}
