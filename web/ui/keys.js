// Keyboard shortcuts.

import { inputOf } from "./bits.js";

/**
 * @typedef {object} Shortcuts
 * @property {() => void} follow
 * @property {(index: number) => void} choose
 * @property {() => void} undo
 * @property {() => void} redo
 * @property {(factor: number) => void} zoom
 * @property {() => void} recentre
 */

/** @param {KeyboardEvent} event @param {Pick<Shortcuts, "undo" | "redo">} on */
export function undoKeys(event, on) {
  if (!event.altKey && (event.ctrlKey || event.metaKey))
    press(event, { z: event.shiftKey ? on.redo : on.undo, y: on.redo });
}

/** @param {KeyboardEvent} event @param {Shortcuts} on */
export function shortcut(event, on) {
  const target = /** @type {HTMLElement} */ (event.target);
  const typing = target.matches("input[type=text], textarea, select");
  const blank = target.matches("[data-pychase-typed]") && !inputOf(event).value;
  if (event.defaultPrevented || target.closest("dialog") || (typing && !blank)) return;
  if (event.altKey || event.ctrlKey || event.metaKey) return undoKeys(event, on);
  if (typing) return;
  press(event, {
    // Space presses any other control that has the focus.
    " ": !target.matches("button:not(.pc-twin, [data-pychase-next]), input, summary, a") && on.follow,
    "+": () => on.zoom(1.25),
    "=": () => on.zoom(1.25),
    "-": () => on.zoom(0.8),
    0: on.recentre,
    ...(/^[1-9]$/.test(event.key) && { [event.key]: () => on.choose(Number(event.key) - 1) }),
  });
}

/** @param {KeyboardEvent} event @param {Record<string, (() => void) | false>} actions By key. */
function press(event, actions) {
  const action = actions[event.key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  if (!event.repeat) action();
}
