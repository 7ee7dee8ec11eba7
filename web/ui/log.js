// The log.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { dieFaces, named, playingCard } from "./bits.js";

/** @typedef {import("../table/view.js").LogLine} LogLine */

/** For screen readers, in the order that it happened. @param {LogLine[]} lines */
export const announced = (lines) =>
  repeat(
    lines,
    ({ key }) => key,
    ({ text }) => html`<p>${text}</p>`,
  );

/** Newest first. @param {LogLine[]} lines Oldest first. */
export const logLines = (lines) =>
  repeat(
    lines.toReversed(),
    ({ key }) => key,
    ({ kind, tone, text, dice, cards }) => html`
  <li data-kind=${kind} data-mood=${tone}>
    <span>${named(text)}</span>
    ${
      dice.length || cards.length
        ? html`<span class="pc-thrown" aria-hidden="true">${dice.map(dieFaces)}${cards.map(playingCard)}</span>`
        : nothing
    }
  </li>`,
  );
