// A painter for each kind of board item. Each draws around the item's centre.

import { cardFace } from "./cards.js";
import { Arrow, Circle, Line } from "./konva.js";
import { art, courseOf, fog, road, shape } from "./land.js";
import { legible, tooSmall } from "./legible.js";
import { INK, mix, PAPER, TITLE_FONT, veil } from "./palette.js";
import { box, icon, pill, SHADOW, words } from "./pieces.js";
import { PIPS } from "./pips.js";

/** @typedef {import("./palette.js").Palette} Palette */
/** @typedef {import("./konva.js").Group | import("./konva.js").Shape} Drawing */
/** @typedef {import("../table/view.js").SceneItem} SceneItem */
/** @typedef {{[K in SceneItem["kind"]]: Extract<SceneItem, {kind: K}>}} Kinds */
/** @typedef {Drawing | false | "" | undefined} MaybeDrawing */
/** @template {keyof Kinds} K @typedef {(item: Kinds[K], colours: Palette) => MaybeDrawing[]} Painter */

const BACK = "#2c4470";

/** @param {number} w @param {number} h @param {Palette} colours */
const faceDown = (w, h, colours) => [
  box(w, h, { fill: BACK, cornerRadius: 10, stroke: colours.dark ? "#6d84ad" : PAPER, strokeWidth: 2 }),
  box(w - 14, h - 14, { cornerRadius: 6, stroke: "#ffffff40", strokeWidth: 1.5 }),
  icon("diamonds", Math.min(w, h) * 0.45, "#ffffff26"),
];

/** A note is the first thing to go where words must grow. @param {string | undefined} note */
const ifRoomy = (note) => (tooSmall(11) ? undefined : note);

/** A zone whose name stands on a band at its top or left. @type {Painter<"zone">} */
function bandedZone({ w, h, tone, label = "", caption, faint, icon: symbol, ...item }, colours) {
  const [note, small] = [ifRoomy(item.note), legible(14.5)];
  const left = caption === "left";
  const [bandW, bandH] = left ? [Math.min(118, w / 2), h] : [w, Math.min(note ? 43.5 + small : 36, h / 2)];
  const [x, y] = [(bandW - w) / 2, (bandH - h) / 2];
  const solid = colours.solid(tone);
  const text = { x, width: bandW - 10, fill: "#fff" };
  const fill = veil(colours.tint(tone), faint ? 0.1 : 0.26);
  return [
    box(w, h, { fill, cornerRadius: 12, stroke: veil(colours.line(tone), faint ? 0.15 : 0.45), strokeWidth: 1.5 }),
    box(bandW, bandH, {
      x,
      y,
      fill: veil(solid, faint ? 0.5 : 1),
      cornerRadius: left ? [12, 0, 0, 12] : [12, 12, 0, 0],
    }),
    words(label, { ...text, y: y - (note ? small * 0.62 : 0), fontSize: 23, fontFamily: TITLE_FONT }),
    note && words(note, { ...text, y: y + 14, fontSize: 14.5 }),
    symbol &&
      icon(symbol, Math.min(w, h) * 0.5, veil(colours.line(tone), 0.4), left ? bandW / 2 : 0, left ? 0 : bandH / 2),
  ];
}

/** A solid square to stand on: its name is at the top, clear of the tokens. @type {Painter<"zone">} */
function floor({ w, h, tone, label, faint, icon: symbol, ...item }, colours) {
  const [note, large, small] = [ifRoomy(item.note), legible(19), legible(16)];
  const line = colours.line(tone);
  const heading = 11 + large + small;
  const y = (heading - h) / 2;
  const text = { width: w - 10, fill: "#fff" };
  const edge = { cornerRadius: 10, stroke: line, strokeWidth: 2, dash: faint ? [7, 5] : [] };
  return [
    box(w, h, { fill: veil(colours.tint(tone), faint ? 0.45 : 0.97), ...edge }),
    label && box(w, heading, { y, fill: colours.solid(tone), cornerRadius: [10, 10, 0, 0] }),
    label && words(label, { ...text, y: y - (note ? small * 0.45 : -1), fontSize: 19, fontStyle: "bold" }),
    note && words(note, { ...text, y: y + large * 0.62, fontSize: 16 }),
    symbol && icon(symbol, (h - heading) * 0.7, veil(line, 0.6), 0, heading / 2),
  ];
}

/** A solid square, with its icon above its name. @type {Painter<"zone">} */
function tile({ w, h, tone, label, faint, icon: symbol, ...item }, colours) {
  const [note, small] = [ifRoomy(item.note), legible(13)];
  const line = colours.line(tone);
  const text = { width: w - 10, fill: colours.ink };
  const size = Math.min(w, h);
  const noteY = h / 2 - 6.5 - small / 2;
  const name = label && words(label, { ...text, fontSize: 15, lines: 2, fontStyle: "bold" });
  if (name && (symbol || note)) name.y(noteY + small * (note ? -0.6 : 0.6) - name.height() / 2);
  return [
    box(w, h, { fill: veil(colours.tint(tone), faint ? 0.5 : 0.96), cornerRadius: 10, stroke: line, strokeWidth: 2 }),
    symbol && icon(symbol, size * (label ? 0.38 : 0.55), line, 0, label ? -h * 0.2 : 0),
    name,
    note && words(note, { ...text, y: noteY, fontSize: 13 }),
  ];
}

/** @type {Painter<"zone">} */
function zone(item, colours) {
  const { w, h, mark, face_down: hidden } = item;
  const painter = { top: bandedZone, left: bandedZone, middle: tile, floor }[item.caption];
  const body = hidden ? faceDown(w, h, colours) : painter(item, colours);
  if (mark && painter === floor) {
    // A tab on its top edge, where no token stands.
    const tab = pill(mark, { size: 14, fill: item.faint || hidden ? BACK : colours.solid("plain"), most: w });
    return [...body, tab.position({ x: (tab.width() - w) / 2, y: -h / 2 - 5 })];
  }
  const corner = { width: w - 16, y: 15 - h / 2, fontSize: 13, align: "left", fontStyle: "bold" };
  return [...body, mark && words(mark, { ...corner, fill: hidden ? "#fff" : colours.ink })];
}

/** @type {Painter<"lane">} */
function lane({ w, h, tone, label, columns }, colours) {
  const stroke = veil(colours.line(tone), 0.55);
  const heading = label && pill(label, { size: 14, fill: colours.solid(tone), most: w });
  return [
    box(w, h, { fill: veil(colours.tint(tone), 0.7), cornerRadius: 12, stroke, strokeWidth: 1.5 }),
    ...Array.from({ length: columns - 1 }, (_, index) => {
      const x = w * ((index + 1) / columns - 0.5);
      return new Line({ points: [x, -h / 2, x, h / 2], stroke, strokeWidth: 1.5, dash: [6, 6] });
    }),
    heading && heading.position({ x: (heading.width() - w) / 2, y: -h / 2 - 14 }),
  ];
}

/** @type {Painter<"card">} */
function card({ w, h, tone, card: id, label, icon: symbol, ...item }, colours) {
  const [note, small] = [ifRoomy(item.note), legible(13)];
  const face = id && cardFace(id);
  const loud = tone !== "plain";
  const ink = face ? INK : "#fff";
  const corner = Math.min(legible(Math.min(w, h) * 0.17), w * 0.3);
  const [left, top] = [corner * 0.85 - w / 2, corner * 0.85 - h / 2];
  const edge = loud ? { stroke: colours.solid(tone), strokeWidth: 5 } : { stroke: "#0005", strokeWidth: 1 };
  const fill = mix(colours.dark ? "#e6e2d6" : PAPER, colours.solid(tone), loud ? 0.16 : 0);
  const name = label && words(label, { width: w - 14, fontSize: 17, lines: 2, fontFamily: TITLE_FONT, fill: ink });
  return [
    ...(face ? [box(w, h, { fill, cornerRadius: 10, ...edge, ...SHADOW })] : faceDown(w, h, colours)),
    face &&
      words(face.rank, {
        x: left,
        y: top,
        width: corner * 1.6,
        fontSize: corner,
        fontStyle: "bold",
        fill: face.colour,
      }),
    face && icon(face.icon, corner * 0.9, face.colour, left, top + corner),
    face && symbol && icon(symbol, Math.min(w, h) * 0.42, veil(colours.solid(tone), loud ? 0.9 : 0.45), 0, -h * 0.14),
    name && name.y(h / 2 - (note ? 12 + small : 9) - name.height() / 2),
    note && words(note, { width: w - 14, y: h / 2 - 8.5 - small / 2, fontSize: 13, fill: ink }),
  ];
}

/** @type {Painter<"die">} */
function die({ size, face, sides, tone, label }, colours) {
  const [fill, ink] = tone === "plain" ? [PAPER, INK] : [colours.solid(tone), "#fff"];
  const pips = (sides === 6 && PIPS[face - 1]) || [];
  const step = size * 0.26;
  return [
    box(size, size, { fill, cornerRadius: size / 5, stroke: "#0006", strokeWidth: 1, ...SHADOW }),
    ...pips.map(
      (at) =>
        new Circle({ x: ((at % 3) - 1) * step, y: (Math.floor(at / 3) - 1) * step, radius: size / 11, fill: ink }),
    ),
    !pips.length && words(String(face), { width: size, fontSize: size * 0.6, fontStyle: "bold", fill: ink }),
    label && pill(label, { size: 12, fill: colours.solid(tone) }).y(size / 2 + 11),
  ];
}

/** @type {Painter<"path">} */
function path(item, colours) {
  const { width, pips, dashed, arrow, tone, label, material } = item;
  const course = courseOf(item);
  const [endX, endY] = course.points.slice(-2);
  const stroke = colours.line(tone);
  const look = { ...course, stroke, fill: stroke, strokeWidth: width, dash: dashed ? [width * 2, width * 2.5] : [] };
  const dot = { radius: material ? 6 : Math.max(5, width * 0.9), fill: colours.paper, stroke, strokeWidth: 2 };
  // The halo shows it on a backdrop of its own shade.
  const halo = { ...look, stroke: veil(colours.paper, 0.45), strokeWidth: width + 3 };
  const lines = material
    ? road({ ...item, material }, colours)
    : [halo, look].map((each) => (arrow ? new Arrow(each) : new Line(each)));
  return [
    ...lines.map((line) => line.lineCap("round").lineJoin("round")),
    ...Array.from(
      { length: pips },
      (_, index) => new Circle({ x: (endX * (index + 1)) / (pips + 1), y: (endY * (index + 1)) / (pips + 1), ...dot }),
    ),
    label && pill(label, { size: 14, fill: colours.solid(tone) }).y(-14),
  ];
}

/** @type {Painter<"meter">} */
function meter({ w, h, value, most, tone, label }, colours) {
  const share = Math.max(0, Math.min(1, value / (most || 1)));
  const cornerRadius = Math.min(w, h) / 2;
  const [fullW, fullH] = h > w ? [w, h * share] : [w * share, h];
  return [
    box(w, h, { fill: veil(colours.paper, 0.6), cornerRadius }),
    box(fullW, fullH, { x: (fullW - w) / 2, y: (h - fullH) / 2, fill: colours.solid(tone), cornerRadius }),
    label && pill(label, { size: 13, fill: colours.paper, ink: colours.ink, most: Math.max(w, 120) }),
  ];
}

/** @type {{[K in keyof Kinds]: Painter<K>}} */
const PAINTERS = {
  zone,
  lane,
  card,
  die,
  path,
  meter,
  shape,
  art,
  fog,
  spot: () => [],
  badge: ({ label = "", size, tone, icon: symbol }, colours) => [
    pill(label, { size, fill: colours.solid(tone), symbol, most: legible(size) * 30, rim: "#fff6" }),
  ],
  label: ({ label = "", w, size, align, tone }, colours) => [
    words(label, {
      width: w,
      fontSize: size,
      lines: 6,
      align,
      fontStyle: "bold",
      fill: tone === "plain" ? colours.ink : colours.line(tone),
      stroke: veil(colours.paper, 0.85),
      strokeWidth: size / 4,
      fillAfterStrokeEnabled: true,
      lineJoin: "round",
    }),
  ],
};

/** @template {keyof Kinds} K @param {Kinds[K] & {kind: K}} item @param {Palette} colours */
export const paintItem = (item, colours) => PAINTERS[/** @type {K} */ (item.kind)](item, colours);
