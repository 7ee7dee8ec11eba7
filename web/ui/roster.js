// The editor's runners: a card for each, under its side.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { symbol, symbolButton } from "./bits.js";
import { formFields, formRow, problemsAt } from "./forms.js";
import { tokenFace } from "./looks.js";

/** @typedef {import("./editor.js").Editing} Editing */
/** @typedef {import("./editor.js").EditorEvents} EditorEvents */

const SIDES = {
  quarry: { title: "Who flees", add: "Add a quarry", other: "pursuer" },
  pursuer: { title: "Who chases", add: "Add a pursuer", other: "quarry" },
};
const HEADING = ["name", "player"];
const LOOKS = ["side", "icon", "colour", "picture"];

/** @param {{side?: unknown}} runner */
export const sideOf = (runner) => (runner.side === "pursuer" ? "pursuer" : "quarry");

/** @param {keyof typeof SIDES} side @param {Editing} editing @param {EditorEvents} on */
export function roster(side, editing, on) {
  /** @type {any[]} */
  const all = editing.form.values.runners;
  const own = [...all.entries()].filter(([, runner]) => sideOf(runner) === side);
  return html`<section class="pc-roster" data-side=${side} aria-label=${SIDES[side].title}>
    <header>
      <h2>${SIDES[side].title}</h2>
      <button type="button" ?disabled=${!own.length} @click=${() => on.saveParty(side)}>Save as a party</button>
      <button type="button" @click=${() => on.addParty(side)}>Add a party</button>
    </header>
    <div class="pc-cards">
      ${repeat(
        own,
        ([, runner]) => runner,
        ([index], place) => card(index, own[place - 1]?.[0], editing, on),
      )}
    </div>
    <button type="button" class="pc-add" @click=${() => on.add(side)}>${symbol("plus")}${SIDES[side].add}</button>
  </section>`;
}

/** @param {number} index @param {number | undefined} before The ally listed before it. @param {Editing} editing @param {EditorEvents} on */
function card(index, before, { form, runnerFields, figure }, on) {
  const [runner, path] = [form.values.runners[index], ["runners", index]];
  const [called, other] = [runner.name || "this runner", SIDES[sideOf(runner)].other];
  const [heading, rest] = [
    runnerFields.filter(({ name }) => HEADING.includes(name)),
    runnerFields.filter(({ name }) => ![...HEADING, ...LOOKS].includes(name)),
  ];
  // Switches take a line each, under the numbers.
  rest.sort((one, other) => Number(one.kind === "switch") - Number(other.kind === "switch"));
  return html`<article class="pc-sheet" data-pychase-runner=${index} aria-label=${called}>
    <header>
      <button type="button" class="pc-portrait" title="Change the token" aria-label="Change the token of ${called}"
        @click=${() => on.dress(index)}>${tokenFace(figure(index), form.values.pictures)}${symbol("edit")}</button>
      ${heading.map((field) => formRow({ ...field, help: "", hint: field.optional ? "The GM" : "" }, form, runner, path))}
    </header>
    ${problemsAt(form, path)}${LOOKS.map((key) => problemsAt(form, [...path, key]))}
    ${formFields(rest, form, runner, path)}
    <footer>
      <button type="button" @click=${() => on.set([...path, "side"], other)}>Make it a ${other}</button>
      ${before === undefined ? nothing : symbolButton("earlier", `List ${called} earlier`, () => on.swap(index, before))}
      ${symbolButton("copy", `Copy ${called}`, () => on.copy(index))}
      ${symbolButton("bin", `Remove ${called}`, () => on.remove(index))}
    </footer>
  </article>`;
}
