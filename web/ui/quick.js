// Quick chase: the few choices that start a chase at once.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { inputOf, refusalLine, submitting } from "./bits.js";
import { landscape } from "./looks.js";

/** @typedef {import("../storage/library.js").Entry} Entry */
/** @typedef {{id: string, label: string}} Option */
/** @typedef {Option & {settings: (Option & {backdrop: string})[]}} Game */
/** @typedef {{game: string, setting: string, difficulty: string, party: string, names: string}} Wishes */

/**
 * @typedef {object} QuickEvents
 * @property {(changed: Partial<Wishes>) => void} wish
 * @property {(side: string) => void} go
 */

/** @param {Wishes} now @param {{games: Game[], parties: Entry[], dark: boolean, refusal: string}} offered @param {QuickEvents} on */
export function quickChase(now, { games, parties, dark, refusal }, on) {
  const { settings } = games.find(({ id }) => id === now.game) ?? games[0];
  /** @param {"game" | "setting" | "difficulty"} name @param {string} legend @param {Option[]} options */
  const chips = (name, legend, options) =>
    html`<fieldset><legend>${legend}</legend><div class="pc-picks">${options.map(
      ({ id, label }) => html`<label><input type="radio" name=${name} value=${id} .checked=${live(id === now[name])}
      @change=${() => on.wish({ [name]: id })}>${label}</label>`,
    )}</div></fieldset>`;
  /** @param {SubmitEvent} event */
  const go = ({ submitter }) => on.go(/** @type {HTMLButtonElement} */ (submitter).value);
  return html`<form class="pc-quick" aria-label="Quick chase" @submit=${submitting(go)}>
    <header>
      ${landscape(settings.find(({ id }) => id === now.setting)?.backdrop ?? "", dark, 640, 560)}
      <h2>Quick chase</h2>
      <p>They run! The opponents and the course are made for you, and tuned to the difficulty.</p>
    </header>
    <div>
      ${chips("game", "Your game", games)}
      <div class="pc-party">
        <label><span>The party</span><textarea name="names" rows="2" placeholder="Their names, as in Kestrel (Ana), Bo, Cy. Or drop their character files."
          spellcheck="false" .value=${live(now.names)}
          @input=${(/** @type {Event} */ event) => on.wish({ names: inputOf(event).value })}></textarea></label>
        ${
          parties.length > 1
            ? html`<select aria-label="A saved party" @change=${(/** @type {Event} */ event) => on.wish({ party: inputOf(event).value })}
              >${parties.map(({ id, title }) => html`<option value=${id} .selected=${live(id === now.party)}>${title}</option>`)}</select>`
            : nothing
        }
      </div>
      ${chips("setting", "Where", settings)}
      ${chips("difficulty", "How hard", QUICK.difficulties)}
      ${refusalLine(refusal)}
      <footer>
        <button class="pc-primary" value="quarry">Go: they flee</button>
        <button class="pc-primary" value="pursuer">Go: they chase</button>
      </footer>
    </div>
  </form>`;
}
