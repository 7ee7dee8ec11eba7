// The log, newest line first.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { dieFaces, playingCard } from "./bits.js";

/** @param {import("../table/view.js").LogLine[]} lines Oldest first. */
export const logLines = (lines) =>
  repeat(
    lines.toReversed(),
    ({ key }) => key,
    ({ kind, tone, text, dice, cards }) => html`
  <li data-kind=${kind} data-mood=${tone}>
    <span>${text}</span>
    ${
      dice.length || cards.length
        ? html`<span class="pc-thrown" aria-hidden="true">${dice.map(dieFaces)}${cards.map(playingCard)}</span>`
        : nothing
    }
  </li>`,
  );
