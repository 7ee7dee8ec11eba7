// The static site: an invited device, a seat's window on the GM's machine (`?seat=`), or else the GM's app.

import { render } from "lit-html";
import { mountGuest } from "../../app/guest.js";
import { mountInvited } from "../../app/invited.js";
import { isInvitation } from "../../joining/link.js";
import { memoryOf } from "../../storage/memory.js";
import { channelTransport } from "../../table/channel.js";
import { GM, TABLE } from "../../table/protocol.js";
import { failed } from "../../ui/startup.js";

const NAME = "pychase";
const root = /** @type {HTMLElement} */ (document.getElementById("pychase"));
const address = new URL(location.href);
const seat = address.searchParams.get("seat") || GM;

/** @type {import("../../app/shell.js").Host} */
const host = {
  seat,
  transport: channelTransport(address.searchParams.get("table") ?? NAME, seat),
  memory: memoryOf(NAME),
  keyboard: document,
  shown(view) {
    const player = view?.seat ?? seat;
    document.title = [player !== GM && player !== TABLE && player, view?.title, NAME].filter(Boolean).join(" · ");
  },
};

/** The address keeps up with the chase and the seat's name, so that a reload finds both. */
function startWindow() {
  mountGuest(root, host, {
    chase: address.searchParams.get("chase") ?? undefined,
    moved(to) {
      for (const [name, value] of Object.entries(to)) address.searchParams.set(name, value);
      if (to.seat === seat) history.replaceState(null, "", address);
      else location.replace(address);
    },
  });
}

function gmIsMissing() {
  root.dataset.pychaseState = "failed";
  render(failed("Part of the site could not be fetched."), root);
}

// Opening a link in a tab that has the site already changes only the fragment.
addEventListener("hashchange", () => isInvitation(location.hash) && location.reload());

if (isInvitation(address.hash)) mountInvited(root, host, address.href, seat === TABLE);
else if (seat !== GM) startWindow();
else import("./gm.js").then(({ startGm }) => startGm(root, host, address, NAME), gmIsMissing);
