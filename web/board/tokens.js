// How a token and a lit move are drawn.

import { Circle, Group, Rect } from "./konva.js";
import { legible, noSmallerThan } from "./legible.js";
import { GOLD, INK, inkOn, mix, veil } from "./palette.js";
import { imageOf } from "./pictures.js";
import { box, icon, pill, SHADOW, smallCard } from "./pieces.js";

/** @typedef {import("./palette.js").Palette} Palette */
/** @typedef {import("./fan.js").Stand} Stand */

/** A quarry is round and a pursuer square, so that sides do not rest on colour. */
const outline = (/** @type {string} */ side, /** @type {number} */ size, /** @type {object} */ look) =>
  side === "quarry"
    ? new Circle({ radius: size / 2, perfectDrawEnabled: false, ...look })
    : box(size * 0.94, size * 0.94, { cornerRadius: size / 4, ...look });

/** So small on a phone that a badge which could be read would bury it. @param {import("../table/view.js").Token} token */
const tiny = ({ size }) => legible(0) > size * 0.45;

/** It leaves a rim of the token's colour. @param {ImageBitmap} image @param {import("../table/view.js").Token} token */
function portrait(image, { side, size, faded }) {
  const [inner, { width, height }] = [size * 0.84, image];
  const scale = inner / Math.min(width, height);
  // A circle is drawn around its origin, and a box from its corner.
  const corner = side === "quarry" ? 0 : (inner * 0.47) / scale;
  return outline(side, inner, {
    fillPatternImage: image,
    fillPatternScale: { x: scale, y: scale },
    fillPatternOffset: { x: width / 2 - corner, y: height / 2 - corner },
    fillPatternRepeat: "no-repeat",
    opacity: faded ? 0.45 : 1,
  });
}

/** @param {Stand} stand @param {boolean} selected @param {Palette} colours */
export const drawToken = (stand, selected, colours) => [
  noSmallerThan(legible(0) / stand.scale, () => scaledToken(stand, selected, colours)),
];

/** @param {Stand} stand @param {boolean} selected @param {Palette} colours */
function scaledToken(stand, selected, colours) {
  const { token, scale, labels } = stand;
  const { size, side } = token;
  const colour = token.faded ? mix(token.colour, "#7d8794", 0.55) : token.colour;
  const image = imageOf(token.picture);
  const group = new Group({ scaleX: scale, scaleY: scale });
  const glow = { fill: GOLD, shadowColor: GOLD, shadowBlur: 22 };
  if (token.active) group.add(outline(side, size * 1.18, glow));
  else if (selected) group.add(outline(side, size * 1.18, { stroke: colours.ink, strokeWidth: 2, dash: [6, 5] }));
  group.add(
    outline(side, size, { fill: colour, stroke: "#fff", strokeWidth: size / 22, ...SHADOW }),
    image ? portrait(image, token) : icon(token.icon, size * 0.66, inkOn(colour)),
  );
  if (token.card && (selected || token.active || !tiny(token))) {
    const height = Math.max(38, size * 0.58);
    // A small token's card stands farther out, or it would cover the icon.
    const out = size * 0.25 + height * 0.35 + (legible(height * 0.44) - height * 0.44) * 0.3;
    const corner = labels === "beside" ? { x: -out - size * 0.1, y: 0 } : { x: out, y: -size * 0.36 };
    group.add(
      smallCard(token.card, height)
        .position(corner)
        .rotation(labels === "beside" ? -8 : 9),
    );
  }
  return group.add(...plates(stand, selected, colours));
}

/** Its name, and as many of its tags as there is room to read. @param {Stand} stand @param {boolean} selected @param {Palette} colours */
function plates({ token, labels, flanked, room, depth }, selected, colours) {
  const { size } = token;
  if (token.bare) return [];
  const most = flanked && labels === "below" ? room - 2 : Math.max(room, 90);
  const plain = { size: 16, fill: veil(colours.paper, 0.94), ink: colours.ink };
  const name = pill(token.name, { ...plain, most });
  const tags = token.tags.map(({ text, tone }) => pill(text, { size: 14, fill: colours.solid(tone), most: room }));
  const named = labels !== "none" && name.visible() && name.height() <= depth * 1.25;
  /** @type {Group[]} */
  let shown = [];
  if (named && labels === "below") {
    let y = size * 0.56 + name.height() - 1;
    name.y(y - name.height() / 2 + 1);
    shown = tags.filter(
      (tag) =>
        tag.visible() &&
        (legible(14) === 14 || y + tag.height() < size * 0.6 + depth) &&
        tag.y((y += tag.height()) - tag.height() / 2),
    );
  } else if (named) {
    const roomy = tags.length && name.height() + tags[0].height() <= depth * 1.15;
    shown = roomy ? besideTags(tags, size * 0.62, room) : [];
    name.position({ x: size * 0.62 + name.width() / 2, y: shown.length ? 1 - name.height() / 2 : 0 });
  }
  // A tag has no room, so a mark sends the reader to the panel.
  const left = token.tags.find((_, at) => !shown.includes(tags[at]));
  const mark = left && !tiny(token) && pill("!", { size: size / 3, fill: colours.solid(left.tone), rim: "#fff" });
  const picked = !named && selected && pill(token.name, { ...plain, size: legible(16), most: legible(16) * 10 });
  return [
    named && name,
    picked && picked.y(size * 0.6 + picked.height() / 2),
    mark && mark.position({ x: size * (labels === "beside" ? 0.38 : -0.38), y: -size * 0.38 }),
    ...shown,
  ].flatMap((plate) => plate || []);
}

/** One row, squeezed as far as it can still be read. @param {Group[]} tags @param {number} from @param {number} room */
function besideTags(tags, from, room) {
  const width = tags.reduce((sum, tag) => sum + tag.width() + 3, 0);
  const squeeze = Math.min(1, Math.max(legible(14 * 0.6) / 14, room / width));
  let x = from;
  return tags.filter((tag, at) => {
    const wide = tag.width() * squeeze;
    tag.setAttrs({ x: x + wide / 2, y: 2 + tag.height() / 2, scaleX: squeeze, scaleY: squeeze });
    x += wide + 3 * squeeze;
    return tag.visible() && (!at || x - from <= room + 4);
  });
}

/** @param {{w: number, h: number}} ground @param {string} label @param {boolean} aimed */
export function drawLight({ w, h }, label, aimed) {
  const glow = { stroke: GOLD, strokeWidth: aimed ? 6 : 3.5, cornerRadius: Math.min(12, w / 4) };
  const roomy = Math.max(w, h) > 200;
  const plate = (roomy || aimed) && pill(label, { size: 14, fill: GOLD, ink: INK, most: roomy ? w - 2 : 240 });
  const inside = plate && (w > h ? { x: (w - plate.width()) / 2 - 8, y: 0 } : { x: 0, y: h / 2 - 22 });
  return [
    new Rect({
      x: -w / 2,
      y: -h / 2,
      width: w,
      height: h,
      ...glow,
      stroke: "#5c3d0099",
      strokeWidth: glow.strokeWidth + 2,
    }),
    box(w, h, { ...glow, fill: veil("#fff3c4", aimed ? 0.5 : 0.28) }),
    plate && inside && plate.position(roomy ? inside : { x: 0, y: -h / 2 - 4 - plate.height() / 2 }),
  ];
}
