// Files and links, into the library. Nothing that is there already is overwritten.

import { isEntry } from "../storage/shelf.js";
import { base64 } from "../table/bytes.js";
import { newId } from "../table/protocol.js";
import { edit } from "./editing.js";
import { LIBRARY } from "./exporting.js";
import { storageTrouble } from "./safekeeping.js";

/** @typedef {import("./gm.js").GmApp} GmApp */
/** @typedef {import("../storage/shelf.js").Entry} Entry */
/** @typedef {import("../table/view.js").Reply} Reply */

const LARGEST_MB = 200;

/** The same thing imported twice is kept once. @param {GmApp} app @param {Omit<Entry, "id">} entry @returns {Promise<Entry>} */
async function keep({ host }, entry) {
  /** @param {Omit<Entry, "id">} one */
  const content = ({ kind, title, draft }) => JSON.stringify([kind, title, { ...draft, pictures: undefined }]);
  const twin = (await host.shelf.list()).find((old) => isEntry(old) && !old.deleted && content(old) === content(entry));
  if (twin) return twin;
  const fresh = { ...entry, id: newId(), stamp: newId(), deleted: undefined };
  await host.shelf.put(fresh);
  return fresh;
}

/** @param {GmApp} app @param {Reply} read */
const keepScenario = (app, { scenario, rules }) =>
  keep(app, { kind: "scenario", title: scenario.title, rules, draft: scenario, updated: Date.now() });

/** @param {GmApp} app @param {object} source What the `shelve` op reads. @returns {Promise<Reply>} */
export async function keepChase({ host, ask }, source, id = newId()) {
  const reply = await ask({ ...source, op: "shelve" });
  if (!reply.error) await host.storage.save(id, undefined, newId(), reply.autosave, reply.view);
  return reply;
}

/** @param {GmApp} app @param {File} file @returns {Promise<Reply>} */
async function restore(app, file) {
  const data = await file
    .text()
    .then(JSON.parse)
    .catch(() => ({}));
  if (data.version > LIBRARY.version) return { error: "it comes from a newer pychase. Update first." };
  if (![data.entries, data.chases].every(Array.isArray)) return { error: "this library file is cut short or damaged." };
  const refused = [];
  for (const entry of data.entries) {
    if (isEntry(entry) && entry.kind !== "chase") await keep(app, entry);
    else refused.push("One entry is damaged.");
  }
  for (const chase of data.chases) {
    const { id, title, head, actions } = chase ?? {};
    const old = typeof id === "string" ? await app.host.storage.load(id) : {};
    if (old && "head" in old && old.head === head && !(await app.host.shelf.get(id))) continue;
    const { error } = await keepChase(app, { head, actions }, old || (await app.host.shelf.get(id)) ? undefined : id);
    if (error) refused.push(`${title}: ${error}`);
  }
  return refused.length ? { error: `all was imported but this. ${refused.slice(0, 3).join(" ")}` } : {};
}

/** @param {File} file */
const beginning = (file) =>
  file
    .slice(0, 400)
    .text()
    .then((text) => text.replaceAll("\0", ""))
    // Such as a folder. Opening it says so.
    .catch(() => "");

/** One file, into the library. @param {GmApp} app @param {File} file @returns {Promise<Reply>} */
async function shelve(app, file) {
  if (file.size > LARGEST_MB * 1e6) return { error: `it is over the limit of ${LARGEST_MB} MB.` };
  const [, format] = /"format"\s*:\s*"(pychase \w+)"/.exec(await beginning(file)) ?? [];
  if (format === LIBRARY.format) return restore(app, file);
  const content = base64(new Uint8Array(await file.arrayBuffer()));
  if (format) return keepChase(app, { content });
  const read = await app.ask({ op: "read_scenario", content });
  return read.error ? read : keepScenario(app, read).then(() => ({}));
}

/** A single scenario or chase is played at once, even if it cannot be stored. @param {GmApp} app @param {File[]} files */
export async function importFiles(app, files) {
  const { shell } = app;
  const [first] = files;
  const start = await beginning(first);
  if (files.length === 1 && first.size <= LARGEST_MB * 1e6 && !start.includes(`"${LIBRARY.format}"`)) {
    shell.notices.clear();
    const { error } = await app.authority.openFile(first);
    if (error) return shell.notices.say(error);
    // If storage fails, the chase says so itself.
    return void (/"format"\s*:/.test(start) || (await shelve(app, first).catch(() => {})));
  }
  const refusals = [];
  for (const file of files) {
    const { error } = await shelve(app, file).catch((failure) => ({ error: `${storageTrouble(failure)}.` }));
    if (error) refusals.push(`${file.name}: ${error}`);
  }
  await app.home(true);
  const count = files.length - refusals.length;
  const done = count ? [`${count === 1 ? "One file is" : `${count} files are`} in your library.`] : [];
  shell.notices.say([...done, ...refusals].join(" "), refusals.length ? "bad" : "good");
}

/** @param {GmApp} app @param {string} link @returns {Promise<Reply>} */
export async function openLink(app, link) {
  const read = await app.ask({ op: "read_scenario", link });
  if (read.error) return read;
  return edit(app, await keepScenario(app, read).catch(() => ({ draft: read.scenario })));
}

/** Files may be dropped anywhere on the app. @param {GmApp} app @param {AbortSignal} signal */
export function acceptDrops(app, signal) {
  const { root } = app.shell;
  /** @param {DragEvent} event */
  async function drag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    root.toggleAttribute("data-dropping", event.type === "dragover");
    const files = event.type === "drop" ? [...event.dataTransfer.files] : [];
    if (files[0]?.type.startsWith("image/"))
      app.shell.notices.say("To use a picture, press a runner's token or “Your own picture” in the editor.", "info");
    else if (files.length && (await app.safekeeping.mayLeave())) app.shell.busy(importFiles(app, files));
  }
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"]))
    root.addEventListener(type, drag, { signal });
}
