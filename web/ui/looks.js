// How runners and scenes look on the page, and the grids that the GM picks from.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { ref } from "lit-html/directives/ref.js";
import { createBackdrop } from "../board/backdrops.js";
import { inkOn } from "../board/palette.js";
import { pictureData } from "../board/pictures.js";
import { inputOf, picture, symbol } from "./bits.js";
import { iconsFound, iconTile, tile } from "./icon-search.js";

/** @typedef {{icon: string, colour?: string | null, picture?: string | null, side?: string}} Figure */
/** @typedef {Record<string, string>} Pictures By hash. */
/** @typedef {import("../table/view.js").Field} Field */

/** A draft's colour may be any text, and none but a colour may reach a style. @param {Figure} figure */
const colourOf = ({ colour, side }) =>
  /^#[0-9a-f]{6}$/i.test(String(colour)) ? String(colour) : side === "pursuer" ? "#c8402f" : "#e8a317";

/** @param {Figure} figure @param {Pictures} [pictures] */
export function tokenFace(figure, pictures) {
  const [colour, data] = [colourOf(figure), pictureData(pictures?.[figure.picture ?? ""])];
  return html`<span class="pc-face" data-side=${figure.side ?? "quarry"} .style=${`background: ${colour}; color: ${inkOn(colour)}`}
    >${data ? html`<img alt="" src=${data}>` : picture(figure.icon && figure.icon !== "auto" ? String(figure.icon) : "runner")}</span>`;
}

/** @param {string} name @param {boolean} dark @param {number} width @param {number} height */
export const landscape = (name, dark, width, height, travelled = 0) =>
  guard([name, dark, travelled], () => {
    // Only once it is in sight: painting a whole gallery would hold up the first screen.
    const watcher = new IntersectionObserver((sightings) => {
      const canvas = /** @type {HTMLCanvasElement | undefined} */ (sightings.find((one) => one.isIntersecting)?.target);
      const pen = canvas?.getContext("2d");
      if (!pen) return;
      watcher.disconnect();
      createBackdrop()(pen, name, { width, height, dark, travelled });
    });
    /** @param {Element | undefined} canvas */
    const paint = (canvas) => (canvas ? watcher.observe(canvas) : watcher.disconnect());
    return html`<canvas width=${width} height=${height} ${ref(paint)}></canvas>`;
  });

/** @param {(files: File[]) => unknown} take @param {string} accept @param {string} [name] */
export const fileInput = (take, accept, name = "file", multiple = false) => html`<input class="pc-unseen" type="file"
  name=${name} accept=${accept} ?multiple=${multiple} @change=${(/** @type {Event} */ event) => {
    const input = inputOf(event);
    if (input.files?.length) take([...input.files]);
    input.value = "";
  }}>`;

/** @param {string} name @param {(file: File) => unknown} upload */
const uploadTile = (name, upload) => html`<label class="pc-tile pc-upload">
  ${symbol("plus")}<span>Your own picture</span>${fileInput(([file]) => upload(file), "image/*", name)}</label>`;

/**
 * @param {Record<string, any>} draft @param {Field} field @param {boolean} dark
 * @param {{change: (values: object) => void, upload: (file: File) => unknown}} on
 */
export function backdropGrid(draft, { choices = [] }, dark, on) {
  const own = pictureData(draft.pictures[draft.picture]);
  return html`<fieldset class="pc-field"><legend>Backdrop</legend><div class="pc-backdrops">
    ${choices.map(({ id, label }) =>
      tile(
        "backdrop",
        label,
        !draft.picture && id === draft.backdrop,
        () => on.change({ backdrop: id, picture: null }),
        html`${landscape(id, dark, 360, 200)}<span aria-hidden="true">${label}</span>`,
      ),
    )}
    ${own ? tile("backdrop", "Uploaded picture", true, () => {}, html`<img alt="" src=${own}>`) : nothing}
    ${uploadTile("backdrop-picture", on.upload)}
  </div></fieldset>`;
}

/**
 * @param {Figure} runner With the colour and icon that it has, chosen or not.
 * @param {{icons: Field, chosen: string, query: string, colours: Record<string, string>, pictures: Pictures, portraits: string[]}} offered
 * @param {{change: (values: object) => void, search: (query: string) => void, upload: (file: File) => unknown}} on
 */
export const tokenPicker = (
  runner,
  { icons, chosen, query, colours, pictures, portraits },
  on,
) => html`<div class="pc-picker">
  <div class="pc-chosen">${tokenFace(runner, pictures)}
    <fieldset class="pc-field"><legend>Colour</legend><div class="pc-swatches">
      ${Object.entries(colours).map(([name, colour]) =>
        tile(
          "colour",
          name,
          colour === runner.colour,
          () => on.change({ colour }),
          html`<span .style=${`background: ${colour}`}></span>`,
        ),
      )}
      <label class="pc-other">Other <input type="color" .value=${live(colourOf(runner))}
        @input=${(/** @type {Event} */ event) => on.change({ colour: inputOf(event).value })}></label>
    </div></fieldset>
  </div>
  <fieldset class="pc-field"><legend>Picture</legend>
    <input type="search" aria-label="Search icons" placeholder="Search 4,000 icons: goblin, ship, spider…" .value=${live(query)}
      @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && event.preventDefault()}
      @input=${(/** @type {Event} */ event) => on.search(inputOf(event).value)}>
    <div class="pc-icons">
    ${uploadTile("token-picture", on.upload)}
    ${portraits.map((hash, at) =>
      tile(
        "icon",
        `Uploaded picture ${at + 1}`,
        hash === runner.picture,
        () => on.change({ picture: hash }),
        tokenFace({ ...runner, picture: hash }, pictures),
      ),
    )}
    ${iconsFound(query, icons.choices?.map(({ id }) => id) ?? [], (id) =>
      iconTile("icon", id, !runner.picture && id === chosen, () => on.change({ icon: id, picture: null })),
    )}
  </div></fieldset>
</div>`;
