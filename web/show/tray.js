// Dice and cards, large, thrown over the board. The style sheet moves them.

import { html, nothing, svg } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { cardFace } from "../board/cards.js";
import { inkOn } from "../board/palette.js";
import { PIPS } from "../board/pips.js";
import { named, picture } from "../ui/bits.js";

/** @typedef {import("../table/view.js").Beat} Beat */
/** @typedef {import("../table/view.js").Throw} Throw */

const MOST_PIECES = 8;
/** On a grid of 100: the outline, the face that is up, and the edges between them. @type {Record<number, string[]>} */
const SOLIDS = {
  4: ["M50 2 99 90H1z", "M50 16 87 83H13z", "M50 2v14M99 90l-12-7M1 90l12-7"],
  8: ["M50 1 93 26v48L50 99 7 74V26z", "M50 1 93 74H7z", ""],
  10: ["M50 1 97 42v20L50 99 3 62V42z", "M50 1 80 62 50 80 20 62z", "M50 80v19M80 62h17M20 62H3"],
  12: [
    "M50 1 79 10 97 35v30L79 90 50 99 21 90 3 65V35L21 10z",
    "M50 16 83 40 70 78H30L17 40z",
    "M50 1v15M97 35l-14 5M79 90l-9-12M21 90l9-12M3 35l14 5",
  ],
  20: [
    "M50 1 94 26v48L50 99 6 74V26z",
    "M50 16 84 72H16z",
    "M50 1v15L94 26 84 72l10 2M50 16 6 26l10 46-10 2M16 72l34 27 34-27",
  ],
};
const CUBE = [
  "M22 6h56q16 0 16 16v56q0 16-16 16H22Q6 94 6 78V22Q6 6 22 6z",
  "M24 10h52q13 0 13 13v49q0 13-13 13H24q-13 0-13-13V23q0-13 13-13z",
  "",
];

/** @param {number | string} face @param {number} sides */
const marks = (face, sides) =>
  sides === 6 && PIPS[Number(face) - 1]
    ? PIPS[Number(face) - 1].map(
        (at) => svg`<circle cx=${29 + (at % 3) * 21} cy=${27 + Math.floor(at / 3) * 21} r="8"/>`,
      )
    : svg`<text x="50" y=${sides === 4 ? 73 : 64} font-size=${String(face).length > 1 ? 34 : 42}>${face}</text>`;

/**
 * While it is in the air it shows a face that owes nothing to the true one.
 * @param {{sides: number, colour?: string | null, face: number | string, burst?: boolean, again?: boolean}} die @param {number} nth
 */
function die({ sides, colour, face, burst, again }, nth) {
  const [outline, up, edges] = SOLIDS[sides] ?? CUBE;
  return html`<span class="pc-big-die" data-colour=${colour ?? ""} data-face=${face} ?data-burst=${burst} ?data-again=${again}
    .style=${`--nth: ${nth}`}><svg viewBox="0 0 100 100">${svg`
    <path class="pc-solid" d=${outline}/><path class="pc-up" d=${up}/><path class="pc-edges" d=${edges}/>
    <g class="pc-decoy">${marks(sides ? ((nth * 7 + 2) % sides) + 1 : "?", sides)}</g><g class="pc-true">${marks(face, sides)}</g>`}
  </svg></span>`;
}

/** @param {string} id @param {number} nth */
function card(id, nth) {
  const { rank, icon, colour } = cardFace(id);
  return html`<span class="pc-big-card" .style=${`--nth: ${nth}; color: ${colour}`}
    ><span class="pc-true"><b>${rank}</b>${picture(icon)}</span></span>`;
}

/** Dice that the seat may not see are one blank die. @param {Throw} thrown @param {number} first */
function pieces({ dice, cards }, first) {
  const faces = dice.flatMap(({ faces, ...look }) =>
    faces.map((face, at) => ({
      ...look,
      face,
      burst: at < faces.length - 1 && face === look.sides,
      again: at > 0 && faces[at - 1] === look.sides,
    })),
  );
  const all = cards.length
    ? cards.map((id, at) => card(id, first + at))
    : (faces.length ? faces : [{ sides: 0, face: "?" }]).map((one, at) => die(one, first + at));
  return all.length > MOST_PIECES
    ? [...all.slice(0, MOST_PIECES), html`<b class="pc-true">+${all.length - MOST_PIECES}</b>`]
    : all;
}

/**
 * @param {Beat} beat @param {number} seconds In the air.
 * @param {(id: string | null) => import("../table/view.js").Token | undefined} token
 */
export function tray(beat, seconds, token) {
  const count = beat.throws.reduce((sum, one) => sum + Math.max(1.6, pieces(one, 0).length), 0);
  return keyed(
    beat,
    html`<div class="pc-tray" ?data-many=${beat.throws.length > 1} .style=${`--air: ${seconds}s; --count: ${count + beat.throws.length}`}>${beat.throws.map(
      (one, at) => {
        const colour = token(one.token)?.colour ?? "#46566b";
        return html`<div class="pc-throw" data-mood=${one.tone} .style=${`--own: ${colour}; --on-own: ${inkOn(colour)}`}>
          ${one.name ? html`<span class="pc-thrower">${named(one.name)}</span>` : nothing}
          <span class="pc-pieces">${pieces(one, at * 2)}</span>
          ${one.result ? html`<b class="pc-result">${named(one.result)}</b>` : nothing}
        </div>`;
      },
    )}</div>`,
  );
}

/**
 * Moves the tray to where it hides the fewest tokens, least of all its own, and else is nearest those who throw.
 * @param {HTMLElement} element @param {{id: string, x: number, y: number, size: number}[]} tokens @param {(string | null)[]} cast
 * @param {number} last What this returned before. The eye is there already.
 */
export function clearOf(element, tokens, cast, last) {
  // A die that aces brings another when it lands, so it is measured as it will be then.
  element.toggleAttribute("data-landed", true);
  const { offsetWidth: w, offsetHeight: h, offsetTop: top } = element;
  element.removeAttribute("data-landed");
  const { clientWidth, clientHeight } = /** @type {HTMLElement} */ (element.parentElement);
  const bottom = clientHeight - parseFloat(getComputedStyle(element).marginBottom) - h;
  const own = tokens.find(({ id }) => cast.includes(id)) ?? { x: clientWidth / 2, y: clientHeight / 2 };
  /** @param {{x: number, y: number}} corner */
  function cost({ x, y }) {
    const [midX, midY] = [x + w / 2, y + h / 2];
    const hidden = tokens.filter(
      (one) => Math.abs(one.x - midX) < w / 2 + one.size && Math.abs(one.y + one.size / 4 - midY) < h / 2 + one.size,
    );
    const away = Math.hypot(own.x - midX, own.y - midY) / (clientWidth + clientHeight);
    // A board's headings are along its top, and shots fly across its middle.
    return hidden.reduce(
      (sum, { id }) => sum + (cast.includes(id) ? 4 : 1),
      away + (y === bottom ? 0 : y === top ? 0.4 : 0.8),
    );
  }
  const corners = [0.02, 0.25, 0.5, 0.75, 0.98].flatMap((share) =>
    [bottom, (top + bottom) / 2, top].map((y) => ({ x: (clientWidth - w) * share, y })),
  );
  const costs = corners.map((corner, at) => cost(corner) - (at === last ? 0.35 : 0));
  const best = costs.indexOf(Math.min(...costs));
  element.style.translate = `${corners[best].x}px ${corners[best].y - top}px`;
  return best;
}

/** @param {Beat} beat @param {number} seconds */
export const banner = (beat, seconds) =>
  keyed(beat, html`<p class="pc-banner" .style=${`--time: ${seconds * 1.5}s`}><b>${named(beat.caption)}</b></p>`);
