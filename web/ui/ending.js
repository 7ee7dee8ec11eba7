// The summary that takes the dock's place once the chase is over.

import { html } from "lit-html";
import { named } from "./bits.js";

/** @param {string[]} summary @param {(text: string, tone?: string) => void} say */
export function ending([verdict, ...lines], say) {
  /** @param {MouseEvent} event */
  async function copy(event) {
    const button = /** @type {HTMLElement} */ (event.currentTarget);
    try {
      await navigator.clipboard.writeText([verdict, ...lines].join("\n"));
      say("The summary is copied.", "info");
    } catch {
      // Plain http has no clipboard.
      const text = button.closest(".pc-dock")?.querySelector(".pc-summary");
      if (text) button.ownerDocument.getSelection()?.selectAllChildren(text);
      say("The summary is selected: copy it with Ctrl+C.", "info");
    }
  }
  return html`
    <div class="pc-prompts pc-summary" data-pychase-summary tabindex="0" role="group" aria-label="Summary">
      <h2>${named(verdict)}</h2>
      <ul>${lines.map((line) => html`<li>${named(line)}</li>`)}</ul>
    </div>
    <div class="pc-go"><button type="button" class="pc-primary pc-next" @click=${copy}>Copy the summary</button></div>`;
}
