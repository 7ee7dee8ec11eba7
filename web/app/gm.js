// The GM's app, wherever it is mounted: the gallery, and a chase's screen with the GM's features.

import { nothing } from "lit-html";
import { createAuthority } from "../table/authority.js";
import { openLine } from "../table/protocol.js";
import { gallery } from "../ui/gallery.js";
import { failed, starting } from "../ui/startup.js";
import { exporting } from "./exporting.js";
import { forecasting } from "./forecasting.js";
import { linkStrip } from "./links.js";
import { createPlugIns } from "./plugins.js";
import { retelling } from "./retelling.js";
import { seating } from "./seating.js";
import { createShell } from "./shell.js";
import { supervise } from "./supervisor.js";

/** @typedef {import("../table/view.js").View} View */
/** @typedef {import("../table/view.js").Reply} Reply */
/** @typedef {ReturnType<typeof mountGm>} GmApp */

/**
 * @typedef {object} GmHostParts
 * @property {import("../hosts/embed/embed.js").ChaseStorage} storage
 * @property {(onProgress: (progress: import("../runtime/python.js").Progress) => void) => import("../runtime/python.js").Python} python
 * @property {import("./plugins.js").PlugInStore} [plugIns] Without it, the GM can add none.
 * @property {(seat: string, chase: string) => URL} [windowFor] The address of a seat's own window, if it can have one.
 * @property {{wanted: () => boolean, shown: (view: View) => void}} [table] For a host that draws the table's view.
 * @typedef {import("./shell.js").Host & GmHostParts} GmHost
 */

/**
 * A feature is made once, and then asked at every draw for its menu entries, tools and side panels.
 * For a screen of its own it calls `app.leaveFor`.
 * @typedef {(app: GmApp) => (view: View) => import("../ui/layout.js").Extras} Feature
 * @type {Feature[]}
 */
const FEATURES = [forecasting, seating, retelling, exporting];

/** @param {HTMLElement} root @param {GmHost} given */
export function mountGm(root, given) {
  const plugIns = createPlugIns(given.plugIns, (text) => shell.notices.say(text));
  const host = {
    ...given,
    /** @param {Parameters<GmHost["python"]>[0]} onProgress @param {import("./supervisor.js").Watcher} [watcher] */
    python: (onProgress, watcher) => supervise(() => given.python(onProgress), plugIns, watcher),
  };
  const line = openLine(host.transport, host.seat);
  /** @type {{link?: import("./shell.js").Link, present: string[], python: import("./shell.js").Readiness}} */
  const now = { present: [], python: "loading" };

  /** @type {import("./shell.js").Shell} */
  const shell = createShell(root, host, {
    send: (command) => authority.send(command),
    extras: (view) => [{ strip: linkStrip(now.link, takeOver) }, ...features.map((feature) => feature(view))],
    home() {
      host.memory.remember("open", "");
      shell.busy(showGallery());
    },
    closing() {
      authority.stop();
      line.close();
      python.stop();
    },
  });
  /** @type {import("./supervisor.js").Watcher["waiting"]} */
  const waiting = (progress, skip) => shell.showBanner(starting(progress, skip));
  const python = host.python(waiting, { waiting, calm: () => shell.showBanner(nothing), trouble: shell.notices.say });
  const authority = createAuthority(python, host.storage, line, {
    view(view, id) {
      if (shell.chase()?.id !== id) host.memory.remember("open", id);
      shell.showChase(view, id);
    },
    link(link, present) {
      Object.assign(now, { link, present });
      shell.setLink(link);
    },
    unsaved: (cause) =>
      shell.notices.say(`This chase is not being saved (${cause}). Play on, and export it from the menu.`),
    wantsTable: () => host.table?.wanted() ?? false,
    table: (view) => host.table?.shown(view),
  });

  /** Stop running the chase, and show a page in its place. @param {() => unknown} template */
  function leaveFor(template) {
    authority.leave();
    shell.showPage(template);
    shell.setLink((now.link = undefined));
  }

  /** @returns {Promise<void>} */
  async function showGallery() {
    leaveFor(() => nothing);
    const chases = await host.storage.list().catch(() => []);
    if (shell.chase()) return;
    shell.showPage(() =>
      gallery(chases, shell.dark(), {
        start: (example) => enter(authority.start(example)),
        resume: (id) => enter(authority.resume(id)),
        open: (file) => enter(authority.openFile(file)),
        theme: shell.switchTheme,
      }),
    );
  }

  /** Open a chase, or say why not. One that is being played stays. @param {Promise<Reply>} opening */
  function enter(opening) {
    shell.notices.clear();
    return shell.busy(
      opening.then(async (reply) => {
        if (reply.error && !now.link) await showGallery();
        if (reply.error && now.python !== "failed") shell.notices.say(reply.error);
        return reply;
      }),
    );
  }

  const takeOver = () => enter(authority.takeOver());

  /** Go back to the chase that was open, or else to the gallery. @returns {Promise<unknown>} */
  function carryOn() {
    const last = host.memory.recall("open");
    return last ? enter(authority.resume(last)) : showGallery();
  }

  /** @param {import("./shell.js").Readiness} readiness @param {unknown} banner */
  function pythonIs(readiness, banner) {
    shell.showBanner(banner);
    shell.setReadiness((now.python = readiness));
  }
  python.ready.then(
    () => pythonIs("ready", nothing),
    (error) => pythonIs("failed", failed(error.message)),
  );

  const app = { host, shell, authority, python, plugIns, now, enter, carryOn, showGallery, leaveFor, takeOver };
  /** @type {ReturnType<Feature>[]} */
  const features = FEATURES.map((feature) => feature(app));
  return app;
}
