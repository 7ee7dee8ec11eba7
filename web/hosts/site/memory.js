// Small things that the site remembers. A browser may refuse, and then it remembers nothing.

/** A tab's own memory comes first, so that each tab reloads into its own chase. @param {string} name */
export function recall(name) {
  try {
    return sessionStorage.getItem(`pychase.${name}`) ?? localStorage.getItem(`pychase.${name}`);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} value */
export function remember(name, value) {
  try {
    for (const memory of [sessionStorage, localStorage]) memory.setItem(`pychase.${name}`, value);
  } catch {
    // The chase's own storage reports a refusal.
  }
}
