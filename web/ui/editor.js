// The setup editor's page.

import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { named, symbolButton, zoomButtons } from "./bits.js";
import { folded, formFields, formRow, problemsAt } from "./forms.js";
import { undoKeys } from "./keys.js";
import { backdropGrid } from "./looks.js";
import { roster } from "./roster.js";

/** @typedef {import("../table/view.js").Field} Field */
/** @typedef {import("./forms.js").Path} Path */
/** @typedef {{label: string, warning: string, changes: {path: Path, value: unknown}[]}} Offer */

/**
 * @typedef {object} Editing
 * @property {string} rules The rule set's title.
 * @property {Field[]} fields
 * @property {Field[]} runnerFields
 * @property {import("./forms.js").Draft} form
 * @property {(index: number) => import("./looks.js").Figure} figure
 * @property {string[]} warnings
 * @property {Offer[]} offers
 * @property {string | undefined} firstProblem With its place.
 * @property {string} standing Whether it is stored.
 * @property {unknown} strip
 * @property {unknown} forecast
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean} dark
 */

/**
 * @typedef {object} EditorEvents
 * @property {(path: Path, value: unknown) => void} set
 * @property {(values: object) => void} change Keys of the scenario itself.
 * @property {(file: File) => unknown} upload A backdrop.
 * @property {(offer: Offer) => void} accept
 * @property {(side: string) => void} add
 * @property {(index: number) => void} copy
 * @property {(index: number) => void} remove
 * @property {(index: number, other: number) => void} swap
 * @property {(index: number) => void} dress
 * @property {(side: string) => void} saveParty
 * @property {(side: string) => void} addParty
 * @property {(element: Element | undefined) => void} mounted
 * @property {(element: Element | undefined) => void} board
 * @property {(factor: number) => void} zoom
 * @property {() => void} showAll
 * @property {() => void} showProblem
 * @property {() => void} undo
 * @property {() => void} redo
 * @property {() => void} home
 * @property {() => void} exportFile
 * @property {() => void} share
 * @property {() => void} start
 */

const SCENE = ["title", "blurb"];
const TABLE = ["dice", "odds"];
const PLACED = [...SCENE, ...TABLE, "backdrop", "picture", "runners", "options"];

/** @param {Editing} editing @param {EditorEvents} on */
export function editor(editing, on) {
  const { fields, form, dark } = editing;
  /** @param {string[]} names */
  const called = (...names) => fields.filter(({ name }) => names.includes(name));
  const [[backdrop], [options]] = [called("backdrop"), called("options")];
  const own = fields.filter(({ name }) => !PLACED.includes(name));
  const words = own.filter((field) => !field.item && !field.fields);
  return html`<div class="pc-editor" data-pychase-editor tabindex="-1" ${ref(on.mounted)}
    @keydown=${(/** @type {KeyboardEvent} */ event) => undoKeys(event, on)}>
    <header class="pc-bar">
      ${symbolButton("home", "All chases", on.home)}
      <div class="pc-title"><h1 dir="auto">${form.values.title || "A chase"}</h1>
        <p><span class="pc-chip">${editing.rules}</span><span class="pc-chip" data-pychase-stored>${editing.standing}</span></p></div>
      ${symbolButton("undo", "Undo", on.undo, !editing.canUndo)}${symbolButton("redo", "Redo", on.redo, !editing.canRedo)}
      ${symbolButton("link", "Share a link", on.share)}${symbolButton("export", "Export this scenario", on.exportFile)}
    </header>
    ${editing.strip}
    <div class="pc-desk">
      <main>
        ${problemsAt(form, ["runners"])}
        ${roster("quarry", editing, on)}${roster("pursuer", editing, on)}
        ${own
          .filter((field) => !words.includes(field))
          .map((field) =>
            folded(form, [[field.name]], field.label, formRow(field, form, form.values, []), "pc-fold", !field.folded),
          )}
        ${options ? folded(form, [["options"]], changes(options, form.values.options), formRow(options, form, form.values, []), "pc-fold") : nothing}
        ${folded(
          form,
          TABLE.map((name) => [name]),
          "Dice and odds",
          formFields(called(...TABLE), form),
          "pc-fold",
        )}
        <section class="pc-setting"><h2>The scene</h2>
          <div class="pc-words">${[...called(...SCENE), ...words].map((field) => formRow(field, form, form.values, []))}</div>
          ${backdropGrid(form.values, backdrop, dark, on)}
          ${problemsAt(form, ["backdrop"])}${problemsAt(form, ["picture"])}
        </section>
      </main>
      <aside aria-label="Preview">
        <div class="pc-preview" ?data-stale=${form.problems?.length}>
          <div class="pc-board" role="group" aria-label="The board at the start" ${ref(on.board)}></div>
          <div class="pc-zoom">${zoomButtons(on)}</div>
        </div>
        ${editing.warnings.map((warning) => html`<p class="pc-warning">${named(warning)}</p>`)}
        ${offered(editing.offers, on)}
        ${editing.forecast}
      </aside>
      <footer>
        <div role="status">${verdict(editing, on)}</div>
        <button type="button" class="pc-primary" @click=${on.start}>Start the chase</button>
      </footer>
    </div>
  </div>`;
}

/** Each fix stands under its warning, and the rest in a row. @param {Offer[]} offers @param {EditorEvents} on */
function offered(offers, on) {
  /** @param {Offer} offer */
  const button = (offer) => html`<button type="button" @click=${() => on.accept(offer)}>${named(offer.label)}</button>`;
  const plain = offers.filter(({ warning }) => !warning);
  return html`${[...new Set(offers.map(({ warning }) => warning))].filter(Boolean).map(
    (text) => html`<div class="pc-warning pc-shortcuts" role="status"><p>${named(text)}</p>
      ${offers.filter(({ warning }) => warning === text).map(button)}</div>`,
  )}${plain.length ? html`<div class="pc-shortcuts">${plain.map(button)}</div>` : nothing}`;
}

/** @param {Field} options @param {Record<string, unknown>} values */
function changes({ fields = [] }, values) {
  const count = fields.filter((field) => String(values[field.name] ?? "") !== String(field.default ?? "")).length;
  return html`Rule options ${count ? html`<span class="pc-chip">${count} changed</span>` : nothing}`;
}

/** @param {Editing} editing @param {EditorEvents} on */
function verdict({ form: { problems = [] }, firstProblem }, on) {
  if (!problems.length) return nothing;
  return html`<button type="button" class="pc-problems" data-pychase-problems=${problems.length} @click=${on.showProblem}>
    <strong>${problems.length === 1 ? "One thing" : `${problems.length} things`} to mend.</strong> ${named(firstProblem ?? problems[0].cause ?? "")}</button>`;
}
