// The library's own things in IndexedDB: scenarios, parties, and a mark for each deleted chase.

import { createStore, del, get, promisifyRequest, values } from "idb-keyval";
import { askToPersist } from "./persistence.js";

/**
 * @typedef {object} Entry
 * @property {string} id
 * @property {"scenario" | "party" | "chase"} kind
 * @property {string} title
 * @property {string} rules The rule set's title.
 * @property {Record<string, any>} draft A scenario's keys as the GM left them. A party has `rules`, `runners` and `pictures`.
 * @property {(string | undefined)[]} [colours] Those that the runners get, for its picture in the gallery.
 * @property {(string | undefined)[]} [icons] Likewise.
 * @property {number} updated
 * @property {string} [stamp]
 * @property {"for now" | "for good"} [deleted] For good, only where a host's storage cannot remove a chase.
 */

/** @typedef {ReturnType<typeof libraryStoreOf>} LibraryStore */

/** @param {any} entry */
export const isEntry = (entry) =>
  ["scenario", "party", "chase"].includes(entry?.kind) &&
  [entry.id, entry.title, entry.rules].every((text) => typeof text === "string") &&
  entry.draft?.constructor === Object;

/** @param {string} name */
export function libraryStoreOf(name) {
  const store = createStore(`${name} library`, "entries");
  return {
    /** @returns {Promise<Entry[]>} */
    list: async () => values(store),
    /** @param {string} id @returns {Promise<Entry | undefined>} */
    get: async (id) => get(id, store),
    /** False, with nothing written, if `fits` refuses what is there. @param {Entry} entry @param {(old?: Entry) => boolean} fits */
    put: async (entry, fits = () => true) =>
      store("readwrite", async (table) => {
        if (!fits(await promisifyRequest(table.get(entry.id)))) return false;
        table.put(entry, entry.id);
        await promisifyRequest(table.transaction);
        askToPersist();
        return true;
      }),
    /** @param {string} id */
    remove: async (id) => del(id, store),
  };
}
