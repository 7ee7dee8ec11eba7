// The display: a board from edge to edge, with the caption and the open question along its foot.

import { html, nothing } from "lit-html";
import { caption } from "../show/caption.js";
import { named, playingCard } from "./bits.js";

/** @typedef {import("../table/view.js").View} View */

const MOST_CHOICES = 8;
const LETTERS_A_ROW = 70;

/** A browser goes full screen only for a click in that very window. @param {Event} event */
const fill = (event) => /** @type {Element} */ (event.target).closest(".pc-app")?.requestFullscreen();

/** They show while the pointer moves. @param {import("./layout.js").Showing} showing @param {import("./layout.js").ScreenEvents} on */
export const displayControls = ({ extras, side, speed }, on) => html`<div class="pc-controls">
  ${extras.map(({ lead, tools }) => [lead, tools])}
  ${speed}
  <label class="pc-check"><input type="checkbox" .checked=${side} @change=${on.toggleSide}>Tables and log</label>
  ${document.fullscreenEnabled ? html`<button type="button" class="pc-fill" @click=${fill}>Full screen</button>` : nothing}
</div>`;

/** @param {View} view @param {import("./layout.js").Showing} showing */
export function foot({ aloud = [], headline, outcome, events }, { playing, told }) {
  const last = events.findLast(({ kind }) => kind !== "round");
  const telling = told ?? (last && { caption: last.lead ?? last.text, detail: "", tone: last.tone });
  const asking = !playing && !outcome;
  return html`<div class="pc-foot" data-asking=${asking ? aloud.length : 0}>
    ${caption(telling)}
    ${asking && !aloud.length ? html`<p class="pc-awaited" aria-hidden="true">${named(headline)}</p>` : nothing}
    ${asking ? aloud.map(question) : nothing}
  </div>`;
}

/** @param {import("../table/view.js").Choice[]} choices */
const lettersOf = (choices) =>
  choices.reduce((sum, { label, hint }) => sum + Math.max(label.length, hint.length * 0.7), 0);

/** @param {import("../table/view.js").Aloud} asked */
const question = ({ players, title, detail, choices, odds }) =>
  html`<section class="pc-aloud" aria-label=${title}>
    <header><span class="pc-asked">${named(players.join(", "))}</span><h2>${named(title)}</h2>${detail ? html`<p>${named(detail)}</p>` : nothing}</header>
    <ul class="pc-offers" ?data-crowded=${choices.length + odds.length > 4 || lettersOf(choices) > LETTERS_A_ROW}>${choices
      .slice(0, MOST_CHOICES)
      .map(
        ({ label, hint, card }) => html`<li>${card ? playingCard(card) : nothing}
        <span>${named(label)}${hint ? html`<small>${named(hint)}</small>` : nothing}</span></li>`,
      )}${choices.length > MOST_CHOICES ? html`<li>and ${choices.length - MOST_CHOICES} more</li>` : nothing}
      ${odds.map(
        ({ label, share, text }) =>
          html`<li class="pc-chance" .style=${`--share: ${share}`}><span><small>${named(label)}</small>${text}</span></li>`,
      )}</ul>
  </section>`;
