// The app for a player or a display. It never starts Python.

import { html, nothing } from "lit-html";
import { follow } from "../table/follower.js";
import { GM, openLine, TABLE } from "../table/protocol.js";
import { strip } from "../ui/bits.js";
import { connectionStrip, waitingRoom } from "./connection.js";
import { createShell } from "./shell.js";

/** @typedef {import("../ui/layout.js").Extras} Extras */

/**
 * @typedef {object} Wanted
 * @property {boolean} [watch] The table's view, whatever the seat.
 * @property {string} [chase] A chase to prefer.
 * @property {boolean} [sole] The transport reaches one of the GM's windows at a time.
 * @property {(to: {seat: string, chase: string}) => void} [moved] Told of another chase, or the seat's new name.
 */

const BUZZ_MS = [80, 60, 80];
const NO_SEAT = { error: "This screen has no seat yet." };

/**
 * A guest's screen, which may take one seat after another.
 * @param {HTMLElement} root @param {import("./shell.js").Host} host
 * @param {{extras?: (view: import("../table/view.js").View) => Extras, closing?: () => void}} [more] A strip of its own replaces the usual one.
 */
export function createGuest(root, host, more = {}) {
  /** @type {{line: import("../table/protocol.js").Line, follower: ReturnType<typeof follow>, watch?: boolean} | undefined} */
  let seated;
  /** @type {import("./shell.js").Connection} */
  let connection = "looking";
  /** @type {{link?: string, code?: unknown}} */
  let poster = {};
  let gmsTheme = "";

  /** @param {import("../table/view.js").Command} command */
  const send = async (command) => (seated ? seated.follower.send(command) : NO_SEAT);

  /** @param {import("../table/view.js").View} view */
  function usualStrip(view) {
    const seat = seated?.watch ? TABLE : (seated?.line.seat ?? TABLE);
    if (connection !== "following" || view.seat !== TABLE || seat === TABLE) return connectionStrip(connection);
    return strip(`${seat} has no runner in this chase, so this screen watches.`, "info");
  }

  const shell = createShell(root, host, {
    send,
    extras: (view) => [
      {
        strip: usualStrip(view),
        panel:
          poster.code && view.seat === TABLE
            ? html`<figure class="pc-poster">${poster.code}<figcaption>Scan to join the chase</figcaption></figure>`
            : nothing,
        ...more.extras?.(view),
      },
    ],
    closing() {
      stand();
      more.closing?.();
    },
  });

  /** Only a display that is asked to show the code fetches what draws it. @param {string | undefined} wanted */
  async function showPoster(wanted) {
    if (wanted === poster.link) return;
    const next = (poster = { link: wanted, code: /** @type {unknown} */ (undefined) });
    if (wanted) next.code = (await import("../ui/qr.js")).qrCode(wanted);
    shell.redraw();
  }

  function stand() {
    seated?.follower.stop();
    seated?.line.close();
    seated = undefined;
  }

  /** @param {import("../table/protocol.js").Transport} transport @param {string} seat @param {Wanted} wanted */
  function sit(transport, seat, wanted = {}) {
    stand();
    const line = openLine(transport, seat);
    const display = seat === TABLE || wanted.watch;
    const follower = follow(line, wanted, {
      view(view, chase) {
        const before = shell.chase();
        const myTurn = view.prompts.length && !before?.view.prompts.length && seat !== GM;
        // Until the first touch, a browser would only complain.
        if (myTurn && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
        if (chase !== before?.id) wanted.moved?.({ seat, chase });
        shell.showChase(view, chase);
        shell.setReadiness("ready");
      },
      connection(now) {
        shell.setConnection((connection = now));
        if (connection === "away" || connection === "other version") shell.setReadiness("ready");
      },
      tidings({ poster: code, renamed = {}, theme }) {
        const follows = display && !host.theme && (theme === "dark" || theme === "light");
        if (follows && theme !== gmsTheme) shell.setTheme((gmsTheme = theme));
        if (display) showPoster(code).catch(() => (poster = {}));
        if (Object.hasOwn(renamed, seat)) wanted.moved?.({ seat: renamed[seat], chase: shell.chase()?.id ?? "" });
      },
    });
    seated = { line, follower, watch: wanted.watch };
    if (!shell.chase()) shell.showPage(() => waitingRoom(connection));
    shell.setConnection((connection = "looking"));
  }

  return { shell, send, sit, stand, askAgain: () => seated?.follower.askAgain() };
}

/** A screen whose seat the host has settled. @param {HTMLElement} root @param {import("./shell.js").Host} host @param {Wanted} wanted */
export function mountGuest(root, host, wanted) {
  const guest = createGuest(root, host);
  guest.sit(host.transport, host.seat, wanted);
  return guest;
}
