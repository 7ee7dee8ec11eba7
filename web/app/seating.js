// The GM's seats: who plays whom, whose screen is open, and the windows for players and the display.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { newId, TABLE } from "../table/protocol.js";
import { inputOf, named, refusalLine, symbolButton } from "../ui/bits.js";
import { askName, modal } from "../ui/modal.js";

/** @typedef {import("../table/view.js").Seating} Seating */

/** @type {import("./gm.js").Feature} */
export function seating({ host, shell, authority, invitations, now }) {
  const suggestions = `pc-players-${newId()}`;
  /** While the dialog is open. @type {(() => void) | undefined} */
  let draw;
  let pressing = false;
  /** @type {Seating[]} */
  let actors = [];
  let refusal = "";

  const players = () => [...new Set(actors.flatMap(({ player }) => player ?? []))];
  const newcomers = () => invitations?.now.guests.flatMap(({ unseated }) => unseated ?? []) ?? [];
  const everyone = () => [...new Set([...players(), ...now.present, ...newcomers()])].filter((seat) => seat !== TABLE);

  /** @param {string} seat */
  function openWindow(seat) {
    const { availWidth, availHeight } = screen;
    const size = seat === TABLE ? `left=0,top=0,width=${availWidth},height=${availHeight}` : "width=1000,height=760";
    open(host.windowFor?.(seat, shell.chase()?.id ?? ""), "_blank", `popup,noopener,${size}`);
  }

  /** A refusal outlasts the dialog, since the click that closes it may be what sent the name. @param {string} edit @param {string} target @param {string | null} player */
  async function change(edit, target, player) {
    refusal = (await shell.busy(authority.send({ do: "edit", edit, target, values: { player } }))).error ?? "";
    if (refusal && !draw) shell.notices.say(refusal);
    draw?.();
  }

  /** @param {string} seat */
  async function rename(seat) {
    const name = await askName(shell.root, `Rename ${seat}`, seat);
    if (name && name !== seat) await change("rename_seat", seat, name);
  }

  /** A new name on a player's only runner is a new name for the player, unless the host knows who people are. @param {Seating} actor @param {string} name */
  function give({ id, player }, name) {
    const only = player && actors.filter((actor) => actor.player === player).length === 1;
    const known = everyone().some((seat) => seat.toLowerCase() === name.toLowerCase());
    if (only && name && !known && host.windowFor) return change("rename_seat", player, name);
    return change("give", id, name || null);
  }

  /** @param {string} seat */
  function standing(seat) {
    const own = actors.filter(({ player }) => player === seat);
    const waiting = own.some((actor) => actor.waiting);
    const here = now.present.includes(seat) || invitations?.now.guests.some((one) => one.here && one.label === seat);
    const words = [own.length ? "" : "watching", waiting ? "to answer" : "", here ? "" : "no screen"];
    return html`<span class="pc-seat" data-pychase-seat=${seat} data-here=${Boolean(here)} data-waiting=${waiting}>
      <strong>${named(seat)}</strong> <small>${words.filter(Boolean).join(", ") || "here"}</small>
    </span>`;
  }

  /** @param {string} seat @param {string} label */
  const windowButton = (seat, label) =>
    host.windowFor ? html`<button type="button" @click=${() => openWindow(seat)}>${label}</button>` : nothing;

  /** @param {Seating} actor */
  const playerField = (actor) => html`<label class="pc-field"><span>${actor.name}</span>
    <input type="text" list=${suggestions} placeholder="The GM" autocomplete="off" .value=${actor.player ?? ""}
      @change=${(/** @type {Event} */ event) => give(actor, inputOf(event).value.trim())}
      @keydown=${(/** @type {KeyboardEvent} */ event) => {
        if (event.key !== "Enter") return;
        event.preventDefault();
        inputOf(event).blur();
      }}></label>`;

  async function openSeats() {
    refusal = "";
    const [closed, { ownerDocument: page }] = [new AbortController(), shell.root];
    const first = { capture: true, signal: closed.signal };
    page.addEventListener("pointerdown", () => (pressing = true), first);
    for (const name of ["pointerup", "pointercancel"])
      page.addEventListener(name, () => setTimeout(() => ((pressing = false), draw?.())), first);
    await modal(shell.root, "Seats", (redraw) => {
      // A typed name is sent as the pointer goes down elsewhere. Its answer must not move the button that is being pressed.
      draw = () => pressing || redraw();
      return {
        body: html`<div class="pc-seating">
          <div class="pc-fields">${repeat(actors, ({ id }) => id, playerField)}</div>
          <datalist id=${suggestions}>${everyone().map((seat) => html`<option value=${seat}></option>`)}</datalist>
          <small>Type a player's name to give them a runner. You can still answer for anyone.</small>
          <ul>${everyone().map(
            (seat) =>
              html`<li>${standing(seat)}${
                players().includes(seat) ? symbolButton("rename", `Rename ${seat}`, () => rename(seat)) : nothing
              }${windowButton(seat, `Open ${seat}'s window`)}</li>`,
          )}</ul>
        </div>`,
        footer: html`${refusalLine(refusal)}${windowButton(TABLE, "Open the display")}<button class="pc-primary">Done</button>`,
      };
    });
    closed.abort();
    [draw, pressing] = [undefined, false];
    if (refusal) shell.notices.say(refusal);
  }

  return ({ controls }) => {
    actors = controls.seating ?? [];
    draw?.();
    const anyone = now.present.some((seat) => seat !== TABLE);
    return {
      tools: html`${symbolButton("seats", "Seats", openSeats)}${
        host.windowFor ? symbolButton("display", "Open the table display", () => openWindow(TABLE)) : nothing
      }`,
      panel: anyone
        ? html`<div class="pc-seats" role="group" aria-label="Players">${everyone().map(standing)}</div>`
        : nothing,
    };
  };
}
