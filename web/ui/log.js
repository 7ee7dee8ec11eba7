// The log.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { repeat } from "lit-html/directives/repeat.js";
import { dieFaces, playingCard } from "./bits.js";
import { explained } from "./terms.js";

/** @typedef {import("../table/view.js").LogLine} LogLine */

/** For screen readers, in the order that it happened. @param {LogLine[]} lines */
export const announced = (lines) =>
  keyed(
    lines,
    lines.map(({ text }) => html`<p>${text}</p>`),
  );

/** Newest first. @param {LogLine[]} lines Oldest first. @param {import("./terms.js").Terms} [terms] */
export const logLines = (lines, terms) =>
  repeat(
    lines.toReversed(),
    ({ key }) => key,
    ({ kind, tone, text, lead = text, working, dice, cards }) => html`
  <li data-text=${text} data-kind=${kind} data-mood=${tone}>
    <span>${explained(lead, terms)}${working ? html` <small>${explained(working, terms)}</small>` : nothing}</span>
    ${
      dice.length || cards.length
        ? html`<span class="pc-thrown" aria-hidden="true">${dice.map(dieFaces)}${cards.map(playingCard)}</span>`
        : nothing
    }
  </li>`,
  );
