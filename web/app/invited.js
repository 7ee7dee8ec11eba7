// The app on a device that came by the GM's link: the lobby, and then the seat that the GM's page gives it.

import { html } from "lit-html";
import { readLink } from "../joining/link.js";
import { seatAt } from "../joining/messages.js";
import { UNCONNECTED, visit } from "../joining/visit.js";
import { TABLE } from "../table/protocol.js";
import { strip } from "../ui/bits.js";
import { atTheDoor, lobby } from "../ui/lobby.js";
import { createGuest } from "./guest.js";

const BROKEN = "This link is cut short or mistyped. Scan the GM's code again, or ask for the whole link.";
const RECONNECTING = "The connection to the GM has dropped. This page goes on by itself when it is back.";

/** @param {HTMLElement} root @param {import("./shell.js").Host} host @param {string} link @param {boolean} [display] It asks only to watch. */
export function mountInvited(root, host, link, display) {
  const invitation = readLink(link);
  /** @type {ReturnType<typeof visit> | undefined} */
  let visiting;
  let now = UNCONNECTED;
  /** @type {string | undefined} */
  let seat;

  const changeSeat = () => visiting?.ask({ do: "stand" });
  /** @type {import("../ui/lobby.js").LobbyEvents} */
  const on = { claim: (name) => visiting?.ask({ do: "claim", name }), watch: () => visiting?.ask({ do: "watch" }) };

  /** @param {import("../table/view.js").View} view @returns {import("../ui/layout.js").Extras} */
  function extras(view) {
    const { connected, trouble, place } = now;
    const newcomer = place?.name && strip(`You are watching, ${place.name}. The GM can give you a runner.`, "info");
    const own = connected ? newcomer : strip(trouble || RECONNECTING, "warn");
    const button = html`<button type="button" class="pc-fill" @click=${changeSeat}>Take a seat</button>`;
    return {
      menu: [{ label: "Change seat", press: changeSeat }],
      ...(own && { strip: own }),
      ...(!display && view.seat === TABLE && { lead: button }),
    };
  }

  const guest = createGuest(root, host, { extras, closing: () => visiting?.stop() });
  const { shell } = guest;

  function page() {
    const { place, connected, trouble, refused, mistake } = now;
    if (refused) return atTheDoor(refused, knock);
    return place && connected && !display ? lobby(place, mistake, on) : atTheDoor(trouble || "Joining the table…");
  }

  /** @param {import("../joining/visit.js").Standing} standing */
  function changed(standing) {
    const { place, connected, trouble, refused } = standing;
    const [was, back] = [seat, connected && !now.connected];
    now = standing;
    seat = seatAt(place);
    if (seat && seat === was) {
      if (back) guest.askAgain();
      return shell.redraw();
    }
    if (seat && visiting) {
      shell.setReadiness("loading");
      return guest.sit(visiting.transport, seat, { sole: true });
    }
    guest.stand();
    shell.showPage(page);
    if (display && connected) on.watch();
    else if (place || trouble || refused) shell.setReadiness("ready");
  }

  function knock() {
    visiting = invitation && visit(invitation, host.memory, changed);
    changed({ ...UNCONNECTED, trouble: invitation ? "" : BROKEN });
  }

  knock();
  return guest;
}
