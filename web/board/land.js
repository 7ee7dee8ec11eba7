// Painters of the landscape on a board: land, roads, pictures and fog.

import { Circle, Line, Shape } from "./konva.js";
import { colourOf, texture } from "./materials.js";
import { noise } from "./noise.js";
import { mix, veil } from "./palette.js";
import { newPen } from "./pens.js";
import { box, icon, pill } from "./pieces.js";

/** @typedef {import("./palette.js").Palette} Palette */
/** @typedef {import("./materials.js").Material} Material */

const CURVE = 0.4;

/** An item's points as Konva takes them, from the item's own position. @param {{x: number, y: number, points: number[][], curved?: boolean}} item */
export const courseOf = ({ x, y, points, curved }) => ({
  points: [0, 0, ...points.flatMap(([px, py]) => [px - x, py - y])],
  tension: curved ? CURVE : 0,
});

/** Konva hands a colour straight to the canvas, which takes a pattern too. @param {Parameters<typeof texture>} look */
const textured = (...look) => /** @type {CanvasGradient} */ (/** @type {unknown} */ (texture(...look)));

/** @param {string} tone @param {Palette} colours */
const tintOf = (tone, colours) => (tone === "plain" ? undefined : colours.solid(tone));

/** @param {string | undefined} label @param {Palette} colours */
const sign = (label, colours) => label && pill(label, { size: 16, fill: veil(colours.paper, 0.9), ink: colours.ink });

/** @param {import("../table/view.js").PathItem & {material: Material}} path @param {Palette} colours */
export function road(path, colours) {
  const { material, width, dashed, tone } = path;
  const tint = tintOf(tone, colours);
  const kerb = mix(colourOf(material, colours.dark, tint), "#ffffff", colours.dark ? 0.2 : 0.45);
  const edge = Math.min(10, width / 6);
  const middle = { stroke: colours.dark ? "#ffe9a866" : "#fff6d8cc", strokeWidth: edge / 2.5, dash: [22, 26] };
  return [
    { stroke: "#0003", strokeWidth: width + edge * 1.7 },
    { stroke: kerb, strokeWidth: width + edge },
    { stroke: textured(material, colours.dark, tint), strokeWidth: width },
    ...(dashed ? [middle] : []),
  ].map((look) => new Line({ ...courseOf(path), ...look }));
}

/** The slopes of a hipped roof, lit from the top left. @param {number} w @param {number} h */
function slopes(w, h) {
  const [x, y] = [w / 2, h / 2];
  const [endX, endY] = [Math.max(0, x - y), Math.max(0, y - x)];
  return Object.entries({
    "#ffffff24": [-x, -y, x, -y, endX, -endY, -endX, -endY],
    "#00000020": [x, -y, x, y, endX, endY, endX, -endY],
    "#00000040": [-x, y, x, y, endX, endY, -endX, endY],
  }).map(([fill, points]) => new Line({ points, fill, closed: true }));
}

/** @type {import("./items.js").Painter<"shape">} */
export function shape({ x, y, w, h, points, material, tone, label, curved, corner, raised, opacity }, colours) {
  const tint = tintOf(tone, colours);
  const oval = (/** @type {import("konva/lib/Context").Context} */ pen, /** @type {Shape} */ node) => {
    pen.beginPath();
    pen.ellipse(0, 0, w / 2, h / 2, 0, 0, 7);
    pen.fillStrokeShape(node);
  };
  /** @param {object} paint */
  function outline(paint) {
    const look = { ...paint, opacity, perfectDrawEnabled: false };
    if (points) return new Line({ ...courseOf({ x, y, points, curved }), closed: true, ...look });
    return curved ? new Shape({ sceneFunc: oval, ...look }) : box(w, h, { cornerRadius: corner, ...look });
  }
  const shore = material === "water" || material === "lava";
  const stroke = mix(colourOf(material, colours.dark, tint), shore ? "#ffffff" : "#000000", 0.28);
  return [
    raised && outline({ fill: "#0a102040", x: 5, y: 7 }),
    outline({ fill: textured(material, colours.dark, tint), stroke, strokeWidth: 2 }),
    ...(raised && material === "roof" && !points && !curved ? slopes(w, h).map((one) => one.opacity(opacity)) : []),
    sign(label, colours),
  ];
}

/** @param {number} radius @param {string} colour @param {number} opacity */
const glow = (radius, colour, opacity) =>
  new Circle({
    radius,
    fillRadialGradientEndRadius: radius,
    fillRadialGradientColorStops: [0, veil(colour, opacity), 0.5, veil(colour, opacity * 0.6), 1, veil(colour, 0)],
  });

/** @type {import("./items.js").Painter<"art">} */
export function art({ icon: name, size, tone, material, label, opacity, flipped, halo }, colours) {
  const natural = material && mix(colourOf(material, colours.dark), colours.dark ? "#ffffff" : "#000000", 0.18);
  const picture = icon(name, size, natural ?? mix(colours.line(tone), colours.ink, halo ? 0.4 : 0));
  picture.setAttrs({ opacity, scaleX: picture.scaleX() * (flipped ? -1 : 1) });
  const plate = sign(label, colours);
  return [
    halo && glow(size * 0.75, mix(colours.solid(tone), "#ffffff", colours.dark ? 0 : 0.5), opacity * 0.85),
    picture,
    plate && plate.y(size / 2 + 14),
  ];
}

/** Puffs on a grid, painted once and small: fog has no detail to lose. @param {number} w @param {number} h @param {boolean} dark */
function cloud(w, h, dark) {
  const puff = Math.max(Math.min(70, w / 3, h / 3), Math.sqrt(w * h) / 24, 1);
  const margin = puff * 0.8;
  const scale = Math.min(0.5, 900 / Math.max(w, h));
  const pen = newPen((w + 2 * margin) * scale, (h + 2 * margin) * scale);
  pen.scale(scale, scale);
  const [columns, rows] = [w, h].map((length) => Math.max(2, Math.round((length / puff) * 1.3)));
  for (let at = 0; at < columns * rows; at++) {
    const radius = puff * (0.95 + 0.35 * noise(at + 1));
    const x = margin + puff * 0.7 + ((w - puff * 1.4) * (at % columns)) / (columns - 1);
    const y = margin + puff * 0.7 + ((h - puff * 1.4) * Math.floor(at / columns)) / (rows - 1);
    const [dx, dy] = [0.3, 0.6].map((salt) => (noise(at + salt) - 0.5) * puff * 0.7);
    const colour = mix(
      dark ? "#39465f" : "#cdd6e2",
      dark ? "#66759a" : "#ffffff",
      0.6 + 0.3 * Math.sin(x / 170 + 2 * Math.sin(y / 90)) - 0.2 * noise(at + 0.8),
    );
    const fill = pen.createRadialGradient(x + dx, y + dy, radius * 0.35, x + dx, y + dy, radius);
    [0.9, 0].forEach((opacity, stop) => fill.addColorStop(stop, veil(colour, opacity)));
    pen.fillStyle = fill;
    pen.fillRect(x + dx - radius, y + dy - radius, 2 * radius, 2 * radius);
  }
  return { picture: pen.canvas, margin };
}

/** @type {import("./items.js").Painter<"fog">} */
export function fog({ w, h, opacity, label }, colours) {
  const { picture, margin } = cloud(w, h, colours.dark);
  const [wide, high] = [w + 2 * margin, h + 2 * margin];
  return [
    new Shape({ opacity, sceneFunc: (pen) => pen.drawImage(picture, -wide / 2, -high / 2, wide, high) }),
    sign(label, colours),
  ];
}
