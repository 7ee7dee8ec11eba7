// Chases in IndexedDB. Keys: ["chase", id] for the list, ["head", id], and ["action", id, n] for the history.

import { createStore, promisifyRequest } from "idb-keyval";

/** @typedef {{id: string, title: string, standing: string, updated: number}} Listing */

/** Every key that begins this way, from an optional first one on. @param {string[]} prefix @param {number[]} first */
const under = (prefix, ...first) => IDBKeyRange.bound([...prefix, ...first], [...prefix, []]);

/** @param {string} name The database's. */
export const storageOf = (name) => chasesIn(createStore(name, "chases"));

/** @param {import("idb-keyval").UseStore} store @returns {import("../embed/embed.js").ChaseStorage} */
const chasesIn = (store) => ({
  async list() {
    /** @type {Listing[]} */
    const chases = await store("readonly", (table) => promisifyRequest(table.getAll(under(["chase"]))));
    return chases.sort((one, other) => other.updated - one.updated);
  },

  load: async (id) =>
    store("readonly", async (table) => {
      const requests = [table.get(["chase", id]), table.get(["head", id]), table.getAll(under(["action", id]))];
      const [listing, head, actions] = await Promise.all(requests.map((request) => promisifyRequest(request)));
      return listing && head && { ...head, actions, stamp: listing.stamp };
    }),

  // One transaction, so that a chase is stored whole or not at all, and two tabs cannot both win.
  save: async (id, seen, stamp, { head, kept, actions }, view) =>
    store("readwrite", async (table) => {
      const listing = await promisifyRequest(table.get(["chase", id]));
      if (listing?.stamp !== seen) return false;
      const standing = [view.rules.title, view.clock, ...(view.outcome ? [view.headline] : [])].join(" · ");
      try {
        table.delete(under(["action", id], kept));
        actions.forEach((action, index) => table.put(action, ["action", id, kept + index]));
        table.put({ head, view }, ["head", id]);
        table.put({ id, title: view.title, standing, updated: Date.now(), stamp }, ["chase", id]);
      } catch (error) {
        table.transaction.abort();
        throw error;
      }
      await promisifyRequest(table.transaction);
      return true;
    }),
});
