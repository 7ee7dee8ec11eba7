// Gives the keyboard back to the host.

/**
 * A host's map often cancels its own presses, which would leave the focus, and so every key, with us.
 * @param {HTMLElement} ours @param {AbortSignal} signal
 */
export function yieldFocus(ours, signal) {
  /** @param {Event} event */
  function pressed(event) {
    if (event.composedPath().includes(ours)) return;
    /** @type {HTMLElement} */ (ours.querySelector(":focus") ?? ours).blur();
    // A paste goes where the selection is.
    const selection = ours.ownerDocument.getSelection();
    if (selection && ours.contains(selection.anchorNode)) selection.removeAllRanges();
  }
  ours.ownerDocument.addEventListener("pointerdown", pressed, { capture: true, signal });
}
