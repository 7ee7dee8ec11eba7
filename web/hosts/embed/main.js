// embed.js: the app inside another page. embed.d.ts is its reference.

import { unmark } from "./unmark.js";
import { mountGm } from "../../app/gm.js";
import { mountGuest } from "../../app/guest.js";
import { mountInvited } from "../../app/invited.js";
import { startPython } from "../../runtime/python.js";
import { channelTransport, seatAddress } from "../../table/channel.js";
import { GM } from "../../table/protocol.js";
import { lobbyStoreOf } from "../../storage/lobby.js";
import { memoryOf } from "../../storage/memory.js";
import { plugInStoreOf } from "../../storage/plugins.js";
import { libraryStoreOf } from "../../storage/library.js";
import { storageOf } from "../../storage/chases.js";
import { containInput } from "./containment.js";
import { yieldFocus } from "./focus.js";
import { createHandle } from "./handle.js";
import { checkElement, checkOptions, runsPython } from "./options.js";
import { withinTime } from "./patience.js";

/** @typedef {import("./embed.js").Options} Options */
/** @typedef {import("./embed.js").Reply} Reply */
/** @typedef {Pick<import("./handle.js").App, "ready" | "send" | "start" | "resume" | "consult" | "wantTable"> & {shell: import("../../app/shell.js").Shell}} Seated */

unmark();

/** @param {string} path */
const beside = (path) => new URL(path, import.meta.url);

/**
 * @param {HTMLElement} root @param {import("../../app/shell.js").Host} host @param {string} table
 * @param {Options} options @param {import("./handle.js").Feed} feed @returns {Seated}
 */
function asGm(root, host, table, options, feed) {
  const site = beside("index.html");
  // The site's own page can be a seat's window only where it would share our BroadcastChannel.
  const windows = !options.transport && site.origin === location.origin && window.top === window;
  const app = mountGm(root, {
    ...host,
    storage: options.storage ? withinTime(options.storage) : storageOf(table),
    library: libraryStoreOf(table),
    site,
    lobby: options.invite ? lobbyStoreOf(table) : undefined,
    python: startPython,
    plugIns: options.plugIns ? plugInStoreOf(table) : undefined,
    windowFor: windows ? (seat, chase) => seatAddress(site, { seat, chase, table }) : undefined,
    menu: options.menu,
    table: { wanted: feed.wantsTable, shown: feed.table },
  });

  /** @type {Seated["start"]} */
  async function start({ example, scenario, seed }) {
    const given = seed === undefined ? null : String(seed);
    if ((example === undefined) === (scenario === undefined)) return { error: "Give either an example or a scenario." };
    if (example !== undefined) return app.enter(app.authority.start(example, given));
    const text = typeof scenario === "string" ? scenario : JSON.stringify(scenario);
    return app.enter(app.authority.openFile(new File([text], "scenario"), given));
  }

  const opened = (options.example ?? options.scenario) === undefined ? app.carryOn() : start(options);
  const ready = Promise.all([opened, app.python.ready]).then(
    ([reply]) => /** @type {Reply} */ (reply ?? {}),
    (error) => ({ error: `pychase could not start: ${error.message}` }),
  );
  return {
    shell: app.shell,
    send: app.authority.send,
    start,
    resume: (id) => app.enter(app.authority.resume(id)),
    consult: async (adapter, question) =>
      adapter === "foundry"
        ? app.authority.ask({ ...question, op: adapter })
        : { error: `pychase has no adapter "${adapter}".` },
    ready,
    wantTable: app.authority.deliverTable,
  };
}

/** @param {HTMLElement} root @param {import("../../app/shell.js").Host} host @param {Options} options @returns {Seated} */
function asGuest(root, host, { display, join }) {
  const { shell, send } = join ? mountInvited(root, host, join, display) : mountGuest(root, host, { watch: display });
  const start = async () => ({ error: "Only the GM's own window can start a chase." });
  const consult = async () => ({ error: "Only the GM's own window runs Python." });
  return { shell, send, start, resume: start, consult, ready: shell.settled.then(() => ({})), wantTable() {} };
}

/** @type {typeof import("./embed.js").mount} */
export function mount(element, options = {}) {
  checkElement(element);
  checkOptions(options);
  const { seat = GM, name = "embed", theme, styles = true, passKeys = [] } = options;
  const [page, table] = [element.ownerDocument, `pychase:${name}`];
  const root = Object.assign(page.createElement("div"), { className: "pc-app pc-embedded", tabIndex: -1 });
  const sheet = Object.assign(page.createElement("link"), { rel: "stylesheet", href: beside("style.css").href });
  element.append(...(styles ? [sheet] : []), root);

  return createHandle((feed) => {
    /** @type {import("../../app/shell.js").Host} */
    const host = {
      seat,
      theme,
      transport: options.transport ?? channelTransport(table, seat),
      memory: memoryOf(table),
      keyboard: root,
      shown: (view) => feed.view(view ?? null),
      status: feed.status,
    };
    const { shell, ...app } = runsPython(options)
      ? asGm(root, host, table, options, feed)
      : asGuest(root, host, options);
    containInput(root, passKeys, shell.gone);
    yieldFocus(root, shell.gone);
    return {
      ...app,
      send: (command) => shell.busy(app.send(command)),
      setTheme: shell.setTheme,
      destroy() {
        shell.destroy();
        root.remove();
        sheet.remove();
      },
    };
  });
}
