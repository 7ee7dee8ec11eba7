// Small things that an app remembers. A browser may refuse, and then it remembers nothing.

/** @param {string} app */
export const memoryOf = (app) => ({
  /** A tab's own memory comes first, so that each tab reloads into its own chase. @param {string} name */
  recall(name) {
    try {
      return sessionStorage.getItem(`${app}.${name}`) ?? localStorage.getItem(`${app}.${name}`);
    } catch {
      return null;
    }
  },

  /** @param {string} name @param {string} value */
  remember(name, value) {
    try {
      for (const memory of [sessionStorage, localStorage]) memory.setItem(`${app}.${name}`, value);
    } catch {
      // The chase's own storage reports a refusal.
    }
  },
});
