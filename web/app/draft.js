// A scenario while it is edited: each change can be undone, is stored, and is checked by Python.

import { newId } from "../table/protocol.js";

/** @typedef {import("../storage/library.js").Entry} Entry */
/** @typedef {import("../ui/forms.js").Path} Path */

/**
 * A draft with only the pictures that it shows, or with all of them if Python cannot say.
 * @param {import("./gm.js").GmApp["ask"]} ask @param {Record<string, any>} draft @returns {Promise<Record<string, any>>}
 */
export async function trimmed(ask, { pictures = {}, ...typed }) {
  const [values, all] = [structuredClone(typed), Object.entries(pictures)];
  const { shown } = all.length ? await ask({ op: "pictures_shown", draft: values }) : { shown: [] };
  return { ...values, pictures: Object.fromEntries(all.filter(([hash]) => shown?.includes(hash) ?? true)) };
}

/** The new value, in the old one's objects. The page keeps what it drew for those, with its focus and open folds. @param {any} old @param {any} value @returns {any} */
function refilled(old, value) {
  if (Array.isArray(value)) return value.map((/** @type {unknown} */ entry, at) => refilled(old?.[at], entry));
  if (value?.constructor !== Object || old?.constructor !== Object) return value;
  const entries = Object.entries(value).map(([key, inner]) => [key, refilled(old[key], inner)]);
  for (const key of Object.keys(old)) delete old[key];
  return Object.assign(old, Object.fromEntries(entries));
}

/**
 * @param {import("./gm.js").GmApp} app
 * @param {{id: string, stamp?: string, rules: string, values: Record<string, any>}} opened No stamp until it is stored.
 * @param {{drawn: () => void, stored: (id: string) => void}} on
 */
export function openDraft({ host, shell, ask }, { id, stamp, rules, values }, on) {
  // Pictures stay out of the history, and in the draft while it is open, so that an undo finds them.
  const snapshot = () => JSON.stringify({ ...form.values, pictures: undefined });
  /** @type {import("../ui/forms.js").Draft} */
  const form = { values, problems: [], changed };
  /** @type {{past: string[], present: string, future: string[], typing?: string}} */
  const history = { past: [], present: snapshot(), future: [] };
  /** @type {{checked: import("../table/view.js").Reply, board?: import("../table/view.js").Scene, colours: WeakMap<object, string>, icons: WeakMap<object, string>, trouble?: Error}} */
  const now = { checked: {}, colours: new WeakMap(), icons: new WeakMap() };

  /** Runs the work again if it was asked for meanwhile, so that fast typing builds no queue. @param {() => Promise<void>} work */
  function latest(work) {
    /** @type {Promise<void> | undefined} */
    let running;
    let wanted = false;
    async function run() {
      try {
        while (wanted) {
          wanted = false;
          await work();
        }
      } finally {
        running = undefined;
      }
    }
    return () => ((wanted = true), (running ??= shell.busy(run())));
  }

  const check = latest(async () => {
    const [asked, runners] = [history.present, [...form.values.runners]];
    const reply = await ask({ op: "check", draft: await trimmed(ask, form.values) });
    if (asked !== history.present) return;
    form.problems = reply.problems ?? [{ path: [], cause: reply.error }];
    Object.assign(now, { checked: reply, board: reply.board ?? now.board });
    for (const look of /** @type {const} */ (["colours", "icons"]))
      if (reply[look]) runners.forEach((runner, index) => now[look].set(runner, reply[look][index]));
    on.drawn();
  });

  /** @returns {Promise<Entry>} */
  const entry = async () => {
    const title = String(form.values.title || "A chase");
    const [colours, icons] = [now.colours, now.icons].map((looks) =>
      form.values.runners.map((/** @type {object} */ runner) => looks.get(runner)),
    );
    return {
      id,
      kind: "scenario",
      title,
      rules,
      colours,
      icons,
      draft: await trimmed(ask, form.values),
      updated: Date.now(),
      stamp: newId(),
    };
  };

  const store = latest(async () => {
    try {
      let written = await entry();
      if (!(await host.library.put(written, (old) => !old || old.stamp === stamp))) {
        await host.library.put((written = { ...written, id: newId() }));
        shell.notices.say("This scenario changed in another tab, so your version is kept beside it.", "warn");
      }
      [id, stamp, now.trouble] = [written.id, written.stamp, undefined];
      on.stored(id);
    } catch (error) {
      now.trouble = /** @type {Error} */ (error);
    }
    on.drawn();
  });

  function settle() {
    now.checked = { ...now.checked, scenario: undefined };
    on.drawn();
    check();
    store();
  }

  /** A run of keys in one field is one step to undo. @param {Path} [typing] */
  function changed(typing) {
    const present = snapshot();
    if (present === history.present) return on.drawn();
    if (!typing || String(typing) !== history.typing) history.past.push(history.present);
    Object.assign(history, { present, future: [], typing: typing && String(typing) });
    settle();
  }

  /** They are one step to undo. @param {{path: Path, value: unknown}[]} changes */
  function setAll(changes) {
    for (const { path, value } of changes)
      path.slice(0, -1).reduce((owner, key) => owner[key], form.values)[path[path.length - 1]] = value;
    changed();
  }

  /** @param {string[]} from @param {string[]} to */
  function travel(from, to) {
    const present = from.pop();
    if (!present) return;
    to.push(history.present);
    Object.assign(history, { present, typing: undefined });
    form.values = { ...refilled({ ...form.values }, JSON.parse(present)), pictures: form.values.pictures };
    settle();
  }

  return {
    form,
    now,
    history,
    check,
    /** Once all that was changed is stored, or has failed to be. */
    stored: () => (history.past.length || history.future.length ? store() : undefined),
    entry,
    isStored: () => Boolean(stamp),
    undo: () => travel(history.past, history.future),
    redo: () => travel(history.future, history.past),
    setAll,
    /** @param {Path} path @param {unknown} value */
    set: (path, value) => setAll([{ path, value }]),
  };
}
