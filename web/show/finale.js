// The ending, over everything. Screen readers have the summary.

import { html, nothing } from "lit-html";
import { inkOn } from "../board/palette.js";
import { imageOf } from "../board/pictures.js";
import { named, picture } from "../ui/bits.js";
import { ref } from "lit-html/directives/ref.js";

const CONFETTI = 36;
// So many fit in one row at full size.
const LARGE_FACES = 4;

/** @param {import("../table/view.js").FinaleRunner} runner @param {number} nth */
function face({ name, icon, picture: hash, colour, fate }, nth) {
  const image = imageOf(hash);
  /** @param {Element | undefined} canvas */
  const paint = (canvas) =>
    image && /** @type {HTMLCanvasElement | undefined} */ (canvas)?.getContext("2d")?.drawImage(image, 0, 0);
  return html`<li .style=${`--nth: ${nth}`}>
    <span class="pc-face" .style=${`background: ${colour}; color: ${inkOn(colour)}`}>${
      image ? html`<canvas width=${image.width} height=${image.height} ${ref(paint)}></canvas>` : picture(icon)
    }</span>
    <b>${named(name)}</b>${fate ? html`<small>${named(fate)}</small>` : nothing}
  </li>`;
}

/** @param {number} nth */
const scrap = (nth) =>
  html`<i .style=${`left: ${(nth * 37) % 100}%; --nth: ${(nth * 7) % 12}; --hue: ${nth * 67}; --drift: ${((nth * 5) % 9) - 4}`}></i>`;

/** @param {import("../table/view.js").Finale} ending @param {boolean} moving */
export const finale = ({ title, line, tone, groups }, moving) =>
  html`<div class="pc-finale" aria-hidden="true" data-ending=${tone} ?data-moving=${moving}>
    ${moving && tone !== "bad" ? Array.from({ length: CONFETTI }, (_, nth) => scrap(nth)) : nothing}
    <strong>${title}</strong>
    <p>${named(line)}</p>
    <div class="pc-fates" ?data-crowd=${groups.flatMap(({ runners }) => runners).length > LARGE_FACES}>${groups.map(
      ({ label, tone, runners, more }) => html`<div data-fate=${tone}>
        ${groups.length > 1 ? html`<em>${label}</em>` : nothing}
        <ul>${runners.map(face)}${more ? html`<li><b>and ${more} more</b></li>` : nothing}</ul>
      </div>`,
    )}</div>
  </div>`;
