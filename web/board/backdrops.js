// Landscapes, drawn in code: a sky, then ridges that slide past at different speeds.

import { mix, veil } from "./palette.js";

/** A steady pseudo-random number from 0 to 1. @param {number} n */
const noise = (n) => Math.abs(Math.sin(n * 127.1) * 43758.5453) % 1;

/** @param {number} x */
const peaks = (x) => 1 - Math.abs(2 * (x - Math.floor(x)) - 1);

/** How high each outline stands, from about 0 to 1. @type {Record<string, (x: number) => number>} */
const OUTLINES = {
  waves: (x) => 1 - Math.abs(Math.sin(x * Math.PI)) + 0.35 * Math.sin(x * 0.9),
  hills: (x) => 0.5 + 0.35 * Math.sin(x * 1.1) + 0.15 * Math.sin(x * 2.7 + 1),
  mesas: (x) => Math.min(0.85, Math.max(0.08, 0.2 + 2.2 * Math.sin(x * 1.3) * Math.sin(x * 0.47 + 2))),
  pines: (x) => peaks(x) * (0.55 + 0.45 * noise(Math.floor(x))) + 0.1 * peaks(x * 5),
  roofs: (x) => 0.2 + 0.65 * noise(Math.floor(x)) + (noise(Math.floor(x) + 9) > 0.55 ? 0.2 * peaks(x) : 0),
  spikes: (x) => peaks(x) ** 2 * noise(Math.floor(x)) + 0.15 * Math.sin(x * 0.6) + 0.15,
};

/**
 * A ridge is [outline, its foot and its height as shares of the picture, the width of one bump, colour].
 * One with a negative height hangs from above.
 * @typedef {{sky: [string, string], sun?: string, stars?: boolean, ridges: [string, number, number, number, string][]}} Landscape
 * @type {Record<string, Landscape>}
 */
const LANDSCAPES = {
  sea: {
    sky: ["#8ecbee", "#fdf1d6"],
    sun: "#fff6d8",
    ridges: [
      ["waves", 0.3, 0.008, 34, "#6db7d4"],
      ["waves", 0.41, 0.016, 56, "#56a7cb"],
      ["waves", 0.55, 0.024, 84, "#4396c0"],
      ["waves", 0.72, 0.034, 120, "#3384b3"],
      ["waves", 0.92, 0.046, 170, "#2671a3"],
    ],
  },
  dawn: {
    sky: ["#c99ac4", "#ffd9a0"],
    sun: "#fff1cf",
    ridges: [
      ["hills", 0.33, 0.07, 130, "#b98fb2"],
      ["waves", 0.33, 0.008, 34, "#9c9fca"],
      ["waves", 0.47, 0.018, 62, "#7f90c2"],
      ["waves", 0.66, 0.03, 104, "#637fb6"],
      ["waves", 0.9, 0.046, 170, "#4a6ca8"],
    ],
  },
  plains: {
    sky: ["#9fd2f0", "#f6f3dc"],
    sun: "#fff8dc",
    ridges: [
      ["hills", 0.36, 0.12, 150, "#a9c9b4"],
      ["hills", 0.5, 0.1, 210, "#9cc47f"],
      ["hills", 0.72, 0.12, 280, "#82b465"],
      ["hills", 0.98, 0.14, 340, "#69a053"],
    ],
  },
  forest: {
    sky: ["#b5dcd8", "#f1f4d7"],
    sun: "#fbfbe2",
    ridges: [
      ["hills", 0.34, 0.14, 170, "#a3c7b5"],
      ["pines", 0.46, 0.12, 30, "#7fb296"],
      ["pines", 0.7, 0.2, 54, "#5c9a78"],
      ["pines", 1.02, 0.26, 86, "#3f7e5e"],
    ],
  },
  desert: {
    sky: ["#f3b57d", "#fdeccb"],
    sun: "#fffbe6",
    ridges: [
      ["mesas", 0.4, 0.17, 90, "#e0a07c"],
      ["mesas", 0.5, 0.13, 150, "#d58a62"],
      ["hills", 0.68, 0.14, 300, "#e9bd80"],
      ["hills", 0.98, 0.18, 380, "#dda864"],
    ],
  },
  town: {
    sky: ["#a9bfe3", "#fae3cf"],
    sun: "#fff3dc",
    ridges: [
      ["roofs", 0.44, 0.22, 36, "#bcb9d0"],
      ["roofs", 0.68, 0.26, 60, "#a09fbd"],
      ["roofs", 1, 0.28, 96, "#8385a6"],
    ],
  },
  cavern: {
    sky: ["#8d84a3", "#b9b2c4"],
    ridges: [
      ["spikes", 0.06, -0.3, 60, "#7c7394"],
      ["spikes", 0.74, 0.26, 70, "#8f87a4"],
      ["spikes", 0, -0.2, 104, "#5e5676"],
      ["spikes", 1, 0.26, 120, "#6a6282"],
    ],
  },
  fire: {
    sky: ["#c2604d", "#fbcf8b"],
    sun: "#ffe9b0",
    ridges: [
      ["roofs", 0.5, 0.22, 52, "#c9765a"],
      ["spikes", 0.72, 0.34, 58, "#f0a04b"],
      ["spikes", 1, 0.36, 96, "#dd6b34"],
    ],
  },
  fog: {
    sky: ["#c5cfd6", "#eef1f0"],
    sun: "#f8faf8",
    ridges: [
      ["pines", 0.46, 0.16, 40, "#d2d9db"],
      ["hills", 0.58, 0.14, 220, "#e2e7e7"],
      ["pines", 0.86, 0.24, 76, "#b7c2c7"],
      ["hills", 1, 0.2, 300, "#d8dfe1"],
    ],
  },
  space: { sky: ["#1d2150", "#564486"], sun: "#e9b98c", stars: true, ridges: [["hills", 1.04, 0.16, 520, "#6d62a3"]] },
};

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} name
 * @param {{width: number, height: number, dark: boolean, travelled?: number}} picture
 */
export function paintBackdrop(pen, name, { width, height, dark, travelled = 0 }) {
  const { sky, sun, stars, ridges } = LANDSCAPES[name] ?? LANDSCAPES.plains;
  /** @param {string} colour */
  const lit = (colour) => (dark ? mix(colour, "#070d1f", stars ? 0.4 : 0.7) : colour);
  const gradient = pen.createLinearGradient(0, 0, 0, height * (stars ? 1 : 0.45));
  sky.forEach((colour, index) => gradient.addColorStop(index, lit(colour)));
  pen.fillStyle = gradient;
  pen.fillRect(0, 0, width, height);

  /** @param {number} x @param {number} y @param {number} radius @param {string} fill */
  const disc = (x, y, radius, fill) => {
    pen.fillStyle = fill;
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
  };
  for (let star = 0; sun && (stars || dark) && star < 140; star++) {
    disc(noise(star + 1) * width, noise(star + 0.3) * height, 0.4 + noise(star + 0.6), "#ffffffaa");
  }
  for (const [radius, opacity] of sun
    ? [
        [0.13, 0.12],
        [0.09, 0.2],
        [0.055, 0.9],
      ]
    : []) {
    disc(width * 0.82, height * 0.19, height * radius, veil(sun ?? "", dark ? opacity * 0.6 : opacity));
  }

  const zoom = Math.max(0.45, height / 600);
  ridges.forEach(([outline, foot, rise, bump, colour], depth) => {
    const slid = travelled * 0.15 * (depth + 1) + depth * 977;
    pen.fillStyle = lit(colour);
    pen.beginPath();
    pen.moveTo(0, rise < 0 ? 0 : height);
    for (let x = 0; x < width + 3; x += 3) {
      pen.lineTo(x, height * (foot - rise * OUTLINES[outline]((x + slid) / (bump * zoom))));
    }
    pen.lineTo(width + 3, rise < 0 ? 0 : height);
    pen.fill();
  });
}
