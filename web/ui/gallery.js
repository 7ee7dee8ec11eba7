// The first screen: the GM's library, and examples to start.

import { html, nothing } from "lit-html";
import { pictureData } from "../board/pictures.js";
import { inputOf, named, symbol, symbolButton } from "./bits.js";
import { fileInput, landscape, tokenFace } from "./looks.js";

/** @typedef {import("./looks.js").Figure} Figure */
/** @typedef {import("../storage/library.js").Entry} Entry */
/** @typedef {{name: string, title: string, whom: string, blurb: string, backdrop: string, pursuer: Figure[], quarry: Figure[]}} Example */
/** @typedef {{title: string, game: string, about: string, credit: string, settings: string[], examples: Example[]}} Shelf One rule set's examples. */
/** @typedef {Record<"chases" | "scenarios" | "parties" | "deleted", Entry[]> & {trouble: string, dark: boolean, plugIns: boolean, shelves: Shelf[], quick: unknown} & Browsing} Library */
/** @typedef {{search: string, all: boolean}} Browsing Which of the GM's own are listed. */

/**
 * @typedef {object} GalleryEvents
 * @property {(example: string) => void} start
 * @property {(id: string) => void} resume
 * @property {(entry: Entry) => void} play
 * @property {(source: {example: string} | {draft: Record<string, any>}) => void} edit
 * @property {() => void} create
 * @property {(changed: Partial<Browsing>) => void} browse
 * @property {(files: File[]) => void} open
 * @property {(entry: Entry) => void} rename
 * @property {(entry: Entry) => void} copy
 * @property {(entry: Entry) => void} exportOne
 * @property {(entry: Entry) => void} remove
 * @property {(entry: Entry) => void} restore
 * @property {(entries: Entry[]) => void} erase
 * @property {() => void} exportAll
 * @property {() => void} plugIns
 * @property {() => void} theme
 */

const DATES = new Intl.DateTimeFormat([], { dateStyle: "medium", timeStyle: "short" });
const [MOST_PICTURED, NEWEST] = [3, 6];

/** @param {Library} library @param {GalleryEvents} on */
export const gallery = (library, on) => html`<div class="pc-gallery">
  <header>
    <h1>pychase</h1>
    <p>Chase scenes for tabletop RPGs: quick, visible and fun.</p>
    ${symbolButton("theme", "Switch theme", on.theme)}
  </header>
  <main>
    ${library.trouble ? html`<p class="pc-link" role="alert" data-mood="bad">${library.trouble}</p>` : nothing}
    ${library.quick}
    <div class="pc-prepare">
      <span>Or prepare one yourself:</span>
      <button type="button" @click=${on.create}>New chase</button>
      <label class="pc-button">Open a file${fileInput(on.open, ".toml,.json", "file", true)}</label>
      ${library.plugIns ? html`<button type="button" @click=${on.plugIns}>Plug-ins</button>` : nothing}
    </div>
    ${own(library, on)}
    ${library.shelves.map(
      ({ title, game, about, credit, examples }) => html`<section>
      <hgroup><h2>${game || "Any game"}: ${title}</h2><p>${about}</p></hgroup>
      <ul class="pc-examples">${examples.map((each) => example(each, library.dark, on))}</ul>
      <p class="pc-credit">${credit}</p>
    </section>`,
    )}
  </main>
  <footer>Everything stays in this browser. Icons from game-icons.net. <a target="_blank" href=${new URL("licences.txt", import.meta.url).href}>Licences</a></footer>
</div>`;

/** Whatever its case and accents. @param {string} text */
const plainly = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** The GM's own. Of a long list only the newest show, until the GM searches or asks for all. @param {Library} library @param {GalleryEvents} on */
function own({ chases, scenarios, parties, deleted, dark, search, all }, on) {
  const kept = chases.length + scenarios.length + parties.length;
  const words = plainly(search).split(/\s+/).filter(Boolean);
  /** @param {Entry[]} entries */
  const listed = (entries) =>
    entries
      .filter(({ title, rules, updated }) =>
        words.every((word) => plainly(`${title} ${rules} ${when(updated)}`).includes(word)),
      )
      .slice(0, all || words.length ? undefined : NEWEST);
  const shown = [chases, scenarios, parties].map(listed);
  const hidden = kept - shown.flat().length;
  return html`
    ${
      kept > NEWEST || search
        ? html`<search class="pc-search"><input type="search" aria-label="Search your library" placeholder="Search your library"
          .value=${search} @input=${(/** @type {Event} */ event) => on.browse({ search: inputOf(event).value })}>
          <span role="status">${words.length ? `${kept - hidden} of ${kept}` : ""}</span></search>`
        : nothing
    }
    ${section("Your chases", "pc-chases", shown[0], (chase) => saved(chase, on))}
    ${section("Your scenarios", "pc-examples pc-own", shown[1], (entry) => scenario(entry, dark, on))}
    ${section(
      "Your parties",
      "pc-chases",
      shown[2],
      (
        party,
      ) => html`<li><div>${partyFaces(party)}<strong>${named(party.title)}</strong><small>${party.rules}</small></div>
        <span class="pc-chores">${entryTools(party, on)}</span></li>`,
    )}
    ${hidden && !words.length ? html`<button type="button" class="pc-older" @click=${() => on.browse({ all: true })}>Show ${hidden} older</button>` : nothing}
    ${keeping(kept, deleted, on)}`;
}

/** @param {string} title @param {string} look @param {Entry[]} entries @param {(entry: Entry) => unknown} item */
const section = (title, look, entries, item) =>
  entries.length
    ? html`<section aria-label=${title}><h2>${title}</h2><ul class=${look}>${entries.map(item)}</ul></section>`
    : nothing;

/** @param {Entry} entry @param {GalleryEvents} on */
const entryTools = (entry, on) => html`
  ${symbolButton("rename", `Rename ${entry.title}`, () => on.rename(entry))}
  ${symbolButton("copy", `Copy ${entry.title}`, () => on.copy(entry))}
  ${symbolButton("export", `Export ${entry.title}`, () => on.exportOne(entry))}
  ${symbolButton("bin", `Delete ${entry.title}`, () => on.remove(entry))}`;

/** @param {number} updated */
const when = (updated) => DATES.format(updated);

/** @param {Entry} chase @param {GalleryEvents} on */
const saved = (chase, on) => html`<li>
  <button type="button" data-pychase-chase=${chase.id} @click=${() => on.resume(chase.id)}>
    <strong><bdi>${chase.title}</bdi></strong><small>${chase.rules}</small>
  </button><span class="pc-chores"><small>${when(chase.updated)}</small>${entryTools(chase, on)}</span></li>`;

/** @param {number} kept @param {Entry[]} deleted @param {GalleryEvents} on */
function keeping(kept, deleted, on) {
  if (!kept && !deleted.length) return nothing;
  return html`<div class="pc-keeping">
    ${kept ? html`<button type="button" @click=${on.exportAll}>Export the whole library</button>` : nothing}
    ${
      deleted.length
        ? html`<details><summary>Deleted (${deleted.length})</summary><ul>${deleted.map(
            (
              entry,
            ) => html`<li><span><strong>${entry.title}</strong><small>A ${entry.kind} · ${entry.rules}</small></span>
              <button type="button" aria-label="Restore ${entry.title}" @click=${() => on.restore(entry)}>Restore</button>
              ${symbolButton("bin", `Delete ${entry.title} for good`, () => on.erase([entry]))}</li>`,
          )}</ul><button type="button" @click=${() => on.erase(deleted)}>Delete all for good</button></details>`
        : nothing
    }
  </div>`;
}

/** A draft may hold anything. @param {Entry} entry @returns {Figure[]} */
const figures = ({ draft, colours, icons }) =>
  Array.isArray(draft.runners)
    ? draft.runners.map((one, at) => ({
        ...one,
        colour: one?.colour ?? colours?.[at],
        icon: (one?.icon === "auto" && icons?.[at]) || one?.icon,
      }))
    : [];

/** @param {Entry} party */
export const partyFaces = (party) =>
  html`<span class="pc-faces">${figures(party)
    .slice(0, 2 * MOST_PICTURED)
    .map((figure) => tokenFace(figure, party.draft.pictures))}</span>`;

/** @param {Record<string, any>} content @param {Figure[]} runners @param {boolean} dark */
function scene({ title, backdrop, picture, pictures }, runners, dark) {
  const own = pictureData(pictures?.[picture]);
  return html`<span class="pc-scene">
    ${own ? html`<img alt="" src=${own}>` : landscape(backdrop, dark, 720, 300, String(title).length * 400)}
    ${["pursuer", "quarry"].map(
      (side) =>
        html`<span data-band=${side}>${runners
          .filter((runner) => runner.side === side)
          .slice(0, MOST_PICTURED)
          .map((runner) => tokenFace(runner, pictures))}</span>`,
    )}
  </span>`;
}

/** @param {Entry} entry @param {boolean} dark @param {GalleryEvents} on */
const scenario = (entry, dark, on) => html`<li>
  <button type="button" data-pychase-scenario=${entry.id} title="Edit this scenario" @click=${() => on.edit(entry)}>
    ${scene(entry.draft, figures(entry), dark)}
    <strong><bdi>${entry.title}</bdi></strong><span>${entry.rules} · ${when(entry.updated)}</span>
  </button>
  <span class="pc-chores">
    <button type="button" class="pc-primary" aria-label="Play ${entry.title}" @click=${() => on.play(entry)}>Play</button>
    ${entryTools(entry, on)}
  </span></li>`;

/** @param {Example} content @param {boolean} dark @param {GalleryEvents} on */
function example(content, dark, on) {
  const { name, title, whom, blurb } = content;
  const runners = /** @type {const} */ (["pursuer", "quarry"]).flatMap((side) =>
    content[side].map((one) => ({ ...one, side })),
  );
  return html`<li><button type="button" data-pychase-example=${name} @click=${() => on.start(name)}>
    ${scene(content, runners, dark)}<strong>${title}</strong><span>${blurb}</span><small>${whom}</small>
  </button>
  <button type="button" class="pc-adapt" aria-label="Adapt ${title}" @click=${() => on.edit({ example: name })}
    >${symbol("edit")}Adapt</button></li>`;
}
