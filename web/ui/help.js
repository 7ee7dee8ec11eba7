// The rules help: pages of the manual, which the build renders, in a dialog over the chase.

import { html, nothing, render } from "lit-html";
import { fetchFile, packedCopy } from "../runtime/packed.js";
import { symbolButton } from "./bits.js";
import { newDialog } from "./modal.js";
import { glossary } from "./terms.js";

/** @typedef {import("../table/view.js").View["rules"]} Rules */

/** @param {URL} address */
async function page(address) {
  const text = await new Response(await fetchFile(packedCopy(address) ?? address.href, "Its page")).text();
  const content = new DOMParser().parseFromString(text, "text/html").querySelector("article");
  if (!content) throw new Error("The site has no page for it.");
  // In the dialog, a bare "#heading" would name a part of the app's own page.
  for (const link of content.querySelectorAll("a"))
    if (link.matches('[href^="#"]')) link.href = new URL(link.hash, address).href;
  return content;
}

/** @param {Rules} rules */
export const helpButton = (rules) =>
  symbolButton("book", "Rules help", ({ currentTarget }) => {
    const root = /** @type {Element} */ (currentTarget).closest(".pc-app");
    if (root) openHelp(root, rules);
  });

/** @param {Element} root @param {Rules} rules */
function openHelp(root, rules) {
  const dialog = newDialog(root, `Rules help: ${rules.title}`, "pc-help");
  const [manual, first] = ["docs/", `docs/rules/${encodeURIComponent(rules.name)}.html`].map(
    (path) => new URL(path, import.meta.url),
  );

  /** @param {URL} address */
  async function show(address) {
    const content = rules.help
      ? html`<article>${rules.help.split("\n\n").map((paragraph) => html`<p>${paragraph}</p>`)}</article>`
      : await page(address).catch((error) => html`<p>This help cannot be shown. ${error.message}</p>`);
    /** @param {Event} event */
    const follow = (event) => {
      const link = /** @type {Element} */ (event.target).closest("a")?.getAttribute("href");
      const target = link && new URL(link, address);
      if (!target || !target.href.startsWith(manual.href)) return;
      event.preventDefault();
      show(target);
    };
    render(
      html`<header>
        <strong>Rules help</strong>
        <button type="button" ?hidden=${address.pathname === first.pathname} @click=${() => show(first)}
          >Back to the rules</button>
        ${symbolButton("close", "Close", () => dialog.close())}
      </header>
      <div class="pc-scroll" tabindex="0" role="document" aria-label="Help" @click=${follow}>${content}${address.pathname === first.pathname ? glossary(rules) : nothing}</div>`,
      dialog,
    );
    if (!dialog.open) dialog.showModal();
    const scroller = /** @type {HTMLElement} */ (dialog.lastElementChild);
    const heading = decodeURIComponent(address.hash.slice(1));
    scroller.focus();
    scroller.scrollTop = 0;
    scroller.querySelector(`[data-heading="${CSS.escape(heading)}"]`)?.scrollIntoView();
  }

  show(first);
}
