// Draws any form that Python describes. Python alone checks the values.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";
import { repeat } from "lit-html/directives/repeat.js";
import { inputOf, named, refusalLine, symbolButton } from "./bits.js";
import { iconsFound, iconTile } from "./icon-search.js";

/** @typedef {import("../table/view.js").Field} Field */
/** @typedef {(string | number)[]} Path */

/** @typedef {Record<string | number, unknown>} Owner The group, list or table that holds a value. */
/** @typedef {{path?: Path, cause?: string}} Problem */

/**
 * @typedef {object} Draft A form being filled in.
 * @property {import("../table/view.js").Form["values"]} values Changed in place.
 * @property {(typing?: Path) => void} changed
 * @property {Problem} [refusal]
 * @property {Problem[]} [problems] In place of one refusal.
 */

/** @typedef {{field: Field, owner: Owner, key: string | number, path: Path, draft: Draft}} Slot One value in a form. */

/** Entries that were just added, and so are drawn open. @type {WeakSet<object>} */
const added = new WeakSet();

/** @param {Field} field */
const isWide = (field) => Boolean(field.fields || field.item);

/** @param {Field[]} fields @param {Draft} draft @param {Owner} owner @param {Path} path @returns {unknown} */
export function formFields(fields, draft, owner = draft.values, path = []) {
  /** Lists and groups come last, so that the short fields share their rows. @param {Field[]} some */
  const rows = (some) =>
    html`<div class="pc-fields">${some
      .toSorted((one, other) => Number(isWide(one)) - Number(isWide(other)))
      .map((field) => formRow(field, draft, owner, path))}</div>`;
  const usual = fields.filter((field) => !field.folded);
  const more = fields.filter((field) => field.folded);
  const paths = more.map(({ name }) => [...path, name]);
  return html`${rows(usual)}${more.length ? folded(draft, paths, "More", rows(more), "pc-more") : nothing}`;
}

/** @param {Field} field @param {Draft} draft @param {Owner} owner @param {Path} path The owner's. */
export const formRow = (field, draft, owner, path) =>
  row({ field, owner, key: field.name, path: [...path, field.name], draft });

/**
 * It opens for a problem under one of its paths, and never shuts by itself: someone may be typing there.
 * @param {Draft} draft @param {Path[]} paths @param {unknown} summary @param {unknown} content @param {string} look
 */
export function folded(draft, paths, summary, content, look, open = false) {
  const wrong = paths.some((path) => within(draft, path).length);
  return html`<details class=${look} ?open=${open} ${ref(wrong ? unfold : undefined)}><summary>${summary}</summary>${content}</details>`;
}

/** @param {Element | undefined} details */
const unfold = (details) => void details?.setAttribute("open", "");

/** The problems of this value, and of all that is inside it. @param {Draft} draft @param {Path} path */
const within = ({ refusal, problems = refusal ? [refusal] : [] }, path) =>
  problems.filter((problem) => problem.path && path.every((part, at) => problem.path?.[at] === part));

/** @param {Draft} draft @param {Path} path @param {boolean} [deep] With those inside it. */
export const problemsAt = (draft, path, deep) =>
  within(draft, path)
    .filter((problem) => deep || problem.path?.length === path.length)
    .map(({ cause }) => refusalLine(cause));

/** @param {Slot} slot @returns {unknown} */
function row(slot) {
  const { field, draft, path } = slot;
  // These place the problems of their own parts.
  const nested = field.fields || (field.item && !(field.kind === "list" && field.item.choices));
  const notes = html`
    ${
      field.help || field.origin
        ? html`<small>${field.help} ${field.origin ? html`<em class="pc-origin">${field.origin}</em>` : nothing}</small>`
        : nothing
    }
    ${problemsAt(draft, path, !nested)}`;
  return isWide(field) || field.buttons || field.icons
    ? html`<fieldset class="pc-field pc-wide"><legend>${field.label}</legend>${control(slot)}${notes}</fieldset>`
    : html`<label class="pc-field" data-kind=${field.long ? "long" : field.kind}><span>${field.label}</span>${control(slot)}${notes}</label>`;
}

/** @param {Slot} slot @param {unknown} value */
function set({ owner, key, draft, path }, value, typing = false) {
  owner[key] = value;
  draft.changed(typing ? path : undefined);
}

/** @param {Slot} slot @returns {unknown} */
function control(slot) {
  const { field, owner, key, path, draft } = slot;
  const [value, name] = [owner[key], path.join(".")];
  /** @param {Event} event */
  const typed = (event) => set(slot, inputOf(event).value, event.type === "input");
  const wrong = String(within(draft, path).length > 0);
  switch (field.among && !field.item ? "choice" : field.kind) {
    case "group":
      return formFields(field.fields ?? [], draft, /** @type {Owner} */ (owner[key] ??= blank(field)), path);
    case "list":
      return field.item?.choices ? ticks(slot, field.item) : list(slot, /** @type {Field} */ (field.item));
    case "table":
      return table(slot, /** @type {Field} */ (field.item));
    case "switch":
      return html`<input type="checkbox" name=${name} .checked=${live(Boolean(value))}
        @change=${(/** @type {Event} */ event) => set(slot, inputOf(event).checked)}>`;
    case "choice":
      if (field.buttons) return chips(slot);
      if (field.icons) return iconField(slot, wrong);
      return html`<select name=${name} aria-invalid=${wrong} @change=${typed}>
        ${field.optional || value === null ? html`<option value="" .selected=${live(!value)}>none</option>` : nothing}
        ${choicesOf(slot, field, [/** @type {string} */ (value)]).map(({ id, label }) => html`<option value=${id} .selected=${live(id === value)}>${label}</option>`)}
      </select>`;
    case "colour":
      return html`<input type="color" name=${name} .value=${live(value || "#888888")} @input=${typed}>`;
    default:
      if (field.long)
        return html`<textarea name=${name} rows="2" .value=${live(String(value ?? ""))} aria-invalid=${wrong} @input=${typed}></textarea>`;
      return html`<input type="text" name=${name} autocomplete="off" .value=${live(String(value ?? ""))}
        aria-invalid=${wrong} placeholder=${field.hint || nothing}
        inputmode=${field.kind === "number" && (field.low ?? 0) >= 0 ? "numeric" : "text"} @input=${typed}>`;
  }
}

/** A new entry's values. @param {Field} field @returns {unknown} */
export function blank(field) {
  if (field.default !== null) return structuredClone(field.default);
  if (field.fields) return Object.fromEntries(field.fields.map((member) => [member.name, blank(member)]));
  return field.item && !field.optional ? (field.kind === "list" ? [] : {}) : null;
}

/**
 * What is held stays on offer though its entry has gone, so that it can be seen and dropped.
 * @param {Slot} slot @param {Field} field @param {string[]} held
 */
function choicesOf({ path, draft }, { choices = [], among }, held) {
  if (!among) return choices;
  const owners = path.map((_, depth) => path.slice(0, depth).reduce((owner, key) => owner[key], draft.values));
  const entries = owners.findLast((owner) => owner[among])?.[among] ?? [];
  const names = Array.isArray(entries) ? entries.map(({ name }) => name) : Object.keys(entries);
  /** A file may spell "Deep mud" as "deep_mud". @param {string} id */
  const key = (id) => id.toLowerCase().replace(/[\s_-]+/g, " ");
  const offered = new Map(choices.map((choice) => [key(choice.id), choice]));
  for (const id of [...names, ...held].filter(Boolean).map(String)) {
    offered.set(key(id), { id, label: offered.get(key(id))?.label ?? id });
  }
  return [...offered.values()];
}

/** Its name is typed, which searches; or one is picked. @param {Slot} slot @param {string} wrong */
function iconField(slot, wrong) {
  const [value, name] = [String(slot.owner[slot.key] ?? ""), slot.path.join(".")];
  const suggested = (slot.field.choices ?? []).map(({ id }) => id);
  const offer = (/** @type {string} */ id) => iconTile(`${name} found`, id, id === value, () => set(slot, id));
  return html`<input type="text" name=${name} aria-label=${slot.field.label} placeholder="Search by name" autocomplete="off"
      .value=${live(value)} aria-invalid=${wrong} @input=${(/** @type {Event} */ event) => set(slot, inputOf(event).value, true)}>
    <div class="pc-icons pc-few">${iconsFound(suggested.includes(value) ? "" : value, suggested, offer)}</div>`;
}

/** @param {Slot} slot */
const chips = (slot) =>
  html`<div class="pc-chips">${(slot.field.choices ?? []).map(
    ({ id, label }) => html`
    <label><input type="radio" name=${slot.path.join(".")} value=${id} .checked=${live(slot.owner[slot.key] === id)}
      @change=${() => set(slot, id)}>${named(label)}</label>`,
  )}</div>`;

/** @param {Slot} slot @param {Field} item */
function ticks(slot, item) {
  const ticked = /** @type {string[]} */ (slot.owner[slot.key] ?? []);
  return html`<div class="pc-ticks">${choicesOf(slot, item, ticked).map(
    ({ id, label }) => html`
    <label><input type="checkbox" .checked=${live(ticked.includes(id))}
      @change=${() => set(slot, ticked.includes(id) ? ticked.filter((each) => each !== id) : [...ticked, id])}
    >${label}</label>`,
  )}</div>`;
}

/** An entry's name, or else the numbers that it cannot do without and its words. @param {Field} item @param {Owner} entry */
function entryTitle({ fields = [] }, entry) {
  if (entry.name) return String(entry.name);
  const telling = [
    ...fields.filter((field) => field.default === null && !field.optional),
    ...fields.filter((field) => field.optional && field.kind === "text"),
  ];
  return telling.flatMap(({ name }) => entry[name] || []).join(" · ");
}

/** One that needs a name gets one, so that adding it is no mistake. @param {Field} item @param {string} name */
function newEntry(item, name) {
  const needsName = item.fields?.some((field) => field.name === "name" && field.default === null && !field.optional);
  return needsName ? { .../** @type {object} */ (blank(item)), name } : blank(item);
}

/** @param {Slot} slot @param {Field} item */
function list(slot, item) {
  // Entries are owners only where the item has fields, and only there are they looked into.
  const entries = /** @type {Owner[] & Owner} */ (slot.owner[slot.key] ?? []);
  /** @param {number} at @param {unknown} entry */
  function insert(at, entry) {
    if (item.fields) added.add(/** @type {Owner} */ (entry));
    set(slot, [...entries.slice(0, at), entry, ...entries.slice(at)]);
  }
  /** @param {Owner} entry @param {number} key */
  function drawn(entry, key) {
    const inner = { ...slot, field: item, owner: entries, key, path: [...slot.path, key] };
    const title = (item.fields && entryTitle(item, entry)) || `${item.label} ${key + 1}`;
    const remove = symbolButton("bin", `Remove ${title}`, () => set(slot, entries.toSpliced(key, 1)));
    if (!item.fields) return line(inner, title, nothing, remove);
    const content = html`${control(inner)}${problemsAt(slot.draft, inner.path)}`;
    return html`<div class="pc-listed">
      ${folded(slot.draft, [inner.path], title, content, "pc-entry", added.has(entry))}
      <span>${symbolButton("copy", `Copy ${title}`, () => insert(key + 1, structuredClone(entry)))}${remove}</span>
    </div>`;
  }
  return html`${repeat(entries, (entry, key) => (item.fields ? entry : key), drawn)}
    ${addButton(slot, () => insert(entries.length, newEntry(item, `${item.label} ${entries.length + 1}`)))}`;
}

/** One bare value of a list or table. @param {Slot} slot @param {string} label @param {unknown} before @param {unknown} after */
const line = (slot, label, before, after) => html`<div class="pc-pair">
  ${before}<label><span class="pc-unseen">${label}</span>${control(slot)}</label>${after}
  ${problemsAt(slot.draft, slot.path, true)}</div>`;

/** @param {Slot} slot @param {() => void} add */
const addButton = ({ field }, add) => html`<button type="button" @click=${add}>${field.add}</button>`;

/** Names that the user makes up, each with a value. @param {Slot} slot @param {Field} item */
function table(slot, item) {
  const owner = /** @type {Owner} */ (slot.owner[slot.key] ?? {});
  const pairs = Object.entries(owner);
  /** @param {[string, unknown][]} changed */
  const keep = (changed) => set(slot, Object.fromEntries(changed));
  /** A name that is taken would swallow the other's value. @param {number} at @param {HTMLInputElement} field */
  function rename(at, field) {
    const taken = pairs.some(([name], other) => other !== at && name === field.value);
    field.setCustomValidity(taken ? "That name is taken." : "");
    if (field.reportValidity()) keep(pairs.with(at, [field.value, pairs[at][1]]));
  }
  return html`
    ${pairs.map(([name], at) =>
      line(
        { ...slot, field: item, owner, key: name, path: [...slot.path, name] },
        name || "Value",
        html`<input type="text" aria-label="Name" placeholder="Name" .value=${name}
          @change=${(/** @type {Event} */ event) => rename(at, inputOf(event))}>`,
        symbolButton("bin", `Remove ${name}`, () => keep(pairs.toSpliced(at, 1))),
      ),
    )}
    ${addButton(slot, () => pairs.some(([name]) => !name) || keep([...pairs, ["", blank(item)]]))}`;
}
