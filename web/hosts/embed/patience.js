// A host's storage may never answer. table/saving.js has its own patience with `save`.

import { inTime } from "../../runtime/time.js";

const SECONDS = 30;

/** @template T @param {Promise<T>} work */
const limited = (work) => inTime(work, SECONDS * 1000, `Storage has not answered for ${SECONDS} seconds.`);

/** @param {import("./embed.js").ChaseStorage} storage @returns {import("./embed.js").ChaseStorage} */
export function withinTime(storage) {
  const [remove, earlier] = [storage.remove?.bind(storage), storage.earlier?.bind(storage)];
  return {
    list: () => limited(storage.list()),
    load: (id) => limited(storage.load(id)),
    save: (...args) => storage.save(...args),
    remove: remove && ((id) => limited(remove(id))),
    earlier: earlier && ((id) => limited(earlier(id))),
  };
}
