// How one view follows another, and what of the old one stays while the beats between them play.

/** @typedef {import("../table/view.js").View} View */

/** @param {View} view */
const look = ({ events, scene }) =>
  JSON.stringify([events.at(-1)?.key, scene.wide.tokens.map(({ id, x, y, card, tags }) => [id, x, y, card, tags])]);

/** An undo, a reload or a missed view is "other". @param {View} was @param {View} now */
export function succession(was, now) {
  if (was.seat !== now.seat) return "other";
  if (now.revision === was.revision + 1 && now.beats?.length) return "next";
  return look(was) === look(now) ? "same" : "other";
}

/** @param {View} before @param {string | undefined} clock */
export const heldBack = ({ clock: was, outlook, outcome, panels, own }, clock = was) => ({
  clock,
  outlook,
  outcome,
  panels,
  own,
});
