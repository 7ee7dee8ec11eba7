// What a screen says of its connection to the GM.

import { html, nothing } from "lit-html";
import { strip } from "../ui/bits.js";

/** @typedef {import("./shell.js").Connection} Connection */

/** @type {Partial<Record<Connection, string>>} */
const TO_GUESTS = {
  looking: "Looking for the GM…",
  away: "The GM is away. The chase goes on here as soon as the GM is back.",
  watching: "This connection cannot keep a secret without https, so you can watch, and the GM answers for you.",
  "other version": "The GM runs another version of pychase. Reload both pages.",
};

/** @type {Partial<Record<Connection, string>>} */
const TO_GMS = {
  ...TO_GUESTS,
  following: "Another window runs this chase. This one follows it, and your clicks go there.",
  away: "The window that ran this chase has gone.",
};

/** A strip above the board. @param {Connection | undefined} connection @param {() => unknown} [takeOver] */
export function connectionStrip(connection, takeOver) {
  const text = connection && (takeOver ? TO_GMS : TO_GUESTS)[connection];
  return text
    ? strip(text, connection === "following" ? "info" : "warn", takeOver && { "Take over": takeOver })
    : nothing;
}

/** @param {() => unknown} call */
export const strayStrip = (call) =>
  strip("The players' screens are waiting for your other window, which runs no chase now.", "warn", {
    "Bring them here": call,
  });

/** The page before the first view. @param {Connection} connection */
export const waitingRoom = (connection) => html`<main class="pc-waiting">
  <h1>pychase</h1>
  <p role="status">${connection === "away" ? "Waiting for the GM to open a chase." : (TO_GUESTS[connection] ?? "Joining the table…")}</p>
</main>`;
