// A scene as a PNG, under a caption. It is the same size whatever the screen.

import { createCamera } from "./camera.js";
import { createCanvas } from "./canvas.js";
import { BODY_FONT, palette, PAPER, TITLE_FONT } from "./palette.js";
import { newPen } from "./pens.js";
import { frameAround } from "./places.js";

const [WIDTH, HEIGHT, CAPTION, MARGIN, DENSITY] = [1280, 660, 60, 20, 1.5];

/** The whole board, unless that would shrink the action to under half its size. @param {import("../table/view.js").Scene} scene */
function framed({ items, focus }) {
  const whole = frameAround(items, focus);
  const [all, action] = [whole, focus].map(({ left, top, right, bottom }) =>
    Math.min(WIDTH / (right - left), HEIGHT / (bottom - top)),
  );
  return all * 2 >= action ? whole : focus;
}

/**
 * @param {import("../table/view.js").Scene} scene
 * @param {{title: string, note: string, dark: boolean, selected?: string}} how
 * @returns {Promise<Blob>}
 */
export function snapshot(scene, { title, note, dark, selected }) {
  const easel = document.createElement("div");
  const board = createCanvas(easel, () => {});
  board.resize(WIDTH, HEIGHT);
  board.paint(scene, { dark, selected, animated: false });
  createCamera(board.stage, easel, () => {}).show(framed(scene), false);
  const painted = board.stage.toCanvas({ pixelRatio: DENSITY });
  board.scenery.resize(WIDTH, HEIGHT, DENSITY);
  const behind = board.scenery.still();
  board.destroy();

  const pen = newPen(WIDTH * DENSITY, (HEIGHT + CAPTION) * DENSITY);
  pen.scale(DENSITY, DENSITY);
  pen.fillStyle = dark ? "#172131" : PAPER;
  pen.fillRect(0, 0, WIDTH, HEIGHT + CAPTION);
  for (const layer of [behind, painted]) pen.drawImage(layer, 0, CAPTION, WIDTH, HEIGHT);
  Object.assign(pen, { fillStyle: palette(dark).ink, textBaseline: "middle", font: `28px ${TITLE_FONT}` });
  pen.fillText(title, MARGIN, CAPTION / 2, WIDTH * 0.6);
  Object.assign(pen, { textAlign: "right", font: `20px ${BODY_FONT}` });
  pen.fillText(note, WIDTH - MARGIN, CAPTION / 2, WIDTH * 0.35);
  return pen.canvas.convertToBlob({ type: "image/png" });
}
