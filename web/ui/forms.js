// Draws any form that Python describes. Python alone checks the values.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";

/** @typedef {import("../table/view.js").Field} Field */
/** @typedef {(string | number)[]} Path */

/**
 * @typedef {object} Draft A form being filled in.
 * @property {Record<string, any>} values Changed in place.
 * @property {() => void} changed
 * @property {{path?: Path, cause?: string}} [refusal]
 */

/** @typedef {{field: Field, owner: any, key: string | number, path: Path, draft: Draft}} Slot One value in a form. */

/** @param {Event} event */
const input = (event) => /** @type {HTMLInputElement} */ (event.target);

/** @param {Field[]} fields @param {Draft} draft @param {any} owner @param {Path} path @returns {unknown} */
export function formFields(fields, draft, owner = draft.values, path = []) {
  /** @param {Field[]} some */
  const rows = (some) =>
    html`<div class="pc-fields">${some.map((field) =>
      row({ field, owner, key: field.name, path: [...path, field.name], draft }),
    )}</div>`;
  const folded = fields.filter((field) => field.folded);
  const refused = folded.some(({ name }) => within(draft, [...path, name]));
  return html`${rows(fields.filter((field) => !field.folded))}${
    folded.length
      ? html`<details class="pc-more" ?open=${refused}><summary>More</summary>${rows(folded)}</details>`
      : nothing
  }`;
}

/** Whether the refusal is of this value, or of something inside it. @param {Draft} draft @param {Path} path */
const within = ({ refusal }, path) => Boolean(refusal?.path && path.every((part, at) => refusal.path?.[at] === part));

/** @param {Slot} slot @returns {unknown} */
function row(slot) {
  const { field, draft, path } = slot;
  const nested = field.kind === "group" || field.item?.kind === "group";
  const refused = within(draft, path) && (!nested || draft.refusal?.path?.length === path.length);
  const notes = html`
    ${
      field.help || field.origin
        ? html`<small>${field.help} ${field.origin ? html`<em class="pc-origin">${field.origin}</em>` : nothing}</small>`
        : nothing
    }
    ${refused ? html`<strong class="pc-refusal" role="alert">${draft.refusal?.cause}</strong>` : nothing}`;
  return field.fields || field.item
    ? html`<fieldset class="pc-field pc-wide"><legend>${field.label}</legend>${control(slot)}${notes}</fieldset>`
    : html`<label class="pc-field" data-kind=${field.kind}><span>${field.label}</span>${control(slot)}${notes}</label>`;
}

/** @param {Slot} slot @param {unknown} value */
function set({ owner, key, draft }, value) {
  owner[key] = value;
  draft.changed();
}

/** @param {Slot} slot @returns {unknown} */
function control(slot) {
  const { field, owner, key, path, draft } = slot;
  const [value, name] = [owner[key], path.join(".")];
  /** @param {Event} event */
  const typed = (event) => set(slot, input(event).value);
  switch (field.kind) {
    case "group":
      return formFields(field.fields ?? [], draft, (owner[key] ??= blank(field)), path);
    case "list":
      return field.item?.choices ? ticks(slot, field.item.choices) : list(slot, /** @type {Field} */ (field.item));
    case "table":
      return table(slot, /** @type {Field} */ (field.item));
    case "switch":
      return html`<input type="checkbox" name=${name} .checked=${live(Boolean(value))}
        @change=${(/** @type {Event} */ event) => set(slot, input(event).checked)}>`;
    case "choice":
      return html`<select name=${name} @change=${typed}>
        ${field.optional || value === null ? html`<option value="" .selected=${live(!value)}>none</option>` : nothing}
        ${field.choices?.map(({ id, label }) => html`<option value=${id} .selected=${live(id === value)}>${label}</option>`)}
      </select>`;
    case "colour":
      return html`<input type="color" name=${name} .value=${live(value || "#888888")} @input=${typed}>`;
    default:
      return html`<input type="text" name=${name} autocomplete="off" .value=${live(String(value ?? ""))}
        inputmode=${field.kind === "number" && (field.low ?? 0) >= 0 ? "numeric" : "text"} @input=${typed}>`;
  }
}

/** A new entry's values. @param {Field} field @returns {unknown} */
function blank(field) {
  if (field.default !== null) return structuredClone(field.default);
  if (field.fields) return Object.fromEntries(field.fields.map((member) => [member.name, blank(member)]));
  return field.item && !field.optional ? (field.kind === "list" ? [] : {}) : null;
}

/** @param {Slot} slot @param {{id: string, label: string}[]} choices */
function ticks(slot, choices) {
  /** @type {string[]} */
  const ticked = slot.owner[slot.key] ?? [];
  return html`<div class="pc-ticks">${choices.map(
    ({ id, label }) => html`
    <label><input type="checkbox" .checked=${live(ticked.includes(id))}
      @change=${() => set(slot, ticked.includes(id) ? ticked.filter((each) => each !== id) : [...ticked, id])}
    >${label}</label>`,
  )}</div>`;
}

/** @param {Slot} slot @param {Field} item */
function list(slot, item) {
  /** @type {any[]} */
  const entries = slot.owner[slot.key] ?? [];
  return html`
    ${entries.map((entry, key) => {
      const path = [...slot.path, key];
      const title = entry?.name || `${slot.field.label} ${key + 1}`;
      return html`<details class="pc-entry" ?open=${!entry?.name || within(slot.draft, path)}>
        <summary>${title}</summary>
        ${(item.fields ? control : row)({ ...slot, field: { ...item, label: title }, owner: entries, key, path })}
        <button type="button" @click=${() => set(slot, entries.toSpliced(key, 1))}>Remove ${title}</button>
      </details>`;
    })}
    <button type="button" @click=${() => set(slot, [...entries, blank(item)])}>Add to ${slot.field.label}</button>`;
}

/** Names that the user makes up, each with a value. @param {Slot} slot @param {Field} item */
function table(slot, item) {
  const pairs = Object.entries(slot.owner[slot.key] ?? {});
  /** @param {[string, unknown][]} changed */
  const keep = (changed) => set(slot, Object.fromEntries(changed));
  return html`
    ${pairs.map(
      ([name, value], at) => html`<div class="pc-pair">
      <input type="text" aria-label="Name" .value=${live(name)}
        @change=${(/** @type {Event} */ event) => keep(pairs.with(at, [input(event).value, value]))}>
      <label><span class="pc-unseen">${name}</span>${control({
        ...slot,
        field: item,
        owner: slot.owner[slot.key],
        key: name,
        path: [...slot.path, name],
      })}</label>
      <button type="button" aria-label="Remove ${name}" @click=${() => keep(pairs.toSpliced(at, 1))}>Remove</button>
    </div>`,
    )}
    <button type="button" @click=${() => keep([...pairs, ["", blank(item)]])}>Add to ${slot.field.label}</button>`;
}
