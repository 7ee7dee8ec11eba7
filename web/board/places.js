// The ground that an item covers, for clicks, drops and lights.

/** @typedef {import("../table/view.js").Item} Item */

const SMALLEST = 30;

/** @param {Item} item @returns {{x: number, y: number, w: number, h: number}} */
export function extent({ x, y, w, h, size = 0, points }) {
  if (!points) return { x, y, w: w ?? Math.max(size, SMALLEST), h: h ?? Math.max(size, SMALLEST) };
  const [xs, ys] = [
    [x, ...points.map(([px]) => px)],
    [y, ...points.map(([, py]) => py)],
  ];
  const [left, top, right, bottom] = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  const centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
  return { ...centre, w: Math.max(right - left, SMALLEST), h: Math.max(bottom - top, SMALLEST) };
}

/** The item under a point; of several, the one whose centre is nearest. @param {Item[]} items @param {{x: number, y: number}} point */
export function itemAt(items, point) {
  const hits = items.flatMap((item) => {
    const { x, y, w, h } = extent(item);
    const [dx, dy] = [Math.abs(point.x - x), Math.abs(point.y - y)];
    return dx <= w / 2 + 4 && dy <= h / 2 + 4 ? [{ item, distance: Math.hypot(dx, dy) }] : [];
  });
  return hits.sort((one, other) => one.distance - other.distance).at(0)?.item;
}

/** A frame around everything. @param {Item[]} items @param {import("../table/view.js").Frame} least */
export function frameAround(items, least) {
  return items
    .map(extent)
    .reduce(
      (frame, { x, y, w, h }) => ({
        left: Math.min(frame.left, x - w / 2),
        top: Math.min(frame.top, y - h / 2),
        right: Math.max(frame.right, x + w / 2),
        bottom: Math.max(frame.bottom, y + h / 2),
      }),
      least,
    );
}
