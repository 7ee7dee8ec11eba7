// The GM's side of the table: runs commands through Python one at a time, and stores each result.

/** @typedef {import("./view.js").View} View */
/** @typedef {import("./view.js").Reply} Reply */
/** @typedef {{head: string, kept: number, actions: string[]}} Autosave The actions follow the first `kept`. */
/** @typedef {{head: string, view: View, actions: string[], stamp: string}} Stored */

/**
 * @typedef {object} Storage
 * @property {(id: string) => Promise<Stored | undefined>} load
 * @property {(id: string, seen: string | undefined, stamp: string, save: Autosave, view: View) => Promise<boolean>} save
 *   False, with nothing written, if the stored stamp is not the one last seen.
 */

const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/**
 * @param {import("../runtime/python.js").Python} python
 * @param {Storage} storage
 * @param {{view: (view: View, id: string) => void, unsaved: (cause: string) => void}} on
 */
export function createAuthority(python, storage, on) {
  /** @type {{id: string, stamp?: string, unsaved?: Autosave}} */
  let open = { id: "" };
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  /** @param {() => Promise<Reply>} work @returns {Promise<Reply>} */
  function inTurn(work) {
    const done = queue.then(work).catch((error) => ({ error: `Something went wrong: ${error.message}` }));
    queue = done;
    return done;
  }

  /** @param {string} id @returns {Promise<Reply>} */
  async function resume(id, preview = false) {
    const stored = await storage.load(id);
    if (!stored) return { error: "That chase is no longer in this browser's storage." };
    if (preview) on.view(stored.view, id);
    const reply = await python.ask({ op: "resume", head: stored.head, actions: stored.actions });
    if (reply.error) return reply;
    open = { id, stamp: stored.stamp };
    on.view(reply.view, id);
    return {};
  }

  /** Store a change, then show it. @param {Reply} change @returns {Promise<Reply>} */
  async function keep({ autosave, view, reply = {} }) {
    const stamp = newId();
    const save = (open.unsaved = joined(open.unsaved, autosave));
    const fresh = await storage
      .save(open.id, open.stamp, stamp, save, view)
      .catch((error) => void on.unsaved(error.message));
    if (fresh === false) {
      const { error } = await resume(open.id);
      return { error: error ?? "This chase moved on in another tab, so that click was dropped. Here is the latest." };
    }
    if (fresh) open = { id: open.id, stamp };
    on.view(view, open.id);
    return reply;
  }

  /** @param {object} request */
  async function begin(request) {
    const reply = await python.ask(request);
    if (reply.error) return reply;
    open = { id: newId() };
    return keep(reply);
  }

  return {
    /** @param {string} example @param {string | null} [seed] */
    start: (example, seed) => inTurn(() => begin({ op: "start", example, seed })),
    /** @param {File} file */
    openFile: (file) => inTurn(async () => begin({ op: "open_file", name: file.name, content: await base64(file) })),
    /** @param {string} id */
    resume: (id) => inTurn(() => resume(id, true)),
    /** @param {import("./view.js").Command} command */
    send: (command) =>
      inTurn(async () => {
        const reply = await python.ask({ op: "command", command });
        return reply.autosave ? keep(reply) : (reply.reply ?? reply);
      }),
    exportSave: () => inTurn(() => python.ask({ op: "export" })),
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

/** @param {Blob} file @returns {Promise<string>} */
const base64 = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split("base64,")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
