// What it means to drop a token, on our own board or on a host's map.

import { extent, itemAt } from "./places.js";

/** @typedef {import("../table/view.js").Item} Item */
/** @typedef {import("../table/view.js").Token} Token */
/** @typedef {import("../hosts/embed/embed.js").Drop} Drop */

/**
 * Where a token lands: on a legal move if there is one, or else on a place, which is an override. `home` is where it
 * was picked up, and no move.
 * @param {Item[]} items @param {Token} token @param {Drop} at
 * @param {boolean} [force] Pass the legal moves by.
 * @returns {{place: string, move?: import("../table/view.js").Move, home: boolean} | undefined}
 */
export function landing(items, token, at, force = false) {
  const moveTo = (/** @type {Item} */ { id }) => (force ? undefined : token.moves.find(({ place }) => place === id));
  const [lit, places] = [items.filter(moveTo), items.filter(({ place }) => place)];
  const near = typeof at === "string" ? undefined : withinReach(lit, at);
  /** @param {Item[]} among */
  const aimed = (among) => (typeof at === "string" ? among.find(({ id }) => id === at) : itemAt(among, at));
  const place = aimed(places);
  // A move may light only a part of its place, under an id of its own.
  const part = place && lit.find((each) => fills(each, place) && itemAt(places, each) === place);
  const item = near ?? aimed(lit) ?? part ?? place;
  if (!item) return undefined;
  const move = moveTo(item);
  return { place: item.id, move, home: typeof at !== "string" && !near && itemAt(move ? lit : places, token) === item };
}

/** It covers the place's centre, or lies right across it, as a lane does a stretch of road. @param {Item} lit @param {Item} place */
function fills(lit, place) {
  const [part, whole] = [extent(lit), extent(place)];
  return itemAt([lit], place) || part.w >= whole.w || part.h >= whole.h;
}

/** The nearest, if any is near enough. @param {Item[]} items @param {Exclude<Drop, string>} point */
function withinReach(items, { x, y, reach = -1 }) {
  const distance = (/** @type {Item} */ item) => Math.hypot(item.x - x, item.y - y);
  return items
    .filter((item) => distance(item) <= reach)
    .sort((one, other) => distance(one) - distance(other))
    .at(0);
}
