// How a token and a lit move are drawn.

import { Circle, Group, Rect } from "./konva.js";
import { GOLD, inkOn, mix, veil } from "./palette.js";
import { imageOf } from "./pictures.js";
import { box, icon, pill, SHADOW, smallCard } from "./pieces.js";

/** @typedef {import("./palette.js").Palette} Palette */

/** A quarry is round and a pursuer square, so that sides do not rest on colour. */
const outline = (/** @type {string} */ side, /** @type {number} */ size, /** @type {object} */ look) =>
  side === "quarry"
    ? new Circle({ radius: size / 2, perfectDrawEnabled: false, ...look })
    : box(size * 0.94, size * 0.94, { cornerRadius: size / 4, ...look });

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

/** @param {import("./fan.js").Stand} stand @param {boolean} selected @param {Palette} colours */
export function drawToken({ token, scale, labels, flanked, room }, selected, colours) {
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
  if (token.card) {
    const height = Math.max(38, size * 0.58);
    // A small token's card stands farther out, or it would cover the icon.
    const out = size * 0.25 + height * 0.35;
    const corner = labels === "beside" ? { x: -out - size * 0.1, y: 0 } : { x: out, y: -size * 0.36 };
    group.add(
      smallCard(token.card, height)
        .position(corner)
        .rotation(labels === "beside" ? -8 : 9),
    );
  }
  const name = pill(token.name, {
    size: 16,
    fill: veil(colours.paper, 0.94),
    ink: colours.ink,
    most: flanked && labels === "below" ? room - 2 : Math.max(room, 90),
  });
  if (labels === "none" && token.tags.length && !token.bare) {
    // There is no room for its tags, so a mark sends the reader to the panel.
    const mark = pill("!", { size: size / 3, fill: colours.solid(token.tags[0].tone), rim: "#fff" });
    group.add(mark.position({ x: -size * 0.38, y: -size * 0.38 }));
  }
  if (labels === "none") return [selected && !token.bare ? group.add(name.y(size * 0.6 + 12)) : group];

  const tags = token.tags.map(({ text, tone }) => pill(text, { size: 14, fill: colours.solid(tone), most: room }));
  if (labels === "below") {
    [name, ...tags].forEach((plate, row) => group.add(plate.y(size * 0.56 + 12 + row * 21 + (row ? 2 : 0))));
  } else {
    group.add(
      name.position({ x: size * 0.62 + name.width() / 2, y: tags.length ? -11 : 0 }),
      besideTags(tags, size, room),
    );
  }
  return [group];
}

/** One row, squeezed if it must be. @param {Group[]} tags @param {number} size @param {number} room */
function besideTags(tags, size, room) {
  const row = new Group({ x: size * 0.62, y: 13 });
  let width = 0;
  for (const tag of tags) {
    row.add(tag.x(width + tag.width() / 2));
    width += tag.width() + 3;
  }
  const squeeze = Math.max(0.6, Math.min(1, room / (width || 1)));
  return row.scale({ x: squeeze, y: squeeze });
}

/** @param {{w: number, h: number}} ground @param {string} label @param {boolean} aimed */
export function drawLight({ w, h }, label, aimed) {
  const glow = { stroke: GOLD, strokeWidth: aimed ? 6 : 3.5, cornerRadius: Math.min(12, w / 4) };
  const roomy = Math.max(w, h) > 200;
  const plate = (roomy || aimed) && pill(label, { size: 14, fill: GOLD, ink: "#1b2330", most: roomy ? w - 2 : 240 });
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
    plate && inside && plate.position(roomy ? inside : { x: 0, y: -h / 2 - 15 }),
  ];
}
