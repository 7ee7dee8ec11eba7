// This browser's app. It outlives the window, so closing that loses nothing.

import { GM } from "../../table/protocol.js";
import { mount } from "../embed/main.js";
import { storageName, worldStorage } from "./saves.js";
import { seatOf, socketTransport } from "./seats.js";
import { inPlay, runsChases } from "./world.js";

/** @typedef {import("../embed/embed.js").Reply} Reply */

/**
 * @typedef {object} Session
 * @property {import("../embed/embed.js").Handle} handle
 * @property {string} role
 * @property {Promise<Reply>} ready
 * @property {boolean} runs Python runs here.
 */

export const NOT_RUNNING = "Only the GM who runs the chases can do that.";

/** The window borrows this. */
export const element = Object.assign(document.createElement("div"), { className: "pychase-room" });

/** @type {Session | undefined} */
let current;
/** @type {{mounted: (session: Session) => void, menu: {label: string, press: () => unknown}[]}} */
export const extras = { mounted() {}, menu: [] };

const role = () => (runsChases() ? "running" : `following as ${seatOf(game.user)}`);
const theme = () => (document.body.classList.contains("theme-light") ? "light" : "dark");

/** The app, which is mounted on first use. */
export function session() {
  if (current) return current;
  const [seat, runs] = [seatOf(game.user), runsChases()];
  const handle = mount(element, {
    seat,
    follow: seat === GM && !runs,
    name: storageName(),
    transport: socketTransport(),
    storage: runs ? worldStorage() : undefined,
    theme: theme(),
    styles: false,
    passKeys: game.keybindings.get("core", "pushToTalk").map(({ key }) => key),
    menu: extras.menu,
  });
  // On another computer the app remembers no open chase, but the world does.
  const ready = handle.ready.then(async (reply) => {
    const chase = inPlay()?.chase;
    if (!runs || handle.status().state !== "ready") return reply;
    if (chase && !handle.view()) await handle.resume(chase);
    return {};
  });
  current = { handle, runs, ready, role: role() };
  extras.mounted(current);
  return current;
}

/** Mount, drop or remount the app, as the world and its users now stand. @param {boolean} shown */
export function reconcile(shown) {
  const wanted = shown || Boolean(inPlay());
  if (current && (current.role !== role() || !(wanted || current.runs))) {
    current.handle.destroy();
    current = undefined;
  }
  if (wanted) session();
}

export function followTheme() {
  new MutationObserver(() => current?.handle.setTheme(theme())).observe(document.body, { attributeFilter: ["class"] });
}

/** Ask pychase/bridge/foundry.py. A refusal is a reply. @param {object} question @returns {Promise<Reply>} */
export async function ask(question) {
  return runsChases() ? session().handle.consult("foundry", question) : { error: NOT_RUNNING };
}

/** The same, where a refusal is a fault. @param {object} question */
export async function demand(question) {
  const reply = await ask(question);
  if (reply.error) throw new Error(reply.error);
  return reply;
}
