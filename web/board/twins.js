// A button over each token and lit move, for pointers, keyboards, screen readers and tests.

import { html, render } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";

/** @typedef {import("../table/view.js").Token} Token */

/**
 * @param {HTMLElement} element
 * @param {{focus: (token: Token) => void, key: (token: Token, event: KeyboardEvent) => void, open: (token: Token) => void}} on
 */
export function createTwins(element, on) {
  /** @param {Token[]} tokens @param {string | undefined} selected @param {string[]} lit @param {string} aim */
  function update(tokens, selected, lit, aim) {
    render(
      html`
      ${lit.map((place) => html`<span class="pc-twin" data-pychase-place=${place}></span>`)}
      ${repeat(
        tokens,
        ({ id }) => id,
        (token) => html`
        <button type="button" class="pc-twin" data-pychase-token=${token.id} aria-pressed=${token.id === selected}
          title=${token.description} @focus=${() => on.focus(token)} @dblclick=${() => on.open(token)}
          @keydown=${(/** @type {KeyboardEvent} */ event) => on.key(token, event)}
        ><span class="pc-unseen">${token.description}</span></button>`,
      )}
      <span class="pc-unseen" role="status">${aim}</span>`,
      element,
    );
  }

  /** @param {(twin: DOMStringMap) => {x: number, y: number, w: number, h: number} | undefined} where */
  function place(where) {
    for (const twin of /** @type {NodeListOf<HTMLElement>} */ (element.querySelectorAll(".pc-twin"))) {
      const { x = 0, y = 0, w = 0, h = 0 } = where(twin.dataset) ?? {};
      Object.assign(twin.style, { translate: `${x - w / 2}px ${y - h / 2}px`, width: `${w}px`, height: `${h}px` });
    }
  }

  return { update, place };
}
