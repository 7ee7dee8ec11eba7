// Files and links, into the library. Nothing that is there already is overwritten, or added again.

import { base64 } from "../table/bytes.js";
import { newId } from "../table/protocol.js";
import { takeCharacters } from "./characters.js";
import { edit } from "./editing.js";
import { storageTrouble } from "./safekeeping.js";

/** @typedef {import("./gm.js").GmApp} GmApp */
/** @typedef {import("../storage/library.js").Entry} Entry */
/** @typedef {import("../table/view.js").Reply} Reply */

// Checked here too, so that a huge file is never read.
const LARGEST_MB = 200;

/** What a file or a link holds. @param {GmApp} app @param {{content: string} | {link: string}} source */
async function unpack({ host, ask }, source) {
  const stored = await host.library.list().catch(() => []);
  const held = stored.map((entry) => ({ ...entry, draft: { ...entry?.draft, pictures: undefined } }));
  return ask({ op: "unpack", ...source, held, now: Date.now() });
}

/** @param {GmApp} app @param {File} file @returns {Promise<Reply>} */
async function unpackFile(app, file) {
  if (file.size > LARGEST_MB * 1e6) return { error: `it is over the limit of ${LARGEST_MB} MB.` };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (!bytes) return { error: "it cannot be read. If it is a folder, drop the files inside it." };
  const content = base64(new Uint8Array(bytes));
  const found = await unpack(app, { content });
  if (found.kind === "character") return { ...found, name: file.name, content };
  return found.kind === "save" ? { ...found, entries: [], chases: [{ content }], refused: [] } : found;
}

/** @param {GmApp} app @param {Entry & {twin?: string}} unpacked @returns {Promise<Entry>} */
async function keep({ host }, { twin, ...entry }) {
  const held = twin && (await host.library.get(twin));
  if (held) return held;
  const fresh = { ...entry, id: newId(), stamp: newId(), deleted: undefined };
  await host.library.put(fresh);
  return fresh;
}

/** The id under which the library has this very chase. @param {GmApp} app @param {Reply} shelved */
async function twinOf({ host, ask }, { view, autosave }) {
  const among = [];
  for (const listing of await host.storage.list()) {
    if (listing?.title !== view.title || (await host.library.get(listing.id))?.deleted) continue;
    among.push([listing.id, (await host.storage.load(listing.id))?.head]);
  }
  return (await ask({ op: "same_chase", head: autosave.head, among })).twin;
}

/** It keeps its date, and its id if that is free. @param {GmApp} app @param {Reply} unpacked @returns {Promise<Reply>} */
async function keepChase(app, { id, updated, content, head, actions }) {
  const { storage, library } = app.host;
  const shelved = await app.ask({ op: "shelve", content, head, actions });
  if (shelved.error || (await twinOf(app, shelved))) return shelved;
  const free = typeof id === "string" && !(await storage.load(id)) && !(await library.get(id));
  await storage.save(free ? id : newId(), undefined, newId(), shelved.autosave, shelved.view, updated);
  return {};
}

/** The refusal, if there is one. @param {GmApp} app @param {Reply} unpacked @returns {Promise<string | undefined>} */
async function keepAll(app, { error, kind, entries, chases, refused }) {
  if (error) return error;
  for (const entry of entries) await keep(app, entry);
  for (const chase of chases) {
    const { error } = await keepChase(app, chase);
    if (error && kind === "save") return error;
    if (error) refused.push(`${chase.title}: ${error}`);
  }
  return refused.length ? `all was imported but this. ${refused.slice(0, 3).join(" ")}` : undefined;
}

/** Played even if it cannot be stored, which the chase then says itself. @param {GmApp} app @param {File} file @param {Reply} unpacked */
async function play(app, file, { error, entries, chases }) {
  const { shell, authority } = app;
  if (error) return shell.notices.say(`${file.name}: ${error}`);
  const shelved = chases[0] && (await app.ask({ op: "shelve", ...chases[0] }));
  const twin = shelved?.view && (await twinOf(app, shelved).catch(() => undefined));
  shell.notices.clear();
  const opened = await (twin ? authority.resume(twin) : authority.openFile(file));
  if (opened.error) return shell.notices.say(opened.error);
  if (twin) shell.notices.say("You have this chase already, so it goes on from your library.", "info");
  if (entries[0]) await keep(app, entries[0]).catch(() => {});
}

/** A single scenario or chase is played at once. @param {GmApp} app @param {File[]} files */
export async function importFiles(app, files) {
  const refusals = [];
  const characters = [];
  // Each is kept before the next is unpacked, which may hold the same again.
  for (const file of files) {
    const unpacked = await unpackFile(app, file);
    if (unpacked.kind === "character") {
      characters.push({ name: unpacked.name, content: unpacked.content });
      continue;
    }
    if (files.length === 1 && unpacked.kind !== "library") return play(app, file, unpacked);
    const error = await keepAll(app, unpacked).catch((failure) => `${storageTrouble(failure)}.`);
    if (error) refusals.push(`${file.name}: ${error}`);
  }
  if (characters.length === files.length) return takeCharacters(app, characters);
  await app.closeToGallery();
  if (characters.length) await takeCharacters(app, characters);
  const count = files.length - characters.length - refusals.length;
  const done = count ? [`${count === 1 ? "One file is" : `${count} files are`} in your library.`] : [];
  app.shell.notices.say([...done, ...refusals].join(" "), refusals.length ? "bad" : "good");
}

/** @param {GmApp} app @param {string} link @returns {Promise<Reply>} */
export async function openLink(app, link) {
  const { error, entries } = await unpack(app, { link });
  if (error) return { error };
  return edit(app, await keep(app, entries[0]).catch(() => ({ draft: entries[0].draft })));
}
