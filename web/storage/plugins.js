// Plug-in wheels in IndexedDB, by name.

import { createStore, del, set, values } from "idb-keyval";

/** @param {string} app @returns {import("../app/plugins.js").PlugInStore} */
export function plugInStoreOf(app) {
  const store = createStore(`${app}.plug-ins`, "wheels");
  return {
    list: async () => values(store),
    put: async (plugIn) => set(plugIn.name, plugIn, store),
    remove: async (name) => del(name, store),
  };
}
