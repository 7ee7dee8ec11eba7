// The GM's lobby in web storage. Every tab reads the same copy, and one at a time has the right to use it.

/**
 * @typedef {object} StoredLobby
 * @property {{secret: string, locked: boolean}} [lobby] Python's.
 * @property {"relay" | "internet"} [way] While the GM is inviting.
 * @property {number} [used] When it last was, in milliseconds since 1970.
 * @property {string} [network] The site's address on the network that the GM picked.
 * @property {import("../joining/link.js").Servers} [servers]
 * @property {import("../joining/proof.js").GmKey} [key]
 * @property {boolean} [poster]
 */

/** @typedef {ReturnType<typeof lobbyStoreOf>} LobbyStore */

/** @param {string} app */
export function lobbyStoreOf(app) {
  const name = `${app}.lobby`;
  /** Where the browser refuses to store, a reload means a new link. @type {StoredLobby} */
  let kept = {};

  return {
    get: () => kept,
    /** Another tab may have written since. */
    reread() {
      try {
        kept = JSON.parse(localStorage.getItem(name) ?? "null") ?? kept;
      } catch {
        // See above.
      }
      return kept;
    },
    /** @param {StoredLobby} changes */
    set(changes) {
      kept = { ...kept, ...changes };
      try {
        localStorage.setItem(name, JSON.stringify(kept));
      } catch {
        // See above.
      }
    },
    /**
     * Gives a way to let go, or nothing if another tab has it. Holding it also keeps a hidden tab from being frozen.
     * @param {boolean} steal @param {() => void} stolen @returns {Promise<(() => void) | undefined>}
     */
    hold: (steal, stolen) =>
      new Promise((resolve) => {
        /** @param {Lock | null} lock */
        const held = (lock) => (lock ? new Promise((release) => resolve(() => release(0))) : resolve(undefined));
        if (!navigator.locks) return resolve(() => {});
        navigator.locks
          .request(name, steal ? { steal } : { ifAvailable: true }, held)
          .catch((error) => (error.name === "AbortError" ? stolen() : resolve(() => {})));
      }),
  };
}
