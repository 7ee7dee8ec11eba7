// What the world keeps of the chase, which every browser receives: the table's view, and no more.

/** @typedef {import("../embed/embed.js").View} View */

/**
 * @typedef {object} Table
 * @property {string} chase
 * @property {string} by The user who runs it.
 * @property {boolean} open False once the GM has gone back to the gallery.
 * @property {View} view
 * @property {unknown} posted How far the chat has got.
 */

/** Foundry merges objects and expands dotted keys, so we store only text. @param {unknown} text */
export function parsed(text) {
  try {
    return JSON.parse(String(text)) ?? undefined;
  } catch {
    return undefined;
  }
}

/** @returns {Table | undefined} */
export function storedTable() {
  const table = parsed(game.settings.get("pychase", "table"));
  return table?.view ? table : undefined;
}

/** @param {Table} table */
export const storeTable = (table) => game.settings.set("pychase", "table", JSON.stringify(table));

/** The chase that is being played, if one is. */
export function inPlay() {
  const table = storedTable();
  return table?.open && !table.view.outcome ? table : undefined;
}

/** Foundry's active GM, except that a GM who joins does not take a chase from one who is still here. */
export function runsChases() {
  const table = storedTable();
  const running = table?.open ? game.users.get(table.by) : undefined;
  return (running?.active && running.isGM ? running : game.users.activeGM)?.id === game.user.id;
}

/** Calls the hooks for what lies between two stored tables. @param {Table | undefined} was @param {Table | undefined} now */
export function announce(was, now) {
  if (!now) return;
  const [before, { view }] = [was?.chase === now.chase ? was.view : undefined, now];
  if (!before) Hooks.callAll("pychase.start", view);
  for (let round = before ? before.round + 1 : view.round || 1; round <= view.round; round++)
    Hooks.callAll("pychase.round", round, view);
  if (view.outcome && !before?.outcome) Hooks.callAll("pychase.end", view);
}
