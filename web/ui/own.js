// A player's own runners, above their question.

import { html, nothing } from "lit-html";
import { named, picture } from "./bits.js";

/** @param {import("../table/view.js").View} view */
export function ownRunners({ own = [], scene, prompts }) {
  if (!own.length) return nothing;
  return html`<ul class="pc-mine" aria-label="You play" data-turn=${prompts.length > 0}>${own.map(
    ({ token: id, name, state }, at) => {
      const token = scene.wide.tokens.find((each) => each.id === id);
      return html`<li>
      ${token ? html`<span class="pc-mine-token" .style=${`background: ${token.colour}`}>${picture(token.icon)}</span>` : nothing}
      <span><strong>${named(name)}</strong><small>${named(state)}</small></span>
      ${prompts.length && !at ? html`<b>Your turn</b>` : nothing}
    </li>`;
    },
  )}</ul>`;
}
