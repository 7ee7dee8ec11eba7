// The dock: open questions, and the main button.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { inputOf, named, playingCard, submitting } from "./bits.js";
import { lasting } from "./drafts.js";
import { formFields } from "./forms.js";

/** @typedef {import("../table/view.js").Prompt} Prompt */
/** @typedef {import("../table/view.js").View} View */

/**
 * @typedef {object} DockEvents
 * @property {(prompt: Prompt, value: unknown) => void} answer
 * @property {() => void} follow
 * @property {(on: boolean) => void} realDice
 * @property {(prompt: Prompt) => import("./drafts.js").AnswerDraft} draft
 */

/** @param {View} view @param {DockEvents} on */
export function dock({ prompts, next, controls, headline, blurb, seat }, on) {
  const asked = prompts.filter(({ kind }) => kind !== "go");
  return html`
    <div class="pc-prompts" data-many=${asked.length > 1}>
      ${repeat(
        asked,
        ({ id }) => lasting(id),
        (prompt) => question(prompt, seat, prompts.length === 1, on),
      )}
      ${[...new Set(asked.flatMap(({ how }) => how ?? []))].map((how) => html`<p class="pc-how">${how}</p>`)}
      ${asked.length ? nothing : html`<p class="pc-idle" dir="auto">${next ? blurb || "Ready when you are." : named(`${headline}.`)}</p>`}
    </div>
    <div class="pc-go">
      ${
        next
          ? html`<button type="button" class="pc-primary pc-next" data-pychase-next @click=${on.follow}>
            <span>${named(next.label)}</span><small>${next.npcs ? "and the other NPCs · " : ""}<kbd>Space</kbd></small>
          </button>`
          : nothing
      }
      ${
        controls.real_dice === null
          ? nothing
          : html`<label class="pc-check"><input type="checkbox" .checked=${live(controls.real_dice)}
            @change=${() => on.realDice(!controls.real_dice)}>Real dice and cards</label>`
      }
    </div>`;
}

/** @param {Prompt} prompt @param {string} seat @param {boolean} alone The main button answers just this. @param {DockEvents} on */
function question(prompt, seat, alone, on) {
  return html`<section class="pc-prompt" data-pychase-prompt=${prompt.kind} aria-label=${prompt.title}>
    <header>
      <h2>${named(prompt.title)}</h2>
      ${prompt.seat === seat ? nothing : html`<span class="pc-chip">${prompt.seat}</span>`}
      ${prompt.detail ? html`<p>${named(prompt.detail)}</p>` : nothing}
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
const choices = (prompt, on) =>
  html`<div class="pc-choices">${prompt.choices.map(
    ({ id, label, hint, card }) => html`
  <button type="button" class="pc-choice" data-pychase-choice=${id} data-suggested=${id === prompt.suggested}
    @click=${() => on.answer(prompt, id)}>
    ${card ? playingCard(card) : nothing}
    <span>${named(label)}${id === prompt.suggested ? html`<span class="pc-unseen"> (suggested)</span>` : nothing}${
      hint ? html`<small>${named(hint)}</small>` : nothing
    }</span>
  </button>`,
  )}</div>`;

/** @param {Prompt} prompt @param {boolean} alone @param {DockEvents} on */
function typed(prompt, alone, on) {
  const draft = on.draft(prompt);
  return html`<form class="pc-typed" @submit=${submitting(() => on.answer(prompt, draft.text))}>
    <input type="text" name="typed" data-pychase-typed aria-label="${prompt.title}: ${prompt.wanted}"
      placeholder=${prompt.wanted} autocomplete="off" .value=${live(draft.text)}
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
  </form>`;
}
