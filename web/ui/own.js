// A player's own runners, above their question.

import { html, nothing } from "lit-html";
import { named, picture } from "./bits.js";

/** @param {import("../table/view.js").View} view */
export function ownRunners({ own = [], scene, prompts }) {
  if (!own.length) return nothing;
  return html`<div class="pc-mine" data-turn=${prompts.length > 0}><ul aria-label="You play">${own.map(
    ({ token: id, name, state }) => {
      const token = scene.wide.tokens.find((each) => each.id === id);
      return html`<li>
      ${token ? html`<span class="pc-mine-token" .style=${`background: ${token.colour}`}>${picture(token.icon)}</span>` : nothing}
      <span><strong>${named(name)}</strong><small>${named(state)}</small></span>
    </li>`;
    },
  )}</ul>${prompts.length ? html`<b>Your turn</b>` : nothing}</div>`;
}
