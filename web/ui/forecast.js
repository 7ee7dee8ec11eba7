// The forecast panel: how the chase is likely to end, how long it will take, and what would even it out.

import { html, nothing } from "lit-html";
import { named, refusalLine, submitting } from "./bits.js";
import { formFields } from "./forms.js";

/** @typedef {{label: string, share: number, text: string, tone?: string, median?: boolean}} Bar */
/** @typedef {{escape: string, outcomes: Bar[], quarries: string[], rounds: Bar[], length: string, warnings: string[], method: string}} Forecast */

/**
 * @typedef {object} Change One that would balance the chase: a command in play, or a path and value in a setup.
 * @property {string} label
 * @property {string} text
 * @property {Forecast} forecast
 * @property {import("../table/view.js").Command} [command]
 * @property {(string | number)[]} [path]
 * @property {unknown} [value]
 */

/**
 * @typedef {object} Progress
 * @property {string} policy
 * @property {number} share
 * @property {"forecast" | "balance"} [doing]
 * @property {Forecast} [forecast]
 * @property {boolean} [stale] The forecast is of an earlier moment.
 * @property {{fields: import("../table/view.js").Field[], draft: import("./forms.js").Draft}} [goal]
 * @property {Change[]} [changes]
 * @property {string} [verdict] Whether the changes reach the goal.
 * @property {boolean} [unfolded] Whether “Balance for me” is open.
 * @property {string} [error]
 */

/** @typedef {Record<"cancel" | "again" | "balance" | "switchPolicy", () => void> & {apply: (change: Change) => unknown, unfold: (open: boolean) => void}} ForecastEvents */

/** @param {Progress} now @param {ForecastEvents} on */
export function forecastPanel(now, on) {
  const { doing, forecast, share, error, stale } = now;
  return html`<section class="pc-forecast" aria-label="Forecast" data-pychase-forecast=${doing ?? "idle"}>
    <header>
      <h2>Forecast</h2>
      ${doing ? html`<progress aria-label="Trials played" value=${share || nothing}></progress>` : nothing}
      ${doing || (share < 1 && !error) ? html`<button type="button" @click=${doing ? on.cancel : on.again}>${doing ? "Stop" : "Run again"}</button>` : nothing}
    </header>
    ${refusalLine(error)}
    ${forecast && (doing || !stale) ? figures(forecast, now.policy, on) : nothing}
    ${balancing(now, on)}
  </section>`;
}

/** @param {Bar[]} outcomes */
const split = (outcomes) =>
  html`<div class="pc-split" aria-hidden="true">${outcomes.map(
    ({ share, tone }) => html`<span data-mood=${tone} .style=${`flex-grow: ${share}`}></span>`,
  )}</div>`;

/** @param {Forecast} forecast @param {string} policy @param {ForecastEvents} on */
function figures({ escape, outcomes, quarries, rounds, length, warnings, method }, policy, on) {
  const tallest = Math.max(...rounds.map(({ share }) => share));
  const labelEvery = rounds.length > 8 && rounds.some(({ label }) => label.length > 3) ? 3 : 1;
  return html`
    <strong data-pychase-escape>${escape}</strong>
    <ul class="pc-shares">${outcomes.map(({ label, text, tone }) => html`<li data-mood=${tone}><b>${text}</b> ${label}</li>`)}</ul>
    ${split(outcomes)}
    ${quarries.map((line) => html`<small>${named(line)}</small>`)}
    <ol class="pc-columns" aria-label="The round in which it ends">${rounds.map(
      (
        { label, share, text, median },
        index,
      ) => html`<li title="Round ${label}: ${text}" data-median=${Boolean(median)}>
        <span .style=${`height: ${(100 * share) / tallest}%`}></span>
        <small class=${(rounds.length - 1 - index) % labelEvery ? "pc-unseen" : ""}>${label}</small>
        <small class="pc-unseen">${text}</small>
      </li>`,
    )}</ol>
    <p>${length}</p>
    ${warnings.map((warning) => html`<p class="pc-warning">${named(warning)}</p>`)}
    <small>${method} <button type="button" class="pc-inline" @click=${on.switchPolicy}
      >Try ${policy === "smart" ? "plain" : "smart"}</button></small>`;
}

/** @param {Progress} now @param {ForecastEvents} on */
function balancing({ goal, changes, verdict, doing, unfolded }, on) {
  if (!goal) return nothing;
  return html`<details class="pc-more" ?open=${unfolded}
    @toggle=${(/** @type {ToggleEvent} */ event) => on.unfold(event.newState === "open")}>
    <summary>Balance for me</summary>
    <form class="pc-goal" @submit=${submitting(on.balance)}>${formFields(goal.fields, goal.draft)}<button>Find changes</button></form>
    ${verdict && !doing ? html`<p role="status">${verdict}</p>` : nothing}
    <ul>${changes?.map(
      (change) => html`<li class="pc-change">
        <div><strong>${named(change.label)}</strong>${split(change.forecast.outcomes)}
          <small title=${change.forecast.method}>${change.text}</small></div>
        <button type="button" aria-label="Apply: ${change.label}" @click=${() => on.apply(change)}>Apply</button>
      </li>`,
    )}</ul>
  </details>`;
}
