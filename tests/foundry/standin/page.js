// What Foundry does with the keys and clicks that reach its page.

import { standIn } from "./probe.js";
import { instances } from "./windows.js";

/** A button counts only inside a form. */
const hasFocus = (focused) =>
  focused.matches("input, select, textarea, [data-keyboard-focus], form button") || focused.isContentEditable;

addEventListener("keydown", ({ key }) => {
  standIn.keys.push(key);
  if (hasFocus(document.activeElement)) return;
  if (key === "Escape") for (const open of [...instances.values()]) open.close();
  if (key === "Delete" || key === "Backspace")
    for (const id of standIn.selected.splice(0)) game.scenes.active.tokens.get(id).delete();
});

// Even if the click's default was prevented.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link) return;
  event.preventDefault();
  standIn.opened.push(link.href);
});
