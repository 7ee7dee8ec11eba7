// Passing messages: refusals, warnings and confirmations.

import { html, render } from "lit-html";
import { named, symbolButton } from "./bits.js";

const SECONDS = 7;

/** @typedef {ReturnType<typeof createNotices>} Notices */

/** @param {HTMLElement} root */
export function createNotices(root) {
  const element = root.appendChild(root.ownerDocument.createElement("div"));
  element.className = "pc-notices";
  element.role = "alert";
  let timer = 0;
  /** Whether what is shown is still true. @type {(() => boolean) | undefined} */
  let holds;

  function clear() {
    clearTimeout(timer);
    holds = undefined;
    render(null, element);
  }

  /**
   * A refusal stays until the next action; anything else goes by itself.
   * @param {string} text @param {string} tone @param {{label: string, press: () => unknown}} [offer]
   */
  function say(text, tone = "bad", offer) {
    clear();
    const button = offer && html`<button type="button" @click=${offer.press}>${offer.label}</button>`;
    render(
      html`<p data-mood=${tone}><span>${named(text)}</span>${button}${symbolButton("close", "Dismiss", clear)}</p>`,
      element,
    );
    if (tone !== "bad") timer = window.setTimeout(clear, SECONDS * 1000);
  }

  /** A refusal that goes at the first `review` that finds it untrue. @param {() => boolean} isTrue @param {string} text */
  function sayWhile(isTrue, text) {
    say(text);
    holds = isTrue;
  }

  function review() {
    if (holds && !holds()) clear();
  }

  return { say, sayWhile, review, clear };
}
