// What the Invite dialog shows: the code, who has joined, and the word on going over the internet.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { inputOf, named, refusalLine } from "./bits.js";
import { qrCode } from "./qr.js";

/** @typedef {import("../joining/link.js").Servers} Servers */
/** @typedef {import("../storage/lobby.js").StoredLobby} StoredLobby */

/**
 * @typedef {import("../app/invitations.js").Invitations["now"] & InviteParts} Invite
 * @typedef {object} InviteParts
 * @property {string | undefined} link
 * @property {StoredLobby} stored
 * @property {Servers} servers As they are being typed.
 * @property {import("../table/view.js").Seating[]} seating
 */

/**
 * @typedef {object} InviteEvents
 * @property {(servers: Servers) => void} connect
 * @property {(changes: StoredLobby) => void} set
 * @property {(locked: boolean) => void} lock
 * @property {(guest: string) => void} putOut
 * @property {(runner: string, player: string) => void} give
 */

/** @param {Invite} invite @param {InviteEvents} on */
export function inviteDialog(invite, on) {
  const { way, link, obstacle, trouble, networks } = invite;
  if (link) return open(invite, link, on);
  if (obstacle) return html`<p class="pc-invite-word" data-pychase-unreachable>${obstacle}</p>`;
  if (way || networks.length)
    return html`<p class="pc-invite-word">Nobody can join now. Press Invite again when you want them back.</p>`;
  return html`<div class="pc-invite-word">
    <p>Players open a link on their own phones, and connect straight to this browser.</p>
    <p>Public relays and STUN servers introduce you to each other. They see everyone's internet address, and so do the
      players' devices. No server sees the chase.</p>
    ${ownServers(invite.servers, nothing)}${refusalLine(trouble)}
    <button type="button" class="pc-primary" data-pychase-internet @click=${() => on.connect(invite.servers)}
      >Invite over the internet</button>
  </div>`;
}

/** @param {Invite} invite @param {string} link @param {InviteEvents} on */
function open({ way, trouble, networks, guests, stored, servers, seating }, link, on) {
  const reconnect = html`<button type="button" @click=${() => on.connect(servers)}>Use these, and change the link</button>`;
  return html`<div class="pc-invite">
    <div class="pc-invite-code">
      ${qrCode(link)}
      <div class="pc-invite-link">
        <input type="text" readonly aria-label="The players' link" data-pychase-link=${link} .value=${link}
          @focus=${(/** @type {Event} */ event) => inputOf(event).select()}>
        <button type="button" @click=${copy}>Copy</button>
      </div>
    </div>
    <div class="pc-invite-table">
      <p>${way === "relay" ? "On the same Wi-Fi, scan" : "Scan"} the code or open the link, then tap your name.</p>
      ${trouble === undefined ? html`<p role="status">Connecting…</p>` : refusalLine(trouble)}
      ${
        guests.length
          ? html`<ul aria-label="Who has joined">${repeat(
              guests,
              ({ id }) => id,
              (guest) => guestRow(guest, seating, on),
            )}</ul>`
          : html`<p class="pc-invite-nobody">Nobody has joined yet.</p>`
      }
      ${tick("Show the code on the display", Boolean(stored.poster), (poster) => on.set({ poster }))}
      ${tick("Lock the table: no more devices", Boolean(stored.lobby?.locked), on.lock)}
      ${
        way === "relay" && networks.length > 1
          ? html`<label class="pc-field"><span>The players' network</span>
            <select @change=${(/** @type {Event} */ event) => on.set({ network: inputOf(event).value })}>${networks.map(
              ({ site, name }) =>
                html`<option value=${site} .selected=${link.startsWith(site)}>${new URL(site).hostname} (${name})</option>`,
            )}</select></label>`
          : nothing
      }
      ${way === "internet" ? ownServers(servers, reconnect) : nothing}
    </div>
  </div>`;
}

/** Where the clipboard is refused, the link is left selected. @param {Event} event */
async function copy(event) {
  const field = /** @type {HTMLInputElement} */ (inputOf(event).previousElementSibling);
  field.focus();
  await navigator.clipboard?.writeText(field.value).catch(() => {});
}

/** @param {string} label @param {boolean} ticked @param {(ticked: boolean) => void} set */
const tick = (label, ticked, set) => html`<label class="pc-invite-tick"><input type="checkbox" .checked=${ticked}
  @change=${(/** @type {Event} */ event) => set(inputOf(event).checked)}>${label}</label>`;

/** @param {import("../joining/door.js").Guest} guest @param {Invite["seating"]} seating @param {InviteEvents} on */
const guestRow = ({ id, label, doing, here, unseated }, seating, on) => html`<li data-pychase-guest=${label}>
  <span class="pc-seat" data-here=${here}><strong>${named(label)}</strong> <small>${named(doing)}${here ? "" : " (away)"}</small></span>
  ${
    unseated
      ? html`<select aria-label="Give ${unseated} a runner"
        @change=${(/** @type {Event} */ event) => on.give(inputOf(event).value, unseated)}>
        <option value="" .selected=${live(true)}>Give a runner…</option>
        ${seating.map(({ id, name, player }) => html`<option value=${id}>${name}${player ? ` (now ${player}'s)` : ""}</option>`)}
      </select>`
      : nothing
  }
  <button type="button" aria-label="Put out ${label}" @click=${() => on.putOut(id)}>Put out</button>
</li>`;

/** @param {Servers} servers @param {unknown} button */
function ownServers(servers, button) {
  /** @param {keyof Servers} name @param {string} label @param {string} example */
  function field(name, label, example) {
    const several = Array.isArray(servers[name]);
    /** @param {Event} event */
    const typed = (event) => {
      const text = inputOf(event).value.trim();
      Object.assign(servers, { [name]: several ? text.split(/[\s,]+/).filter(Boolean) : text });
    };
    return html`<label class="pc-field"><span>${label}</span><input type="text" placeholder=${example} autocomplete="off"
      spellcheck="false" value=${[servers[name]].flat().join(" ")} @input=${typed}></label>`;
  }
  return html`<details class="pc-invite-servers"><summary>Your own servers</summary><div>
    ${field("relays", "Nostr relays", "wss://relay.example.org")}
    ${field("ice", "STUN and TURN servers", "turn:example.org:3478")}
    ${field("user", "TURN user name", "")}${field("password", "TURN password", "")}
    <small>With your own relays, no public server is used, so name a STUN or TURN server too. All of this goes in the link.</small>
    ${button}
  </div></details>`;
}
