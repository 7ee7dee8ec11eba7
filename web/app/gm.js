// The GM's app, wherever it is mounted: the gallery, and a chase's screen with the GM's features.

import { nothing } from "lit-html";
import { keepIconsAt } from "../board/icons.js";
import { createAuthority } from "../table/authority.js";
import { iconNames, iconsNamed } from "../table/icons.js";
import { isLed } from "../table/leader.js";
import { openLine } from "../table/protocol.js";
import { failed, starting } from "../ui/startup.js";
import { acceptDrops } from "./dropping.js";
import { edit, EDITING } from "./editing.js";
import { exporting } from "./exporting.js";
import { createForecaster } from "./forecaster.js";
import { forecasting } from "./forecasting.js";
import { createInvitations } from "./invitations.js";
import { inviting } from "./inviting.js";
import { createLibrary } from "./library.js";
import { connectionStrip, strayStrip } from "./connection.js";
import { createPlugIns } from "./plugins.js";
import { retelling } from "./retelling.js";
import { createSafekeeping } from "./safekeeping.js";
import { seating } from "./seating.js";
import { createShell } from "./shell.js";
import { supervise } from "./supervisor.js";
import { withheld } from "./withheld.js";

/** @typedef {import("../table/view.js").View} View */
/** @typedef {import("../table/view.js").Reply} Reply */
/** @typedef {ReturnType<typeof mountGm>} GmApp */

/**
 * @typedef {object} GmHostParts
 * @property {import("../hosts/embed/embed.js").ChaseStorage} storage
 * @property {import("../storage/library.js").LibraryStore} library
 * @property {URL} site Where a link to a scenario, or an invitation, leads.
 * @property {import("../storage/lobby.js").LobbyStore} [lobby] Without it, the GM can invite nobody.
 * @property {(onProgress: (progress: import("../runtime/python.js").Progress) => void) => import("../runtime/python.js").Python} python
 * @property {import("./plugins.js").PlugInStore} [plugIns] Without it, the GM can add none.
 * @property {(seat: string, chase: string) => URL} [windowFor] The address of a seat's own window, if it can have one.
 * @property {{wanted: () => boolean, shown: (view: View) => void}} [table] For a host that draws the table's view.
 * @property {(open: boolean) => void} [editing] Told when the editor opens and closes.
 * @property {import("../ui/layout.js").MenuEntry[]} [menu] The host's own entries.
 * @typedef {import("./shell.js").Host & GmHostParts} GmHost
 */

/**
 * @typedef {object} GmState
 * @property {import("./shell.js").Connection} [connection] While a chase is open.
 * @property {string[]} present The seats that have a screen open.
 * @property {import("./shell.js").Readiness} python
 * @property {() => unknown} [page] What is on show in place of a chase.
 * @property {import("./characters.js").Recruiting} [recruiting]
 * @property {Error} [unsaved] Why the latest view is in no storage.
 * @property {boolean} [strays] Screens are waiting for another of the GM's windows, which has gone.
 */

/**
 * A feature is made once, and then asked at every draw for its menu entries, tools and side panels.
 * For a screen of its own it calls `app.leaveFor`.
 * @typedef {(app: GmApp) => (view: View) => import("../ui/layout.js").Extras} Feature
 * @type {Feature[]}
 */
const FEATURES = [inviting, forecasting, seating, withheld, retelling, exporting];

/** @param {HTMLElement} root @param {GmHost} host */
export function mountGm(root, host) {
  keepIconsAt(iconsNamed, iconNames);
  const plugIns = createPlugIns(host.plugIns, (text) => shell.notices.say(text));
  const line = openLine(host.transport, host.seat);
  /** @type {GmState} */
  const now = { present: [], python: "loading" };

  /** @type {import("./shell.js").Shell} */
  const shell = createShell(root, host, {
    send: (command) => authority.send(command),
    extras: (view) => [
      { strip: now.strays ? strayStrip(callScreens) : connectionStrip(now.connection, takeOver) },
      ...features.map((feature) => feature(view)),
      { menu: host.menu },
    ],
    home: () => void home(),
    closing() {
      authority.stop();
      invitations?.close();
      line.close();
      python.stop();
    },
  });
  /** @type {import("./supervisor.js").Watcher["waiting"]} */
  const waiting = (progress, skip) => shell.showBanner(starting(progress, skip));
  const watcher = { waiting, calm: () => shell.showBanner(nothing), trouble: shell.notices.say };
  const python = supervise(() => host.python(waiting), plugIns, watcher);
  const forecaster = createForecaster(python, () => supervise(() => host.python(() => {}), plugIns), shell);
  const authority = createAuthority(python, host.storage, line, {
    view(view, id, renamed = {}) {
      if (now.connection === "leading") invitations?.follow(view, renamed);
      if (shell.chase()?.id !== id) host.memory.remember("open", id);
      now.page = now.recruiting = undefined;
      shell.showChase(view, id);
    },
    connection(connection, present) {
      Object.assign(now, { connection, present });
      if (connection === "looking") invitations?.close();
      shell.setConnection(connection);
    },
    strays(any) {
      now.strays = any;
      shell.redraw();
    },
    poster: () => invitations?.poster(),
    theme: () => (shell.dark() ? "dark" : "light"),
    unsaved(failure) {
      if (failure === now.unsaved) return;
      now.unsaved = failure;
      shell.redraw();
    },
    wantsTable: () => host.table?.wanted() ?? false,
    table: (view) => host.table?.shown(view),
  });

  /** Stop running the chase, and show a page in its place. @param {() => unknown} template */
  function leaveFor(template) {
    authority.leave();
    now.recruiting = undefined;
    safekeeping.watch((now.unsaved = undefined));
    shell.showPage((now.page = template));
    shell.setConnection((now.connection = undefined));
  }

  /** @returns {Promise<void>} */
  function showGallery() {
    leaveFor(library.page);
    return library.refresh();
  }

  /** To the gallery, where a reload will stay. */
  function closeToGallery() {
    host.memory.remember("open", "");
    return shell.busy(showGallery());
  }

  async function home() {
    if (await safekeeping.mayLeave()) await closeToGallery();
  }

  /** A bridge op that needs no open chase. @param {object} request @returns {Promise<Reply>} */
  const ask = (request) => python.ask(request).catch((error) => ({ error: `Something went wrong: ${error.message}` }));

  /** Open a chase, or say why not. One that is being played stays. @param {Promise<Reply>} opening */
  function enter(opening) {
    shell.notices.clear();
    return shell.busy(
      opening.then(async (reply) => {
        if (reply.error && !now.connection) await showGallery();
        if (reply.error && now.python !== "failed") shell.notices.say(reply.error);
        if (reply.warnings?.length) shell.notices.say(reply.warnings.join(" "), "warn");
        return reply;
      }),
    );
  }

  /** By then the other tab has let go of the players' phones. */
  const takeOver = () =>
    enter(authority.takeOver()).finally(() => now.connection === "leading" && invitations?.resume());

  function callScreens() {
    authority.callScreens();
    invitations?.resume();
  }

  /** Go back to the chase or scenario that was open, or else to the gallery. @returns {Promise<unknown>} */
  function carryOn() {
    const last = host.memory.recall("open");
    if (last?.startsWith(EDITING)) {
      const stored = host.library.get(last.slice(EDITING.length)).catch(() => undefined);
      showGallery();
      return enter(stored.then((entry) => (entry && !entry.deleted ? edit(app, entry) : {})));
    }
    return last ? enter(authority.resume(last)) : showGallery();
  }

  /** @param {import("./shell.js").Readiness} readiness @param {unknown} banner */
  function pythonIs(readiness, banner) {
    shell.showBanner(banner);
    shell.setReadiness((now.python = readiness));
    // Plug-ins have brought their examples.
    shell.redraw();
  }
  python.ready.then(
    () => pythonIs("ready", nothing),
    (error) => pythonIs("failed", failed(error.message)),
  );

  const invitations = host.lobby && createInvitations(host.lobby, host.site, line, ask, shell);
  const safekeeping = createSafekeeping(root, shell.gone);
  const app = {
    ask,
    home,
    closeToGallery,
    /** It is made from the app, as the features are. @returns {import("./library.js").Library} */
    get library() {
      return library;
    },
    invitations,
    safekeeping,
    host,
    shell,
    authority,
    python,
    forecaster,
    plugIns,
    now,
    enter,
    carryOn,
    showGallery,
    leaveFor,
    /** Whether another window says in time that it runs this chase. @param {string} id @param {Promise<unknown>} time */
    isRunning: (id, time) => isLed(line, id, time),
  };
  /** @type {import("./library.js").Library} */
  const library = createLibrary(app);
  /** @type {ReturnType<Feature>[]} */
  const features = FEATURES.map((feature) => feature(app));
  acceptDrops(app);
  return app;
}
