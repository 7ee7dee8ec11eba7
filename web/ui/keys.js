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

/** @type {WeakSet<KeyboardEvent>} */
const hosts = new WeakSet();
/** The host has named this key as its own, so it is no shortcut. @param {KeyboardEvent} event */
export const leaveToHost = (event) => hosts.add(event);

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
  if (typing) return press(event, { " ": !event.isComposing && on.follow });
  const key = keyOf(event);
  press(event, {
    // Space presses any other control that has the focus.
    " ": !target.matches("button:not(.pc-twin, [data-pychase-next]), input, summary, a") && on.follow,
    "+": () => on.zoom(1.25),
    "=": () => on.zoom(1.25),
    "-": () => on.zoom(0.8),
    0: on.recentre,
    ...(/^[1-9]$/.test(key) && { [key]: () => on.choose(Number(key) - 1) }),
  });
}

/** In another script, a key counts as the Latin letter or digit in its place. @param {KeyboardEvent} event */
function keyOf({ key, code }) {
  const foreign = /^(?!\p{Script=Latin}|\d)[\p{L}\p{M}\p{N}]$/u.test(key);
  return (foreign ? code.replace(/^(Key|Digit)/, "") : key).toLowerCase();
}

/** @param {KeyboardEvent} event @param {Record<string, (() => void) | false>} actions By key. */
function press(event, actions) {
  const action = actions[keyOf(event)];
  if (!action || hosts.has(event)) return;
  event.preventDefault();
  if (!event.repeat) action();
}
