// Renders the rules help: each page in docs/rules, and the pages of the manual that they lead to.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import MarkdownIt from "markdown-it";
import { filesIn } from "./files.js";

const markdown = new MarkdownIt();
// The pictures show the app that the reader is in.
markdown.renderer.rules.image = () => "";

/** As GitHub does it, so that one link serves both. @param {string} heading */
const anchor = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, "")
    .replaceAll(" ", "-");

/** @param {string} docs @param {string} target */
export function writeManual(docs, target) {
  const pages = new Set(filesIn(docs).filter((name) => /^rules\/.*\.md$/.test(name)));

  /** @param {string} page @param {ReturnType<typeof markdown.parse>} line */
  function mendLinks(page, line) {
    line.forEach((link, index) => {
      if (link.type !== "link_open") return;
      const address = String(link.attrGet("href"));
      const [path] = address.split("#");
      const linked = path ? posix.join(posix.dirname(page), path) : page;
      if (/^https?:/.test(address)) {
        link.attrSet("target", "_blank");
      } else if (linked.endsWith(".md") && !linked.startsWith("..") && existsSync(join(docs, linked))) {
        pages.add(linked);
        link.attrSet("href", address.replace(/\.md(?=#|$)/, ".html"));
      } else {
        // The site has no copy of the source code, so such a link becomes plain text.
        for (const tag of [link, line.slice(index).find(({ type }) => type === "link_close")])
          if (tag) tag.hidden = true;
      }
    });
  }

  for (const page of pages) {
    const tokens = markdown.parse(readFileSync(join(docs, page), "utf8"), {});
    tokens.forEach((token, index) => {
      // Not an id, which might be one of the host page's.
      if (token.type === "heading_open") token.attrSet("data-heading", anchor(tokens[index + 1].content));
      // A column's alignment is an inline style, which a strict CSP refuses.
      if (token.type === "th_open" || token.type === "td_open") token.attrs = null;
      if (token.type === "table_open") token.attrSet("tabindex", "0");
      mendLinks(page, token.children ?? []);
    });
    const file = join(target, page.replace(/\.md$/, ".html"));
    const body = markdown.renderer.render(tokens, markdown.options, {});
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `<!doctype html><meta charset="utf-8"><title>pychase</title>\n<article>\n${body}</article>\n`);
  }
}
