// Paints a scene. It takes no input.

import { fanOut } from "./fan.js";
import { arrivals } from "./icons.js";
import { paintItem } from "./items.js";
import { Layer, Shape, Stage } from "./konva.js";
import { leastAt } from "./legible.js";
import { texture } from "./materials.js";
import { moving } from "./motion.js";
import { palette } from "./palette.js";
import { imageOf } from "./pictures.js";
import { extent } from "./places.js";
import { createScenery } from "./scenery.js";
import { createSprites } from "./sprites.js";
import { watchStrain } from "./strain.js";
import { drawLight, drawToken } from "./tokens.js";

/** @typedef {import("../table/view.js").Item} Item */
/** @typedef {import("../table/view.js").Scene} Scene */
/** @typedef {{item: Item, label: string, aimed: boolean}} Light */

// How far an item's words may stand out from its ground.
const OVERHANG = 260;
// How sharp the ground is while the camera moves, on a machine that cannot keep up.
const BLURRED = 0.5;

/** Some land runs right across the board, from near its top. @param {Scene} scene */
const hidesHorizon = ({ items, focus: { left, top, right, bottom } }) =>
  items.some((item) => {
    if (item.kind !== "shape") return false;
    const { y, w, h } = extent(item);
    return w >= right - left && y - h / 2 < top + (bottom - top) * 0.35;
  });

/** @param {HTMLDivElement} container @param {() => void} onDrawn */
export function createCanvas(container, onDrawn) {
  const stage = new Stage({ container, width: 1, height: 1, listening: false });
  const groups = [createSprites(), createSprites(), createSprites(), createSprites()];
  const [items, overlay, lights, tokens] = groups;
  let colours = palette(false);
  /** @type {Scene["ground"]} */
  let land = null;
  // Goes up when everything must be drawn again, as when the fonts arrive.
  let edition = 0;
  /** @type {Map<string, import("./fan.js").Stand>} */
  let stands = new Map();

  const scenery = createScenery(container);
  const floor = new Shape({
    sceneFunc({ _context: pen }) {
      if (!land) return;
      const [x, y, scale] = [stage.x(), stage.y(), stage.scaleX()];
      pen.fillStyle = texture(land, colours.dark);
      pen.fillRect(-x / scale, -y / scale, stage.width() / scale, stage.height() / scale);
    },
  });
  const ground = new Layer({ listening: false }).add(floor, items.group, overlay.group);
  const above = new Layer({ listening: false }).add(lights.group, tokens.group);
  stage.add(ground, above);
  above.on("draw", onDrawn);
  const redraw = () => stage.batchDraw();
  arrivals.addEventListener("load", redraw);
  for (const layer of [ground, above])
    layer.on("beforeDraw", () => {
      // A snapshot is on no screen.
      const least = container.isConnected ? leastAt(stage.scaleX()) : 0;
      for (const sprites of groups) sprites.keepLegible(least);
    });
  const strain = watchStrain();
  ground.on("beforeDraw", () => {
    strain.frame(moving(stage));
    const blurred = moving(stage) && strain.strained();
    const density = devicePixelRatio * (blurred ? BLURRED : 1);
    if (ground.getCanvas().getPixelRatio() !== density) ground.getCanvas().setPixelRatio(density);
    // The frame after the camera stops is sharp again.
    if (blurred) requestAnimationFrame(() => moving(stage) || ground.batchDraw());
    const [w, h] = [stage.width() / stage.scaleX(), stage.height() / stage.scaleY()];
    items.showNear({ x: w / 2 - stage.x() / stage.scaleX(), y: h / 2 - stage.y() / stage.scaleY(), w, h });
  });

  /** @param {import("../table/view.js").SceneItem} item @returns {import("./sprites.js").Entry} */
  function entry(item) {
    const { w, h } = extent(item);
    return {
      id: item.id,
      x: item.x,
      y: item.y,
      reach: Math.max(w, h) + OVERHANG,
      look: JSON.stringify([edition, colours.dark, item.points ? item : { ...item, x: 0, y: 0 }]),
      face: item.face_down ? "down" : item.card,
      draw: () => paintItem(item, colours),
    };
  }

  /** @param {Scene} scene @param {{selected?: string, dark: boolean, animated: boolean, still?: boolean, playing?: boolean}} how */
  function paint(scene, { selected, dark, animated, still, playing }) {
    const picture = imageOf(scene.picture);
    const underfoot = picture ? null : scene.ground;
    if (dark !== colours.dark || underfoot !== land) ground.batchDraw();
    land = underfoot;
    colours = palette(dark);
    scenery.show({
      backdrop: scene.backdrop,
      picture,
      dark,
      pace: still ? null : scene.pace,
      covered: Boolean(land),
      lifted: hidesHorizon(scene),
      playing,
    });
    const chosen = scene.tokens.find(({ id }) => id === selected);
    items.update(scene.items.map(entry), animated);
    overlay.update((scene.overlays[(chosen ?? scene.tokens[0])?.overlay ?? ""] ?? []).map(entry), animated);
    stands = new Map(fanOut(scene.tokens).map((stand) => [stand.token.id, stand]));
    const inFront = [...stands.values()].sort((a, b) => Number(a.token === chosen) - Number(b.token === chosen));
    tokens.update(
      inFront.map((stand) => {
        const { token, x, y } = stand;
        const look = JSON.stringify([edition, dark, token === chosen, { ...stand, x: 0, y: 0 }]);
        return { id: token.id, x, y, look, draw: () => drawToken(stand, token === chosen, colours) };
      }),
      animated,
    );
  }

  /** @param {Light[]} lit */
  function light(lit) {
    lights.update(
      lit.map(({ item, label, aimed }) => {
        const area = extent(item);
        const look = JSON.stringify([edition, area, label, aimed]);
        return { id: item.id, x: area.x, y: area.y, look, draw: () => drawLight(area, label, aimed) };
      }),
      false,
    );
  }

  /** Where a token is at this instant, in the scene. @param {string} id */
  function tokenExtent(id) {
    const [node, stand] = [tokens.node(id), stands.get(id)];
    const size = stand ? stand.token.size * stand.scale : 0;
    return node && { ...node.position(), w: size, h: size };
  }

  /** @param {number} width @param {number} height */
  function resize(width, height) {
    for (const layer of [ground, above]) layer.getCanvas().setPixelRatio(devicePixelRatio);
    stage.size({ width, height });
    scenery.resize(width, height);
    // That wiped the canvases, and Konva paints again only if the size is new.
    stage.batchDraw();
  }

  function destroy() {
    arrivals.removeEventListener("load", redraw);
    for (const sprites of groups) sprites.update([], false);
    scenery.destroy();
    stage.destroy();
  }

  return {
    stage,
    scenery,
    strained: strain.strained,
    paint,
    light,
    resize,
    tokenExtent,
    tokenNode: tokens.node,
    refresh: () => edition++,
    destroy,
  };
}
