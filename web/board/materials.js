// What land is made of: a colour and a tile of texture for each material.

import { noise } from "./noise.js";
import { mix } from "./palette.js";
import { newPen } from "./pens.js";

/** @typedef {import("../table/view.js").ShapeItem["material"]} Material */
/** @typedef {import("./pens.js").Pen} Pen */

const TILE = 240;
const SHARPNESS = 2;

/** Each draws one mark at its origin, in a cell of w by h. `n` is its own number from 0 to 1. @type {Record<string, (pen: Pen, w: number, h: number, n: number) => void>} */
const MARKS = {
  grit: (pen, w, h, n) => pen.ellipse(0, 0, 1 + n * 2.2, 0.8 + n * 1.3, 0, 0, 7),
  blocks: (pen, w, h) => pen.roundRect(0.8, 0.8, w - 1.6, h - 1.6, h < 20 ? h / 3.5 : 2),
  tufts(pen) {
    for (const lean of [-4, 0, 4]) pen.ellipse(lean, 0, 0.9, 4.5, lean / 8, 0, 7);
  },
  clumps: (pen, w, h, n) => pen.arc(0, 0, w * (0.35 + n * 0.3), 0, 7),
  ripples: (pen, w, h, n) => pen.ellipse(0, 0, w * (0.14 + n * 0.2), 1.3, 0, 0, 7),
};

/** Its colour by day, its mark, the width and height of a cell, and how much the marks stand out. @type {Record<Material, [string, string, number, number, number]>} */
const MATERIALS = {
  road: ["#666b76", "grit", 16, 16, 0.08],
  cobbles: ["#b9b0a2", "blocks", 20, 15, 0.13],
  dirt: ["#c39f6b", "grit", 20, 20, 0.17],
  sand: ["#e8cf98", "ripples", 60, 24, 0.1],
  grass: ["#8fbc68", "tufts", 40, 40, 0.17],
  leaves: ["#4a8a55", "clumps", 20, 20, 0.13],
  water: ["#4f9fcb", "ripples", 60, 24, 0.24],
  stone: ["#9693a0", "blocks", 60, 40, 0.09],
  roof: ["#bd6a4c", "blocks", 12, 10, 0.13],
  wood: ["#ab7c4d", "blocks", 120, 15, 0.13],
  metal: ["#8896a6", "blocks", 60, 60, 0.1],
  ice: ["#d6ebf4", "ripples", 80, 40, 0.3],
  lava: ["#dd5a26", "clumps", 30, 30, 0.22],
  void: ["#24265c", "grit", 48, 48, 0.6],
};

/** @param {Material} material @param {boolean} dark @param {string} [tint] */
export function colourOf(material, dark, tint) {
  const lit = mix(MATERIALS[material][0], "#0b1430", !dark ? 0 : material === "lava" ? 0.2 : 0.55);
  return tint ? mix(lit, tint, 0.45) : lit;
}

/** @type {Map<string, CanvasPattern>} */
const textures = new Map();

/** @param {Material} material @param {boolean} dark @param {string} [tint] */
export function texture(material, dark, tint) {
  const colour = colourOf(material, dark, tint);
  const known = textures.get(material + colour);
  if (known) return known;
  const [, mark, w, h, contrast] = MATERIALS[material];
  const laid = mark === "blocks";
  const pen = newPen(TILE * SHARPNESS, TILE * SHARPNESS);
  const tile = pen.canvas;
  pen.fillStyle = laid ? mix(colour, "#000000", contrast * 1.3) : colour;
  pen.fillRect(0, 0, tile.width, tile.height);
  const [columns, rows] = [TILE / w, TILE / h];
  // One cell beyond each edge repeats the far side's, so that tiles meet with no seam.
  for (let row = -1; row <= rows; row++) {
    for (let column = -1; column <= columns; column++) {
      const cell = 1 + ((row + rows) % rows) * columns + ((column + columns) % columns);
      const [across, down] = laid ? [(row & 1) / 2, 0] : [noise(cell + 0.3), noise(cell + 0.6)];
      const shade = noise(cell) * 2 - (laid || mark === "ripples" ? 0.7 : 1);
      const light = material === "lava" ? "#ffe14d" : "#ffffff";
      pen.setTransform(SHARPNESS, 0, 0, SHARPNESS, (column + across) * w * SHARPNESS, (row + down) * h * SHARPNESS);
      pen.fillStyle = mix(colour, shade > 0 ? light : "#000000", Math.abs(shade) * contrast * (dark ? 0.6 : 1));
      pen.beginPath();
      MARKS[mark](pen, w, h, noise(cell + 0.9));
      pen.fill();
    }
  }
  const pattern = /** @type {CanvasPattern} */ (pen.createPattern(tile, "repeat"));
  pattern.setTransform({ a: 1 / SHARPNESS, d: 1 / SHARPNESS });
  textures.set(material + colour, pattern);
  return pattern;
}
