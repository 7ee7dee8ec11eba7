// Small drawings that items and tokens are made of. Each is centred on its x and y.

import { cardFace } from "./cards.js";
import { pathOf } from "./icons.js";
import { Group, Rect, Shape, Text } from "./konva.js";
import { legible, tooSmall } from "./legible.js";
import { marked } from "./names.js";
import { BODY_FONT, PAPER } from "./palette.js";

const ICON_GRID = 512;
export const SHADOW = { shadowColor: "#000", shadowOpacity: 0.3, shadowBlur: 8, shadowOffsetY: 3 };

/** @param {number} width @param {number} height @param {import("konva/lib/shapes/Rect").RectConfig} look */
export const box = (width, height, look) =>
  new Rect({ width, height, offsetX: width / 2, offsetY: height / 2, perfectDrawEnabled: false, ...look });

/** @param {string} name @param {number} size @param {string} fill @returns {Shape} */
export function icon(name, size, fill, x = 0, y = 0) {
  const scale = size / ICON_GRID;
  const middle = ICON_GRID / 2;
  return new Shape({
    // Its outline may arrive later.
    sceneFunc({ _context: pen }, node) {
      const path = pathOf(name);
      pen.fillStyle = node.fill();
      if (path) pen.fill(path);
    },
    width: ICON_GRID,
    height: ICON_GRID,
    fill,
    x,
    y,
    scaleX: scale,
    scaleY: scale,
    offsetX: middle,
    offsetY: middle,
  });
}

/**
 * Text that shrinks a little to fit its width and lines, and is then cut short.
 * @param {string} text
 * @param {{width: number, fontSize: number, lines?: number} & import("konva/lib/shapes/Text").TextConfig} look
 */
export function words(text, { lines = 1, ...look }) {
  const [fontSize, least] = [legible(look.fontSize), legible(look.fontSize * 0.72)];
  const node = new Text({
    text: marked(text),
    fontFamily: BODY_FONT,
    align: "center",
    lineHeight: 1.1,
    ...look,
    fontSize,
  });
  const longest = text.split(" ").reduce((most, word) => (word.length > most.length ? word : most), "");
  const overflows = () => node.textArr.length > lines || node.measureSize(longest).width > look.width;
  while (overflows() && node.fontSize() > least) node.fontSize(Math.max(least, node.fontSize() * 0.93));
  const cut = node.textArr.length > lines;
  if (cut)
    node.setAttrs({ height: lines * node.fontSize() * 1.1 + 0.5, ellipsis: true, wrap: lines > 1 ? "word" : "none" });
  node.visible(!tooSmall(look.fontSize) && !(cut && look.width < fontSize * 2.2));
  return node.offset({ x: look.width / 2, y: node.height() / 2 });
}

/**
 * A few words on a rounded plate. The group's width and height are the plate's.
 * @param {string} text
 * @param {{size: number, fill: string, ink?: string, most?: number, symbol?: string, rim?: string}} look
 */
export function pill(text, { size: asked, fill, ink = "#fff", most = 260, symbol, rim }) {
  const size = tooSmall(asked) ? asked : legible(asked);
  // Words that have grown get a closer plate.
  const pad = asked * (size > asked ? 0.8 : 1);
  const lead = symbol ? size * (text ? 1.45 : 1.2) : 0;
  const label = words(text, { width: most - pad - lead, fontSize: size, fontStyle: "bold", fill: ink, x: lead / 2 });
  const [width, height] = [label.getTextWidth() + pad + lead, size + pad / 2];
  const group = new Group({ width, height, visible: label.visible() }).add(
    box(width, height, { fill, cornerRadius: height / 2, stroke: rim, strokeWidth: 1 }),
    label,
  );
  return symbol ? group.add(icon(symbol, size * 1.2, ink, -width / 2 + pad / 2 + size * 0.6, 0)) : group;
}

/** A card small enough to pin on a token. @param {string} card @param {number} asked Its height. */
export function smallCard(card, asked) {
  // Where its rank must grow, it takes more of the card.
  const fontSize = legible(asked * 0.44);
  const height = Math.max(asked, fontSize / 0.58);
  const { rank, icon: suit, colour } = cardFace(card);
  const width = Math.max(height * 0.72, rank.length * fontSize * 0.58);
  return new Group({ visible: !tooSmall(asked * 0.44) }).add(
    box(width, height, { fill: PAPER, cornerRadius: height / 9, stroke: "#0004", strokeWidth: 1, ...SHADOW }),
    words(rank, { width: height * 2, fontSize, fontStyle: "bold", fill: colour, y: -height * 0.2 }),
    icon(suit, height * 0.86 - Math.min(fontSize, height * 0.5), colour, 0, height * 0.24),
  );
}
