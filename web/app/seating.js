// The GM's seats: who plays whom, whose screen is open, and the windows for players and the display.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { newId, TABLE } from "../table/protocol.js";
import { inputOf, refusalLine, symbolButton } from "../ui/bits.js";
import { modal } from "../ui/modal.js";

/** @typedef {import("../table/view.js").Seating} Seating */

/** @type {import("./gm.js").Feature} */
export function seating({ host, shell, authority, now }) {
  const suggestions = `pc-players-${newId()}`;
  let draw = () => {};
  /** @type {Seating[]} */
  let actors = [];
  let refusal = "";

  const players = () => [...new Set(actors.flatMap(({ player }) => player ?? []))];
  const everyone = () => [...new Set([...players(), ...now.present])].filter((seat) => seat !== TABLE);

  /** @param {string} seat */
  function openWindow(seat) {
    const { availWidth, availHeight } = screen;
    const size = seat === TABLE ? `left=0,top=0,width=${availWidth},height=${availHeight}` : "width=1000,height=760";
    open(host.windowFor?.(seat, shell.chase()?.id ?? ""), "_blank", `popup,noopener,${size}`);
  }

  /** @param {string} target @param {HTMLInputElement} input */
  async function give(target, input) {
    const values = { player: input.value.trim() || null };
    refusal = (await shell.busy(authority.send({ do: "edit", edit: "give", target, values }))).error ?? "";
    draw();
  }

  /** @param {string} seat */
  function standing(seat) {
    const own = actors.filter(({ player }) => player === seat);
    const waiting = own.some((actor) => actor.waiting);
    const here = now.present.includes(seat);
    const words = [own.length ? "" : "watching", waiting ? "to answer" : "", here ? "" : "no screen"];
    return html`<span class="pc-seat" data-pychase-seat=${seat} data-here=${here} data-waiting=${waiting}>
      <strong>${seat}</strong> <small>${words.filter(Boolean).join(", ") || "here"}</small>
    </span>`;
  }

  /** @param {string} seat @param {string} label */
  const windowButton = (seat, label) =>
    host.windowFor ? html`<button type="button" @click=${() => openWindow(seat)}>${label}</button>` : nothing;

  /** @param {Seating} actor */
  const playerField = ({ id, name, player }) => html`<label class="pc-field"><span>${name}</span>
    <input type="text" list=${suggestions} placeholder="The GM" autocomplete="off" .value=${player ?? ""}
      @change=${(/** @type {Event} */ event) => give(id, inputOf(event))}
      @keydown=${(/** @type {KeyboardEvent} */ event) => {
        if (event.key !== "Enter") return;
        event.preventDefault();
        inputOf(event).blur();
      }}></label>`;

  async function openSeats() {
    refusal = "";
    await modal(shell.root, "Seats", (redraw) => {
      draw = redraw;
      return {
        body: html`<div class="pc-seating">
          <div class="pc-fields">${repeat(actors, ({ id }) => id, playerField)}</div>
          <datalist id=${suggestions}>${everyone().map((seat) => html`<option value=${seat}></option>`)}</datalist>
          <small>Type a player's name to give them a runner. You can still answer for anyone.</small>
          <ul>${everyone().map((seat) => html`<li>${standing(seat)}${windowButton(seat, `Open ${seat}'s window`)}</li>`)}</ul>
        </div>`,
        footer: html`${refusalLine(refusal)}${windowButton(TABLE, "Open the display")}<button class="pc-primary">Done</button>`,
      };
    });
    draw = () => {};
  }

  return ({ controls }) => {
    actors = controls.seating ?? [];
    draw();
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
