// A game explained to a newcomer: its primer, and its own words wherever they stand.

import { html, nothing } from "lit-html";
import { named } from "./bits.js";

/** @typedef {import("../table/view.js").View["rules"]} Rules */
/** @typedef {Record<string, string>} Terms */

/** @param {string} term */
const capitalised = (term) => term[0].toUpperCase() + term.slice(1);

/** Each term is marked where it first stands as a whole word. A tap on it shows its title. @param {string} text @param {Terms} terms */
export function explained(text, terms = {}) {
  const unmarked = new Map(Object.keys(terms).map((term) => [term.toLowerCase(), term]));
  if (!unmarked.size) return named(text);
  const escaped = [...unmarked.keys()].map((term) => term.replace(/[^\w\s]/g, "\\$&"));
  const any = new RegExp(`\\b((?:${escaped.toSorted((a, b) => b.length - a.length).join("|")})s?)\\b`, "i");
  return text.split(any).map((part, at) => {
    const word = part.toLowerCase();
    const term = at % 2 ? (unmarked.get(word) ?? unmarked.get(word.slice(0, -1))) : undefined;
    if (!term) return named(part);
    unmarked.delete(term.toLowerCase());
    return html`<span class="pc-term" title="${capitalised(term)}: ${terms[term]}">${part}</span>`;
  });
}

/** @param {Rules} rules @param {() => void} read */
export const primer = ({ primer = [], terms }, read) =>
  primer.length
    ? html`<section class="pc-primer" aria-label="How it works">
      <header><h2>How it works</h2><button type="button" @click=${read}>Got it</button></header>
      <ol>${primer.map((line) => html`<li>${explained(line, terms)}</li>`)}</ol>
    </section>`
    : nothing;

/** All the terms, for those who cannot tap one. @param {Rules} rules */
export const glossary = ({ terms = {} }) =>
  Object.keys(terms).length
    ? html`<article class="pc-glossary"><h2>Terms</h2><dl>${Object.entries(terms).map(
        ([term, meaning]) => html`<dt>${capitalised(term)}</dt><dd>${meaning}</dd>`,
      )}</dl></article>`
    : nothing;
