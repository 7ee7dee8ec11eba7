// The GM's app on the static site, and what its address asks for.

import { LINK } from "../../app/exporting.js";
import { mountGm } from "../../app/gm.js";
import { openLink } from "../../app/importing.js";
import { startPython } from "../../runtime/python.js";
import { storageOf } from "../../storage/chases.js";
import { libraryStoreOf } from "../../storage/library.js";
import { lobbyStoreOf } from "../../storage/lobby.js";
import { plugInStoreOf } from "../../storage/plugins.js";
import { seatAddress } from "../../table/channel.js";
import { backFromEditor } from "./back.js";
import { keptOffline } from "./offline.js";

/** @param {HTMLElement} root @param {import("../../app/shell.js").Host} host @param {URL} address @param {string} name Of its storage. */
export function startGm(root, host, address, name) {
  /** @type {import("../../app/gm.js").GmApp} */
  const app = mountGm(root, {
    ...host,
    storage: storageOf(name),
    library: libraryStoreOf(name),
    lobby: lobbyStoreOf(name),
    editing: backFromEditor(() => app),
    site: new URL(address.pathname, address),
    python: (onProgress) => keptOffline(root, startPython(onProgress)),
    plugIns: { ...plugInStoreOf(name), off: address.searchParams.get("plugins") === "off" },
    windowFor: (seat, chase) => seatAddress(address, { seat, chase }),
  });
  /** The fragment goes once its scenario is in the library, so that a reload does not undo the GM's changes. */
  async function followLink() {
    if (!location.hash.startsWith(LINK) || !(await app.safekeeping.mayLeave())) return;
    const opened = openLink(app, location.hash.slice(LINK.length));
    await app.enter(
      opened.finally(
        () => app.now.python === "failed" || history.replaceState(history.state, "", location.href.split("#")[0]),
      ),
    );
  }
  addEventListener("hashchange", followLink);
  if (location.hash.startsWith(LINK)) return void (app.showGallery(), followLink());
  const example = address.searchParams.get("example");
  if (example === null) return void app.carryOn();
  app.showGallery();
  // Only once the chase is stored: until then, a reload must start it again.
  app.enter(
    app.authority.start(example, address.searchParams.get("seed")).then((reply) => {
      for (const name of ["example", "seed"]) address.searchParams.delete(name);
      if (app.now.python !== "failed") history.replaceState(null, "", address);
      return reply;
    }),
  );
}
