// The board on a scene: our Drawings, and the real tokens on them. Python says where each goes.

import { createChores } from "./chores.js";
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
 */

/** Among an update's options, this tells our own moves from drags. */
const OURS = { pychase: true };

const chores = createChores("change the scene");
/** @type {{chase: string, view: View} | undefined} */
let shown;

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

/** @param {Scene.Implementation} scene */
const ourDrawings = (scene) => scene.drawings.filter((drawing) => Boolean(drawing.getFlag("pychase", "item")));

/** Walls are the map's, and the chase has rules of its own. @param {TokenDocument.Implementation} token @param {Point} to */
export async function moveToken(token, { x, y }) {
  const there = () => token._source.x === x && token._source.y === y;
  const gliding = { ...OURS, constrainOptions: { ignoreWalls: true, ignoreCost: true }, showRuler: false };
  if (!there()) await token.move({ x, y }, gliding);
  // A region or another module may still have stopped it.
  if (!there()) await token.move({ x, y, action: "displace" }, gliding);
}

/** A token may be deleted at any moment. @param {Scene.Implementation} scene @param {string} id @param {(token: TokenDocument.Implementation) => Promise<unknown>} work */
async function withToken(scene, id, work) {
  const token = scene.tokens.get(id);
  try {
    if (token) await work(token);
  } catch (error) {
    if (scene.tokens.has(id)) throw error;
  }
}

/** Only what differs is written. @param {Scene.Implementation} scene @param {Record<string, object>} wanted */
async function syncDrawings(scene, wanted) {
  const standing = new Map(ourDrawings(scene).map((drawing) => [drawing.getFlag("pychase", "item"), drawing]));
  const stale = ourDrawings(scene).filter((drawing) => {
    const item = drawing.getFlag("pychase", "item");
    return !Object.hasOwn(wanted, item) || standing.get(item) !== drawing;
  });
  const [fresh, changed] = /** @type {any[][]} */ ([[], []]);
  for (const [item, data] of Object.entries(wanted)) {
    const [look, drawing] = [JSON.stringify(data), standing.get(item)];
    const flagged = { ...data, flags: { pychase: { item, look } } };
    if (!drawing) fresh.push(flagged);
    else if (drawing.getFlag("pychase", "look") !== look) changed.push({ ...flagged, _id: drawing.id });
  }
  const gone = stale.flatMap(({ id }) => id ?? []);
  if (gone.length) await scene.deleteEmbeddedDocuments("Drawing", gone);
  if (changed.length) await scene.updateEmbeddedDocuments("Drawing", changed);
  if (fresh.length) await scene.createEmbeddedDocuments("Drawing", fresh);
}

/** It goes to the scene that has the board, whichever the GM is looking at. */
async function draw() {
  const scene = game.scenes.find((each) => Boolean(shown) && boardOn(each)?.chase === shown?.chase);
  const board = scene && boardOn(scene);
  if (!scene || !board || !shown || !session().handle.status().running) return;
  const { sceneX: x, sceneY: y, sceneWidth: width, sceneHeight: height, size: grid } = scene.dimensions;
  const linked = Object.entries(board.tokens).filter(([, id]) => scene.tokens.has(id));
  const { fit, drawings, stands } = await demand({
    for: "drawings",
    view: shown.view,
    area: { x, y, width, height, grid },
    sizes: Object.fromEntries(linked.map(([runner, id]) => [runner, scene.tokens.get(id)?.getSize()])),
    fit: board.fit,
  });
  if (!game.scenes.has(board.scene) || !boardOn(scene)) return;
  // One that the table cannot see is hidden where it was last seen.
  const hid = linked
    .filter(([runner, id]) => !stands[runner] && (board.hid.includes(id) || !scene.tokens.get(id)?.hidden))
    .map(([, id]) => id);
  await keep(scene, { ...board, fit, hid: [...new Set([...board.hid, ...hid])] });
  await syncDrawings(scene, drawings);
  const placing = linked.map(([runner, id]) =>
    withToken(scene, id, async (token) => {
      if (stands[runner]) await moveToken(token, stands[runner]);
      const hidden = hid.includes(id);
      if ((hidden || board.hid.includes(id)) && token.hidden !== hidden) await token.update({ hidden });
    }),
  );
  await Promise.all(placing);
  if (boardOn(scene)) await keep(scene, { ...board, fit, hid });
}

/** @param {typeof shown} [now] Without it, the last view is drawn again. */
export function redraw(now = shown) {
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
    await Promise.all(homes.map(([id, home]) => withToken(scene, id, (token) => moveToken(token, home))));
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
  return answer === null ? {} : chores.inTurn(() => clear(Boolean(answer)));
}
