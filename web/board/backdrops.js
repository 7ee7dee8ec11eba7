// Paints a landscape once, as a sky and a strip for each ridge, so that a frame of it costs only a few copies.

import { LANDSCAPES } from "./landscapes.js";
import { noise } from "./noise.js";
import { litBy, mix, veil } from "./palette.js";
import { newPen } from "./pens.js";
import { blob, PROPS, shine } from "./props.js";

/** @typedef {import("./landscapes.js").Landscape} Landscape */
/** @typedef {import("./landscapes.js").Ridge} Ridge */
/** @typedef {import("./pens.js").Pen} Pen */
/** @typedef {{width: number, height: number, dark: boolean, lifted?: boolean}} Frame A lifted horizon shows above a board that covers the land. */

const REPEAT = 1600;
// How far below its foot a ridge fades into the haze.
const SKIRT = 160;
const MOTES = 26;
const LIFT = 0.52;
const MOONLIGHT = "#52669e";

/** How high an outline stands, from 0 to 1, at `t` of the way over a bump that runs from the height `a` to `b`. @type {Record<string, (t: number, a: number, b: number) => number>} */
const OUTLINES = {
  hills: (t, a, b) => a + (b - a) * t * t * (3 - 2 * t),
  waves: (t, a, b) => (1 - Math.sin(t ** 0.8 * Math.PI)) * 0.75 + OUTLINES.hills(t, a, b) * 0.45 - 0.1,
  isles: (t, a, b) => Math.max(0, OUTLINES.hills(t, a, b) * 2 - 1),
  mesas: (t, a, b) =>
    Math.min(0.85, Math.max(0, OUTLINES.hills(t, a, b) * 7 - 3.8)) * 0.7 + OUTLINES.hills(t, a, b) * 0.4,
  peaks: (t, a, b) =>
    OUTLINES.hills(t, a, b) * 0.35 + tooth(t, 0.3 + a * 0.4) * (0.25 + b * 0.35) + tooth((t * 5) % 1, b) * 0.06,
  spikes: (t, a, b) => OUTLINES.hills(t, a, b) * 0.2 + tooth(t, 0.5) ** 2.4 * noise(a) * 0.8,
};
/** @param {number} t @param {number} tip */
const tooth = (t, tip) => (t < tip ? t / tip : (1 - t) / (1 - tip));

/** The far ridges close up, and the nearest stays at the bottom. @param {number} foot */
const lift = (foot) => foot * LIFT + Math.max(0, foot - 0.6) * 1.2;

/** @param {Pen} pen @param {number} top @param {number} bottom @param {string[]} colours */
function shade(pen, top, bottom, colours) {
  const gradient = (pen.fillStyle = pen.createLinearGradient(0, top, 0, bottom));
  colours.forEach((colour, stop) => gradient.addColorStop(stop, colour));
}

/** @param {Landscape} landscape @param {Frame} frame */
function paintSky({ day, night, sun, planet }, { width, height: whole, dark, lifted }) {
  const pen = newPen(width, whole);
  const height = lifted && !planet ? whole * LIFT : whole;
  const [x, y, radius] = [width * 0.8, (height + whole) * 0.085, Math.min(width, (height + whole) / 2) * 0.055];
  shade(pen, 0, height * (planet ? 1 : 0.38), dark ? night : day);
  pen.fillRect(0, 0, width, whole);
  for (let star = 1; (planet || (dark && sun)) && star < 220; star++) {
    const down = noise(star + 0.3);
    pen.fillStyle = veil("#ffffff", planet ? 0.6 : Math.max(0, 0.9 - down * 2.4));
    blob(pen, noise(star) * width, down * height, (0.3 + noise(star + 0.6)) * Math.max(1, height / 800));
  }
  if (sun) {
    shine(pen, x, y, radius * (dark ? 3 : 6), dark ? "#8fa8e0" : sun);
    pen.fillStyle = dark ? "#e4eaf6" : sun;
    blob(pen, x, y, radius * (dark ? 0.75 : 1));
    pen.fillStyle = "#8fa8e040";
    for (let at = 1; dark && at < 4; at++)
      blob(pen, x + Math.cos(at * 2) * radius * 0.38, y + Math.sin(at * 2) * radius * 0.38, radius * 0.06 * at);
  }
  if (planet) {
    pen.setTransform(new DOMMatrix().translate(x, y * 1.4).rotate(-18));
    shine(pen, 0, 0, radius * 5, "#c98a7a");
    shade(pen, -radius * 2, radius * 2, ["#f0c08e", "#4a3068"]);
    blob(pen, 0, 0, radius * 2);
    Object.assign(pen, { strokeStyle: "#f0d8b880", lineWidth: radius / 4 }).beginPath();
    pen.ellipse(0, 0, radius * 3.5, radius * 0.7, 0, -0.96, Math.PI + 0.96);
    pen.stroke();
  }
  return pen.canvas;
}

/** One repeat of a ridge, whose ends meet. @param {Ridge} ridge @param {number} depth @param {Landscape} landscape @param {boolean} dark @param {number} zoom */
function paintRidge({ line, props = [], foot, hangs, glows, crest, ...ridge }, depth, landscape, dark, zoom) {
  const near = (depth + 1) / landscape.ridges.length;
  const haze = (dark ? landscape.night : landscape.day)[1];
  const dimmed = mix(litBy(ridge.colour, mix(MOONLIGHT, "#000000", near * 0.4)), haze, 0.45 * (1 - near) ** 2);
  const colour = dark && !glows && !landscape.planet ? dimmed : ridge.colour;
  const under = hangs || glows ? colour : mix(colour, haze, dark ? 0.26 : 0.2);
  const [outline, bumps, rise] = line ?? ["hills", 1, 0];
  /** @param {number} x */
  function ground(x) {
    const along = (x / REPEAT + 1) * bumps;
    const [a, b] = [0, 1].map((next) => noise(((Math.floor(along) + next) % bumps) + depth * 31 + 1));
    return -rise * OUTLINES[outline](along % 1, a, b);
  }
  const above = 4 + rise + Math.max(0, ...props.map(([, , size, strewn = 0]) => size * 1.5 - Math.min(0, strewn)));
  const below = hangs ? 2 : line ? SKIRT : Math.max(...props.map(([, , size]) => size * 0.15));
  const pen = newPen(REPEAT * zoom, (above + below) * zoom);
  const top = Math.round((hangs ? below : above) * zoom);
  pen.setTransform(pen.canvas.width / REPEAT, 0, 0, hangs ? -zoom : zoom, 0, top);

  const edge = new Path2D();
  for (let x = -4; x <= REPEAT + 4; x += 2) edge.lineTo(x, ground(x));
  const body = new Path2D(edge);
  for (const x of [REPEAT + 4, -4]) body.lineTo(x, below + 2);
  shade(pen, 0, SKIRT * 0.8, [colour, under]);
  if (line) pen.fill(body);
  if (crest) {
    // Snow on a peak, foam on a wave: it is brightest where the outline is highest.
    shade(pen, -rise * 0.7, outline === "peaks" ? -rise * 0.2 : rise * 0.2, [
      veil(crest, dark ? 0.25 : 0.65),
      veil(crest, 0),
    ]);
    for (let x = REPEAT + 4; x >= -4; x -= 2)
      edge.lineTo(x, outline === "peaks" ? 0 : ground(x + rise * 0.3) * 0.8 + 1);
    pen.fill(edge);
  }
  props.forEach(([kind, count, size, strewn], index) => {
    for (let at = 0; at < count; at++) {
      const [n, across, down] = [0.1, 0.4, 0.7].map((salt) =>
        noise(at + salt + index * 211 + depth * 17 + parseInt(landscape.day[0].slice(5), 16)),
      );
      const x = ((at + (strewn === 0 ? 0.5 : across)) / count) * REPEAT;
      const scale = (size / 100) * (strewn === 0 ? 1 : 0.7 + 0.5 * noise(n));
      for (const shift of Math.min(x, REPEAT - x) < size * 10 ? [0, x < REPEAT / 2 ? REPEAT : -REPEAT] : [0]) {
        pen.save();
        pen.transform(scale, 0, 0, scale, x + shift, strewn ? strewn * (0.1 + down * 0.9) : ground(x));
        pen.fillStyle = colour;
        PROPS[kind](pen, n, dark);
        pen.restore();
      }
    }
  });
  return { strip: pen.canvas, top, foot, hangs, under: line && under, speed: zoom * (0.015 + near ** 3) };
}

/** A painter of frames. It keeps the strips of the last landscape that it was asked for. */
export function createBackdrop() {
  /** @type {{look: string, ridges: ReturnType<typeof paintRidge>[]} | undefined} */
  let land;
  /** @type {{look: string, picture: OffscreenCanvas} | undefined} */
  let sky;

  /** @param {CanvasRenderingContext2D} pen @param {string} name @param {Frame & {travelled?: number, wind?: number}} frame `wind` is from 0 to 1. */
  return (pen, name, frame) => {
    const { width, height, dark, lifted, travelled = 0, wind = 0 } = frame;
    const landscape = LANDSCAPES[name] ?? LANDSCAPES.plains;
    // In steps, so that a board that grows a little keeps its strips.
    const zoom =
      1.25 **
      Math.round(Math.log(Math.max(0.3, Math.min(height, width * 1.2) / (lifted ? 1000 : 600))) / Math.log(1.25));
    const [landLook, skyLook] = [[name, dark, zoom].join(), [name, dark, width, height, lifted].join()];
    if (land?.look !== landLook)
      land = { look: landLook, ridges: landscape.ridges.map((one, at) => paintRidge(one, at, landscape, dark, zoom)) };
    if (sky?.look !== skyLook) sky = { look: skyLook, picture: paintSky(landscape, frame) };

    const ridges = land.ridges.map((one) => (lifted ? { ...one, foot: lift(one.foot) } : one));
    /** Nothing need be painted below the foot of a nearer ridge. @param {number} depth */
    const hiddenFrom = (depth) =>
      Math.ceil(
        Math.min(
          height,
          ...ridges.slice(depth).map((one) => (one.under && !one.hangs ? one.foot * height + 8 * zoom : height)),
        ),
      );
    pen.drawImage(sky.picture, 0, 0, width, hiddenFrom(0), 0, 0, width, hiddenFrom(0));
    ridges.forEach(({ strip, top, foot, hangs, under, speed }, depth) => {
      const [y, floor] = [Math.round(foot * height) - top, hiddenFrom(depth + 1)];
      const high = Math.min(strip.height, floor - y);
      for (let x = -Math.round((travelled * speed) % strip.width); x < width; x += strip.width)
        pen.drawImage(strip, 0, 0, strip.width, high, x, y, strip.width, high);
      if (!under) return;
      pen.fillStyle = under;
      if (hangs) pen.fillRect(0, 0, width, Math.max(0, y));
      else pen.fillRect(0, y + high - 1, width, floor - y - high + 1);
    });

    // Specks drift at a walk, and draw out into streaks at a gallop.
    const { motes } = landscape;
    const [long, thick] = [zoom * (2 + 150 * wind ** 3), Math.ceil(zoom * (motes ? 1.6 : 1))];
    pen.fillStyle = veil(motes ?? "#ffffff", motes ? 0.7 - 0.35 * wind : wind ** 2 * (dark ? 0.2 : 0.45));
    for (let at = 1; at <= MOTES; at++) {
      const x = width - ((noise(at) * 9999 + travelled * zoom * (0.6 + noise(at + 0.2))) % (width + 160 * zoom));
      const y = height * noise(at + 0.5) + Math.sin(travelled / 300 + at) * 12 * zoom;
      pen.fillRect(Math.round(x), Math.round(y), long, thick);
    }
  };
}
