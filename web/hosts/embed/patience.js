// A host's storage may never answer. table/saving.js has its own patience with `save`.

const SECONDS = 30;

/** @template T @param {Promise<T>} work @returns {Promise<T>} */
const inTime = (work) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error(`Storage has not answered for ${SECONDS} seconds.`)),
      SECONDS * 1000,
    );
    Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });

/** @param {import("./embed.js").ChaseStorage} storage @returns {import("./embed.js").ChaseStorage} */
export function withinTime(storage) {
  const [remove, earlier] = [storage.remove?.bind(storage), storage.earlier?.bind(storage)];
  return {
    list: () => inTime(storage.list()),
    load: (id) => inTime(storage.load(id)),
    save: (...args) => storage.save(...args),
    remove: remove && ((id) => inTime(remove(id))),
    earlier: earlier && ((id) => inTime(earlier(id))),
  };
}
