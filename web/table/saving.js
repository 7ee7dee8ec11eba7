// Gets each change into storage, which may fail, be slow or never answer.

import { newId } from "./protocol.js";

/** @typedef {import("../hosts/embed/embed.js").Autosave} Autosave */

const PATIENCE_SECONDS = 4;

/**
 * @param {import("../hosts/embed/embed.js").ChaseStorage} storage
 * @param {string} id
 * @param {string | undefined} stamp The stored one.
 * @param {(failure: Error | undefined) => void} tell Why the latest change is in no storage, if it is not.
 */
export function createSaver(storage, id, stamp, tell) {
  /** @type {Autosave | undefined} */
  let unsaved;
  /** The stamps of the saves since the last sure one. Any of them may have been written. @type {string[]} */
  let sent = [];
  /** The latest save is overdue, so nobody waits for the next. */
  let stalled = false;

  /** @param {string} next @param {Autosave} change @param {import("./view.js").View} view */
  async function write(next, change, view) {
    for (let seen = stamp; ;) {
      const fresh = await storage.save(id, seen, next, change, view);
      if (fresh !== false || sent.length < 2) return fresh;
      const stored = (await storage.load(id))?.stamp;
      if (next !== sent.at(-1) || !stored || stored === seen || !sent.includes(stored)) return false;
      seen = stored;
    }
  }

  /** @param {Autosave} change @param {import("./view.js").View} view */
  async function attempt(change, view) {
    const next = newId();
    sent.push(next);
    /** @type {Error | undefined} */
    let failure;
    const fresh = await write(next, change, view).catch((error) => void (failure = error ?? new Error()));
    // A later save holds this change too, and has the last word.
    if (next !== sent.at(-1)) return true;
    if (fresh) [stamp, unsaved, sent] = [next, undefined, []];
    if (fresh !== false) tell(failure);
    stalled = false;
    return fresh !== false;
  }

  return {
    stamp: () => stamp,
    /** False if another tab wrote first. @param {Autosave} change @param {import("./view.js").View} view @returns {Promise<boolean>} */
    save: (change, view) =>
      new Promise((resolve) => {
        const saving = attempt((unsaved = joined(unsaved, change)), view);
        if (stalled) return resolve(true);
        const timer = setTimeout(() => {
          stalled = true;
          tell(new Error(`it has not answered for ${PATIENCE_SECONDS} seconds`));
          resolve(true);
        }, PATIENCE_SECONDS * 1000);
        saving.then(resolve).finally(() => clearTimeout(timer));
      }),
  };
}

/** What storage has missed, and what is new. @param {Autosave | undefined} missed @param {Autosave} next */
function joined(missed, next) {
  if (!missed || next.kept <= missed.kept) return next;
  return {
    ...next,
    kept: missed.kept,
    actions: [...missed.actions.slice(0, next.kept - missed.kept), ...next.actions],
  };
}
