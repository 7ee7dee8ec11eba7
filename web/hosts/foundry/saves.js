// The GM's chases stay in the GM's browser. By a setting, the latest is also copied into the world.

import { storageOf } from "../../storage/chases.js";
import { createChores } from "./chores.js";
import { parsed, storedTable } from "./world.js";

/** @typedef {import("../embed/embed.js").ChaseStorage} ChaseStorage */

const chores = createChores("keep the save in the world");
/** @type {ChaseStorage | undefined} */
let opened;

/** One server's worlds share an origin, and so may its users. */
export const storageName = () => `foundry:${game.world.id}:${game.user.id}`;
const local = () => (opened ??= storageOf(`pychase:${storageName()}`));
const worldCopy = () => parsed(game.settings.get("pychase", "save"));

/** Copy a chase into the world, or with the setting off, erase the copy. @param {string | undefined} id */
export function mirror(id = storedTable()?.chase) {
  chores.latest(async () => {
    const keep = game.settings.get("pychase", "keepSave");
    const stored = keep && id ? await local().load(id) : undefined;
    if (stored) await game.settings.set("pychase", "save", JSON.stringify({ ...stored, id }));
    else if (!keep && game.settings.get("pychase", "save")) await game.settings.set("pychase", "save", "");
  });
}

/** Take the world's copy, if another computer has played further. @param {string} id */
async function catchUp(id) {
  const [copy, own] = [worldCopy(), await local().load(id)];
  if (copy?.id !== id || !(copy.view?.revision > (own?.view.revision ?? -1))) return own;
  await local().save(id, own?.stamp, copy.stamp, { head: copy.head, kept: 0, actions: copy.actions }, copy.view);
  return local().load(id);
}

/** @returns {ChaseStorage} */
export const worldStorage = () => ({
  ...local(),
  async list() {
    const id = worldCopy()?.id;
    if (id) await catchUp(id);
    return local().list();
  },
  load: catchUp,
  async remove(id) {
    // Or else the world's copy would bring it back.
    if (worldCopy()?.id === id) await game.settings.set("pychase", "save", "");
    return local().remove?.(id);
  },
  async save(id, ...change) {
    const fresh = await local().save(id, ...change);
    if (fresh) mirror(id);
    return fresh;
  },
});
