// The dock: open questions, and the main button.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { inputOf, named, playingCard, submitting } from "./bits.js";
import { lasting } from "./drafts.js";
import { formFields } from "./forms.js";
import { explained } from "./terms.js";

/** @typedef {import("../table/view.js").Prompt} Prompt */
/** @typedef {import("../table/view.js").View} View */

/**
 * @typedef {object} DockEvents
 * @property {(prompt: Prompt, value: unknown) => void} answer
 * @property {() => void} follow
 * @property {(command: import("../table/view.js").Command) => void} prefer Sends what is no move of the chase.
 * @property {(prompt: Prompt) => import("./drafts.js").AnswerDraft} draft
 */

/** @param {View} view @param {DockEvents} on */
export function dock({ prompts, next, controls, headline, blurb, seat, rules }, on) {
  const asked = prompts.filter(({ kind }) => kind !== "go");
  return html`
    <div class="pc-prompts" data-many=${asked.length > 1}>
      ${repeat(
        asked,
        ({ id }) => lasting(id),
        (prompt) => question(prompt, { seat, rules }, prompts.length === 1, on),
      )}
      ${[...new Set(asked.flatMap(({ how, pressed }) => (how && !pressed ? how : [])))].map((how) => html`<p class="pc-how">${how}</p>`)}
      ${asked.length ? nothing : html`<p class="pc-idle" dir="auto">${next ? blurb || "Ready when you are." : named(headline && `${headline}.`)}</p>`}
    </div>
    <div class="pc-go">
      ${
        next
          ? html`<button type="button" class="pc-primary pc-next" data-pychase-next @click=${on.follow}>
            <span>${named(next.label)}</span><small>${next.npcs ? "and the other NPCs · " : ""}<kbd>Space</kbd></small>
          </button>`
          : nothing
      }
      ${next ? nothing : hand(controls, on)}
      ${controls.who_rolls ? whoRolls(controls.who_rolls, on) : realDice(controls, on)}
    </div>`;
}

/** @param {View["controls"]} controls @param {DockEvents} on */
const hand = ({ hand = null }, on) =>
  hand === null
    ? nothing
    : html`<button type="button" class="pc-hand" aria-pressed=${hand} @click=${() => on.prefer({ do: "hand", up: !hand })}
      >I have an idea<small>${hand ? "Play will stop at your turn" : "Make sure I am asked"}</small></button>`;

/** @param {import("../table/view.js").WhoRolls} setting @param {DockEvents} on */
const whoRolls = ({ now, choices }, on) => html`<label class="pc-check pc-who-rolls"><span>Who rolls</span>
  <select @change=${(/** @type {Event} */ event) => on.prefer({ do: "who_rolls", who: inputOf(event).value })}>
    ${choices.map(({ id, label }) => html`<option value=${id} .selected=${live(id === now)}>${label}</option>`)}
  </select></label>`;

/** @param {View["controls"]} controls @param {DockEvents} on */
const realDice = ({ real_dice }, on) =>
  real_dice === null
    ? nothing
    : html`<label class="pc-check"><input type="checkbox" .checked=${live(real_dice)}
      @change=${() => on.prefer({ do: "real_dice", on: !real_dice })}>Real dice and cards</label>`;

/**
 * @param {Prompt} prompt @param {Pick<View, "seat" | "rules">} view
 * @param {boolean} alone The main button answers just this. @param {DockEvents} on
 */
function question(prompt, { seat, rules }, alone, on) {
  return html`<section class="pc-prompt" data-pychase-prompt=${prompt.kind} aria-label=${prompt.title}>
    <header>
      <h2>${named(prompt.title)}</h2>
      ${prompt.seat === seat ? nothing : html`<span class="pc-chip">${prompt.seat}</span>`}
      ${prompt.detail ? html`<p>${explained(prompt.detail, rules.terms)}</p>` : nothing}
    </header>
    ${prompt.kind === "choice" ? choices(prompt, on) : prompt.form ? form(prompt, prompt.form, alone, on) : typed(prompt, alone, on)}
    ${
      prompt.odds.length
        ? html`<ul class="pc-odds">${prompt.odds.map(
            ({ label, share, text }) => html`
          <li><meter aria-hidden="true" value=${share}></meter>${named(label)} <b>${text}</b></li>`,
          )}</ul>`
        : nothing
    }
  </section>`;
}

/** @param {Prompt} prompt @param {DockEvents} on */
function choices(prompt, on) {
  /** @param {Prompt["choices"][number]} choice */
  const button = ({ id, label, hint, card }) => html`
  <button type="button" class="pc-choice" data-pychase-choice=${id} data-suggested=${id === prompt.suggested}
    @click=${() => on.answer(prompt, id)}>
    ${card ? playingCard(card) : nothing}
    <span>${named(label)}${id === prompt.suggested ? html`<span class="pc-unseen"> (suggested)</span>` : nothing}${
      hint ? html`<small>${named(hint)}</small>` : nothing
    }</span>
  </button>`;
  const rare = prompt.choices.filter(({ id, rare }) => rare && id !== prompt.suggested);
  return html`<div class="pc-choices">${prompt.choices.filter((choice) => !rare.includes(choice)).map(button)}${
    rare.length
      ? html`<details class="pc-rare"><summary>More</summary><div class="pc-choices">${rare.map(button)}</div></details>`
      : nothing
  }</div>`;
}

/** @param {Prompt} prompt @param {boolean} alone @param {DockEvents} on */
function typed(prompt, alone, on) {
  const draft = on.draft(prompt);
  return html`<form class="pc-typed" @submit=${submitting(() => on.answer(prompt, draft.text))}>
    <input type="text" name="typed" data-pychase-typed ?data-spare=${prompt.pressed} aria-label="${prompt.title}: ${prompt.wanted}"
      placeholder=${prompt.pressed ? `Real dice: ${prompt.wanted}` : prompt.wanted} autocomplete="off" .value=${live(draft.text)}
      @input=${(/** @type {Event} */ event) => Object.assign(draft, { text: inputOf(event).value }).changed()}
      autocapitalize="off" spellcheck="false" enterkeyhint="done">
    <button>Enter</button>
    ${prompt.choices.map(
      ({ id, label }) =>
        html`<button type="button" data-pychase-choice=${id} ?hidden=${alone && id === prompt.suggested}
          @click=${() => on.answer(prompt, id)}>${label}</button>`,
    )}
  </form>`;
}

/** @param {Prompt} prompt @param {import("../table/view.js").Form} content @param {boolean} alone @param {DockEvents} on */
function form(prompt, content, alone, on) {
  const draft = on.draft(prompt);
  return html`<form class="pc-form" @submit=${submitting(() => on.answer(prompt, draft.values))}>
    ${formFields(content.fields, draft)}<button ?hidden=${alone}>${prompt.submit}</button>
    ${prompt.choices.map(
      ({ id, label }) =>
        html`<button type="button" data-pychase-choice=${id} @click=${() => on.answer(prompt, id)}>${label}</button>`,
    )}
  </form>`;
}
