// The tables beside the board.

import { html, nothing } from "lit-html";
import { named, playingCard } from "./bits.js";

/**
 * @param {import("../table/view.js").Panel} content
 * @param {string | undefined} selected
 * @param {(token: string) => void} select
 */
export function panel({ id, title, columns, rows }, selected, select) {
  return html`<table class="pc-panel" data-pychase-panel=${id}>
    <caption>${named(title)}</caption>
    ${columns.length ? html`<thead><tr>${columns.map((name) => html`<th scope="col">${named(name)}</th>`)}</tr></thead>` : nothing}
    <tbody>${rows.map(
      ({ cells, token, active, faded }) => html`
      <tr aria-current=${active} data-faded=${faded} data-selected=${token ? token === selected : nothing}
        @click=${() => token && select(token)}>
        ${cells.map(
          ({ text, tone, card, note }) => html`<td>
          ${card ? playingCard(card) : nothing}<span data-tone=${tone}>${named(text)}</span>${
            note ? html`<small>${named(note)}</small>` : nothing
          }
        </td>`,
        )}
      </tr>`,
    )}
    </tbody>
  </table>`;
}
