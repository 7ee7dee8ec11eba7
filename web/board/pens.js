// Drawing away from the screen.

/** @typedef {OffscreenCanvasRenderingContext2D} Pen */

/** A pen on a blank canvas of its own. @param {number} width @param {number} height */
export const newPen = (width, height) =>
  /** @type {Pen} */ (new OffscreenCanvas(Math.ceil(width), Math.ceil(height)).getContext("2d"));
