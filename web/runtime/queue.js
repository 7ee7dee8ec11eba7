// Jobs that take turns.

/** A job begins once the one before it has settled. Its failure is for its own caller, and holds up no other. */
export function createQueue() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();

  /** @template T @param {() => T | PromiseLike<T>} job @returns {Promise<T>} */
  return function inTurn(job) {
    const done = last.then(job);
    last = done.catch(() => {});
    return done;
  };
}
