// The library: what is stored, and all that the GM can do with it from the gallery.

import { html, nothing } from "lit-html";
import { isEntry } from "../storage/library.js";
import { newId } from "../table/protocol.js";
import { gallery } from "../ui/gallery.js";
import { askName, cancelButton, modal } from "../ui/modal.js";
import { edit } from "./editing.js";
import { exportLibrary, exportScenario, exportStored } from "./exporting.js";
import { importFiles } from "./importing.js";
import { openPlugIns } from "./plugin-dialog.js";
import { createQuickChase } from "./quick.js";
import { storageTrouble } from "./safekeeping.js";

/** @typedef {import("../storage/library.js").Entry} Entry */
/** @typedef {import("../table/view.js").Reply} Reply */
/** @typedef {import("./quick.js").QuickChase} QuickChase */

/**
 * @typedef {object} Library
 * @property {() => unknown} page
 * @property {() => Promise<void>} refresh
 * @property {() => Entry[]} parties
 * @property {() => QuickChase} quick
 */

/** @param {import("./gm.js").GmApp} app @returns {Library} */
export function createLibrary(app) {
  const { host, shell, authority, plugIns, ask } = app;
  const { storage, library } = host;
  /** A chase is listed as an entry whose `rules` says how it stands. @type {Entry[]} */
  let entries = [];
  let [loaded, trouble] = [false, ""];
  const browsing = { search: "", all: false };
  /** @type {QuickChase | undefined} */
  let made;
  const quick = () => (made ??= createQuickChase(app));

  async function refresh() {
    const [chases, others] = await Promise.allSettled([storage.list(), library.list()]);
    const failure = [chases, others].find((result) => result.status === "rejected");
    const own = others.status === "fulfilled" ? others.value : [];
    const marks = new Map(own.map((entry) => [entry?.id, entry?.deleted]));
    const all = [
      ...(chases.status === "fulfilled" ? chases.value : []).map((chase) => {
        const { id, title = "A damaged chase", standing: rules = "", updated = 0 } = chase ?? {};
        return /** @type {Entry} */ ({ id, kind: "chase", title, rules, draft: {}, updated, deleted: marks.get(id) });
      }),
      ...own.filter((entry) => entry?.kind !== "chase"),
    ];
    const sound = all.filter(isEntry);
    entries = sound.filter(({ deleted }) => deleted !== "for good").sort((one, other) => other.updated - one.updated);
    trouble = failure
      ? `Your library cannot be read: ${storageTrouble(failure.reason)}. You can still play, and export a chase from its menu.`
      : sound.length < all.length
        ? "Part of your library is damaged, and is not shown. The rest is as you left it."
        : "";
    loaded = true;
    shell.redraw();
  }

  /** Do something to the library, and show how it then stands. @param {() => Promise<Reply | unknown>} work */
  function tend(work) {
    shell.notices.clear();
    return shell.busy(
      work()
        .catch((error) => ({ error: `That did not work: ${storageTrouble(error)}. Nothing was changed.` }))
        .then(async (/** @type {any} */ reply) => {
          await refresh();
          if (reply?.error) shell.notices.say(reply.error);
        }),
    );
  }

  /** Under a new title, and perhaps as a copy. @param {Entry} entry @param {string} title @param {string} id */
  async function retitle(entry, title, id) {
    if (entry.kind !== "chase") {
      const stored = (await library.get(entry.id)) ?? entry;
      const draft = entry.kind === "scenario" ? { ...stored.draft, title } : stored.draft;
      return library.put({ ...stored, id, title, draft, updated: Date.now(), stamp: newId() });
    }
    const { head, actions, stamp } = (await storage.load(entry.id)) ?? {};
    const seen = id === entry.id ? stamp : undefined;
    const reply = await ask({ op: "shelve", head, actions, title });
    if (reply.error || (await storage.save(id, seen, newId(), reply.autosave, reply.view))) return reply;
    return { error: "That chase moved on in another tab. Try again." };
  }

  /** @param {Entry} entry @param {Entry["deleted"]} deleted */
  async function mark(entry, deleted) {
    if (entry.kind === "chase" && !deleted) return library.remove(entry.id);
    return library.put({ ...((await library.get(entry.id)) ?? entry), deleted });
  }

  /** @param {Entry[]} doomed @param {string} why */
  async function erase(doomed, why) {
    if (!(await mayErase(app, doomed, why))) return;
    await tend(async () => {
      for (const entry of doomed) {
        if (entry.kind !== "chase") await library.remove(entry.id);
        else if (!storage.remove) await mark(entry, "for good");
        else {
          await storage.remove(entry.id);
          // The chase is gone, and a mark that outlives it does no harm.
          await library.remove(entry.id).catch(() => {});
        }
      }
    });
  }

  /** @type {import("../ui/gallery.js").GalleryEvents} */
  const on = {
    start: (example) => app.enter(authority.start(example)),
    resume: (id) => app.enter(authority.resume(id)),
    edit: (source) => app.enter(edit(app, source)),
    open: (files) => shell.busy(importFiles(app, files)),
    browse(changed) {
      Object.assign(browsing, changed);
      shell.redraw();
    },
    plugIns: () => openPlugIns(app),
    theme: () => shell.switchTheme(),
    play(entry) {
      const started = authority.openFile(new File([JSON.stringify(entry.draft)], entry.title));
      // The editor shows what is wrong, beside its field.
      app.enter(started.then((reply) => (reply.error ? edit(app, entry) : reply)));
    },
    async create() {
      const { rule_sets: offered, error } = await shell.busy(ask({ op: "rule_sets" }));
      if (error) return shell.notices.say(error);
      const rules = await modal(shell.root, "Which rules?", () => ({
        body: html`<ul class="pc-offers">${offered.map(
          (/** @type {Record<string, string>} */ { name, title, about, credit }) => html`<li>
            <button value=${name} data-pychase-rules=${name}><strong>${title}</strong><span>${about}</span><small>${credit}</small></button></li>`,
        )}</ul>`,
        footer: cancelButton,
      }));
      if (rules) on.edit({ draft: { rules } });
    },
    async rename(entry) {
      const title = await askName(shell.root, `Rename ${entry.title}`, entry.title);
      if (title && title !== entry.title) tend(() => retitle(entry, title, entry.id));
    },
    copy: (entry) => tend(() => retitle(entry, `${entry.title.slice(0, 190)} (copy)`, newId())),
    restore: (entry) => tend(() => mark(entry, undefined)),
    remove: (entry) =>
      tend(() =>
        mark(entry, "for now").then(
          () =>
            shell.notices.say(`${entry.title} is deleted.`, "info", { label: "Undo", press: () => on.restore(entry) }),
          // Deleting is how a GM makes room, so it must work when nothing can be written.
          (error) => void erase([entry], `It cannot be kept under “Deleted”: ${storageTrouble(error)}.`),
        ),
      ),
    erase: (doomed) => erase(doomed, "There is no way back from this."),
    exportOne: (entry) =>
      tend(async () => {
        if (entry.kind === "party") return exportLibrary(entry.title, [entry], []);
        return entry.kind === "chase" ? exportStored(app, entry.id, entry.title) : exportScenario(app, entry);
      }),
    exportAll: () =>
      tend(async () => {
        const chases = listed("chase").map(async ({ id, title, updated }) => {
          const { head, actions } = (await storage.load(id)) ?? {};
          return { id, title, updated, head, actions };
        });
        exportLibrary("library", [...listed("scenario"), ...listed("party")], await Promise.all(chases));
      }),
  };

  /** @param {Entry["kind"]} wanted */
  const listed = (wanted) => entries.filter(({ kind, deleted }) => kind === wanted && !deleted);

  function page() {
    if (!loaded) return nothing;
    const [chases, scenarios, parties] = [listed("chase"), listed("scenario"), listed("party")];
    const kept = { chases, scenarios, parties, deleted: entries.filter((entry) => entry.deleted) };
    const { game, form } = quick();
    const own = (/** @type {{game?: string}} */ shelf) => Number(shelf.game === game());
    const shelves = [...GALLERY, ...plugIns.shelves()].toSorted((one, other) => own(other) - own(one));
    const looks = { trouble, dark: shell.dark(), plugIns: plugIns.allowed };
    return gallery({ ...kept, ...browsing, ...looks, shelves, quick: form() }, on);
  }

  return { page, refresh, quick, parties: () => listed("party") };
}

/** The question gains a warning for each chase that another tab says it is running. @param {import("./gm.js").GmApp} app @param {Entry[]} doomed @param {string} why */
function mayErase({ shell, isRunning }, doomed, why) {
  const title = `Delete ${doomed.length === 1 ? doomed[0].title : `these ${doomed.length}`} for good?`;
  /** @type {string[]} */
  const warnings = [];
  let draw = () => {};
  const answer = modal(shell.root, title, (redraw) => {
    draw = redraw;
    return {
      body: html`<p>${why}</p><div role="alert">${warnings.map((text) => html`<p class="pc-warning">${text}</p>`)}</div>`,
      footer: html`${cancelButton}<button class="pc-primary" value="erase">Delete for good</button>`,
    };
  });
  for (const chase of doomed.filter(({ kind }) => kind === "chase")) {
    isRunning(chase.id, answer).then((running) => {
      if (running) warnings.push(`${chase.title} is running in another tab. Deleting it ends the game there.`);
      draw();
    });
  }
  return answer;
}
