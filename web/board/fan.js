// Spreads out the tokens that share a place.

/** @typedef {import("../table/view.js").Token} Token */

/**
 * @typedef {object} Stand Where one token stands.
 * @property {Token} token
 * @property {number} x
 * @property {number} y
 * @property {number} scale
 * @property {"below" | "beside" | "none"} labels Where its name and tags go.
 * @property {boolean} flanked Others stand in its row.
 * @property {number} room The width that they may take, before scaling.
 * @property {number} depth The height that they may take, likewise.
 */

const NAME_HEIGHT = 26;
const TAG_HEIGHT = 21;
const BESIDE_WIDTH = 104;
// Labels are dropped when they would shrink a token this much more than going without.
const LABELS_WORTH = 0.62;

/** @param {Token[]} tokens @returns {Stand[]} */
export function fanOut(tokens) {
  /** @type {Map<string, Token[]>} */
  const places = new Map();
  for (const token of tokens) {
    const place = `${token.x} ${token.y}`;
    places.set(place, [...(places.get(place) ?? []), token]);
  }
  return [...places.values()].flatMap(share);
}

/** @param {Token[]} tokens @returns {Stand[]} */
function share(tokens) {
  const { x, y, w, h, size } = tokens[0];
  const under = NAME_HEIGHT + TAG_HEIGHT * Math.max(...tokens.map(({ tags }) => Math.min(tags.length, 3)));
  /** @type {[Stand["labels"], number, number, number][]} */
  const styles = [
    ["below", size * 1.25, size * 1.16 + under, 1],
    ["beside", size * 1.2 + BESIDE_WIDTH, size * 1.12, 0.99],
    ["none", size * 1.1, size * 1.1, LABELS_WORTH],
  ];
  const grids = styles.slice(tokens[0].bare ? -1 : 0).flatMap(([labels, cellW, cellH, worth]) =>
    tokens.map((_, index) => {
      const columns = index + 1;
      const rows = Math.ceil(tokens.length / columns);
      const scale = Math.min(1, w / columns / cellW, h / rows / cellH);
      return { labels, cellW, cellH, columns, rows, scale, score: scale * worth };
    }),
  );
  const { labels, cellW, cellH, columns, rows, scale } = grids.reduce((a, b) => (b.score > a.score ? b : a));
  const stepX = Math.min(w / columns, cellW * scale * 1.5);
  const stepY = Math.min(h / rows, cellH * scale * 1.15);
  return tokens.map((token, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, tokens.length - row * columns);
    return {
      token,
      x:
        x +
        ((index % columns) - (inRow - 1) / 2) * stepX -
        (labels === "beside" ? (stepX - size * 1.7 * scale) / 2 : 0),
      y: y + (row - (rows - 1) / 2) * stepY - (labels === "below" ? ((under - size * 0.1) * scale) / 2 : 0),
      scale,
      labels,
      flanked: inRow > 1,
      room: stepX / scale - (labels === "beside" ? size * 1.5 : 0),
      depth: labels === "beside" ? stepY / scale : (row < rows - 1 ? stepY : h / rows + NAME_HEIGHT) / scale - size,
    };
  });
}
