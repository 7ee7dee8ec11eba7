// Chases in IndexedDB. Keys: ["chase", id] for the list, ["head", id, slot], and ["action", id, n] for the history.
// Heads are written to two slots in turn, so the one before the latest is kept at no cost.

import { createStore, promisifyRequest } from "idb-keyval";
import { askToPersist } from "./persistence.js";

/** @typedef {{id: string, title: string, standing: string, updated: number}} Listing */

/** Every key that begins this way, from an optional first one on. @param {string[]} prefix @param {number[]} first */
const under = (prefix, ...first) => IDBKeyRange.bound([...prefix, ...first], [...prefix, []]);

/** @param {{slot?: number} | undefined} listing */
const otherSlot = (listing) => (listing?.slot === 0 ? 1 : 0);

/** @param {IDBObjectStore} table @param {string} id @param {number} slot */
async function pieces(table, id, slot = 0) {
  const requests = [table.get(["head", id, slot]), table.getAll(under(["action", id]))];
  const [head, actions] = await Promise.all(requests.map((request) => promisifyRequest(request)));
  return { ...head, actions };
}

/** @param {string} name The database's. */
export const storageOf = (name) => chasesIn(createStore(name, "chases"));

/** @param {import("idb-keyval").UseStore} store @returns {import("../hosts/embed/embed.js").ChaseStorage} */
const chasesIn = (store) => ({
  async list() {
    /** @type {Listing[]} */
    const chases = await store("readonly", (table) => promisifyRequest(table.getAll(under(["chase"]))));
    return chases.sort((one, other) => other?.updated - one?.updated);
  },

  load: async (id) =>
    store("readonly", async (table) => {
      const listing = await promisifyRequest(table.get(["chase", id]));
      return listing && { ...(await pieces(table, id, listing.slot)), stamp: listing.stamp };
    }),

  earlier: async (id) =>
    store("readonly", async (table) => {
      const listing = await promisifyRequest(table.get(["chase", id]));
      const { head, actions } = await pieces(table, id, otherSlot(listing));
      return head && { head, actions: actions.slice(0, listing.kept) };
    }),

  remove: async (id) =>
    store("readwrite", (table) => {
      table.delete(["chase", id]);
      for (const kind of ["head", "action"]) table.delete(under([kind, id]));
      return promisifyRequest(table.transaction);
    }),

  // One transaction, so that a chase is stored whole or not at all, and two tabs cannot both win.
  save: async (id, seen, stamp, { head, kept, actions }, view, updated = Date.now()) =>
    store("readwrite", async (table) => {
      const listing = await promisifyRequest(table.get(["chase", id]));
      if (listing?.stamp !== seen) return false;
      const standing = [view.rules.title, view.clock, ...(view.outcome ? [view.headline] : [])].join(" · ");
      const slot = otherSlot(listing);
      try {
        table.delete(under(["action", id], kept));
        actions.forEach((action, index) => table.put(action, ["action", id, kept + index]));
        table.put({ head, view }, ["head", id, slot]);
        table.put({ id, title: view.title, standing, updated, stamp, slot, kept }, ["chase", id]);
      } catch (error) {
        table.transaction.abort();
        throw error;
      }
      await promisifyRequest(table.transaction);
      askToPersist();
      return true;
    }),
});
