// On a phone no words on the board are too small to read: they grow, and if they cannot, they are left out.

const LEAST_PIXELS = 11;
const PHONE = "(max-width: 600px), (max-height: 500px)";
// Words that would have to grow more than this would bury what they name.
const MOST_GROWTH = 2.1;
// A zoom repaints the words only at each of these steps.
const STEP = 1.08;

let least = 0;

/** The smallest size of type, in the scene's units. @param {number} zoom */
export const leastAt = (zoom) =>
  matchMedia(PHONE).matches ? STEP ** Math.ceil(Math.log(LEAST_PIXELS / zoom) / Math.log(STEP)) : 0;

/** @template T @param {number} size The least, while `draw` runs. @param {() => T} draw */
export function noSmallerThan(size, draw) {
  const before = least;
  least = size;
  try {
    return draw();
  } finally {
    least = before;
  }
}

/** The size that type of this size is given. @param {number} size */
export const legible = (size) => Math.max(size, least);

/** @param {number} size */
export const tooSmall = (size) => size * MOST_GROWTH < least;
