// The plug-ins that this browser remembers. Each Python worker installs the wanted ones for itself.

/**
 * @typedef {object} PlugIn
 * @property {string} name
 * @property {string} version
 * @property {string} summary
 * @property {string} content Its wheel, as base64.
 * @property {import("../ui/gallery.js").Shelf[]} [shelves] Its part of the gallery, once it has worked.
 * @property {string} [fault] Why it is switched off.
 */

/**
 * @typedef {object} PlugInStore
 * @property {() => Promise<PlugIn[]>} list
 * @property {(plugIn: PlugIn) => Promise<void>} put
 * @property {(name: string) => Promise<void>} remove
 * @property {boolean} [off] Start without them.
 */

/** @typedef {ReturnType<typeof createPlugIns>} PlugIns */

/** @param {PlugInStore | undefined} store Without one, there are none. @param {(text: string) => void} report */
export function createPlugIns(store, report) {
  /** @type {PlugIn[]} */
  let all = [];
  /** @type {Set<PlugIn>} */
  let resting = new Set();
  /** The one that is being added. It is remembered only once it works. @type {PlugIn | undefined} */
  let trial;

  const suspend = () => void (resting = new Set([...all, ...(trial ? [trial] : [])]));
  const current = () => (trial ? [...all.filter(({ name }) => name !== trial?.name), trial] : all);
  const wanted = () => current().filter((plugIn) => !plugIn.fault && !resting.has(plugIn));

  return {
    allowed: Boolean(store),
    // The chases' own storage reports a refusal.
    loaded: Promise.resolve(store?.list())
      .then((stored = []) => void (all = stored))
      .then(() => store?.off && suspend())
      .catch(() => {}),
    all: () => all,
    wanted,
    shelves: () => wanted().flatMap(({ shelves = [] }) => shelves),
    /** Do without them until the next start. */
    suspend,

    /** @param {PlugIn} plugIn @param {import("../table/view.js").Reply} reply Python's, to installing it. */
    tried(plugIn, { error, shelves }) {
      if (resting.has(plugIn)) return;
      Object.assign(plugIn, error ? { fault: error } : { shelves });
      if (!error || plugIn === trial) return;
      store?.put(plugIn).catch(() => {});
      report(`The plug-in ${plugIn.name} is switched off: ${error}`);
    },

    /**
     * It replaces one of the same name, unless it fails.
     * @param {PlugIn} given @param {() => Promise<void>} install @returns {Promise<string | undefined>} What went wrong.
     */
    async add({ name, version, summary, content }, install) {
      /** @type {PlugIn} */
      const plugIn = (trial = { name, version, summary, content });
      await install().catch((error) => (plugIn.fault = error.message));
      const works = wanted().includes(plugIn);
      if (works) all = current();
      trial = undefined;
      if (!works) return `${name} was not added: ${plugIn.fault ?? "it was skipped."}`;
      return store?.put(plugIn).then(
        () => undefined,
        (error) => `${name} works, but this browser will not remember it (${error.message}).`,
      );
    },

    /** @param {PlugIn} plugIn */
    async remove(plugIn) {
      await store?.remove(plugIn.name);
      all = all.filter((other) => other !== plugIn);
    },
  };
}
