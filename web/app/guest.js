// The app for a player or a display. It never starts Python.

import { follow } from "../table/follower.js";
import { openLine } from "../table/protocol.js";
import { linkStrip, waitingRoom } from "./links.js";
import { createShell } from "./shell.js";

/**
 * @param {HTMLElement} root
 * @param {import("./shell.js").Host} host
 * @param {{watch?: boolean, chase?: string}} wanted
 */
export function mountGuest(root, host, wanted) {
  const line = openLine(host.transport, host.seat);
  /** @type {import("./shell.js").Link} */
  let link = "looking";
  const shell = createShell(root, host, {
    send: (command) => follower.send(command),
    extras: () => [{ strip: linkStrip(link) }],
    closing() {
      follower.stop();
      line.close();
    },
  });
  const follower = follow(line, wanted, {
    view(view, chase) {
      shell.showChase(view, chase);
      shell.setReadiness("ready");
    },
    link(now) {
      shell.setLink((link = now));
      if (link === "away" || link === "other version") shell.setReadiness("ready");
    },
  });
  shell.showPage(() => waitingRoom(link));
  shell.setLink(link);
  return { shell, send: follower.send };
}
