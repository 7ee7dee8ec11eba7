// What an invited device shows until it has a seat.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { named, refusalLine, submitting } from "./bits.js";

/** @typedef {{claim: (name: string) => void, watch: () => void}} LobbyEvents */

/** @param {string} text @param {() => void} [again] */
export const atTheDoor = (text, again) => html`<main class="pc-waiting">
  <h1>pychase</h1>
  <p role="status" data-pychase-door>${text}</p>
  ${again ? html`<button type="button" @click=${again}>Try again</button>` : nothing}
</main>`;

/** @param {import("../joining/door.js").Place} place @param {string} mistake @param {LobbyEvents} on */
export function lobby({ seats, wants, note }, mistake, on) {
  const join = submitting(({ target }) =>
    on.claim(String(new FormData(/** @type {HTMLFormElement} */ (target)).get("name"))),
  );
  const news = wants ? `The GM has been asked to give you ${wants}'s seat…` : note;
  return html`<main class="pc-lobby">
    <h1>Who are you?</h1>
    <p role="status">${named(news || (seats.length ? "Tap your name to join the chase." : "Give your name to join."))}</p>
    <ul>${repeat(
      seats,
      ({ name }) => name,
      ({ name, plays, held }) => html`<li>
      <button type="button" data-pychase-claim=${name} data-held=${held} @click=${() => on.claim(name)}>
        <strong dir="auto">${name}</strong>
        <small>${named(plays.join(", "))}${held ? " · taken, so the GM must agree" : ""}</small>
      </button></li>`,
    )}</ul>
    <form @submit=${join}>
      <label><span>${seats.length ? "Not on the list?" : "Your name"}</span>
        <input type="text" name="name" required maxlength="200" placeholder="Your name" autocomplete="nickname"
          enterkeyhint="go"></label>
      <button>Join</button>
    </form>
    ${refusalLine(mistake)}
    <button type="button" class="pc-lobby-watch" data-pychase-watch @click=${on.watch}>Just watch, as a display</button>
  </main>`;
}
