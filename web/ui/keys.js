// Keyboard shortcuts.

/**
 * @typedef {object} Shortcuts
 * @property {() => void} follow
 * @property {(index: number) => void} choose
 * @property {() => void} undo
 * @property {() => void} redo
 * @property {(factor: number) => void} zoom
 * @property {() => void} recentre
 */

/** @param {KeyboardEvent} event @param {Shortcuts} on */
export function shortcut(event, on) {
  const target = /** @type {HTMLElement} */ (event.target);
  const typing = target.matches("input[type=text], textarea, select");
  const blank = target.matches("[data-pychase-typed]") && !(/** @type {HTMLInputElement} */ (target).value);
  if (event.defaultPrevented || event.altKey || target.closest("dialog") || (typing && !blank)) return;
  const key = event.key.toLowerCase();
  /** @type {Record<string, (() => void) | false>} */
  const actions =
    event.ctrlKey || event.metaKey
      ? { z: event.shiftKey ? on.redo : on.undo, y: on.redo }
      : typing
        ? {}
        : {
            // Space presses any other control that has the focus.
            " ": !target.matches("button:not(.pc-twin, [data-pychase-next]), input, summary, a") && on.follow,
            "+": () => on.zoom(1.25),
            "=": () => on.zoom(1.25),
            "-": () => on.zoom(0.8),
            0: on.recentre,
            ...(/^[1-9]$/.test(key) && { [key]: () => on.choose(Number(key) - 1) }),
          };
  const action = actions[key];
  if (!action) return;
  event.preventDefault();
  if (!event.repeat) action();
}
