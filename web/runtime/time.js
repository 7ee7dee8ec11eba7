// Waiting, as promises.

/** @param {number} ms @returns {Promise<void>} */
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** As `work` settles, or else an error. @template T @param {Promise<T>} work @param {number} ms @param {string} late @returns {Promise<T>} */
export const inTime = (work, ms, late) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(late)), ms);
    Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
