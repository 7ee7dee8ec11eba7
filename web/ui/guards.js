// Input that only looks like an order: a double click's second half, and the Enter that confirms an IME's word.

// Someone who keeps on clicking means it, at this pace.
const STEADY_MS = 350;

/** A control with `data-repeats` takes every click. @param {HTMLElement} root @param {AbortSignal} signal */
export function guardInput(root, signal) {
  const first = { capture: true, signal };
  /** The last click that was let through. @type {{target: EventTarget | null, timeStamp: number}} */
  let taken = { target: null, timeStamp: -Infinity };

  /** @param {Event} event @param {string} selector */
  const within = (event, selector) => /** @type {Element} */ (event.target).closest(selector);
  /** By then the first half has acted, and something else may stand under the pointer. @param {MouseEvent} event */
  const isEcho = (event) =>
    (event.detail === 2 || (event.detail > 2 && event.timeStamp - taken.timeStamp < STEADY_MS)) &&
    !(event.target === taken.target && within(event, "[data-repeats]"));
  /** @param {Event} event */
  function drop(event) {
    event.preventDefault();
    event.stopPropagation();
  }

  root.addEventListener(
    "click",
    (event) => (isEcho(event) ? drop(event) : (taken = { target: event.target, timeStamp: event.timeStamp })),
    first,
  );
  // Nor may it take the focus, where Space would press the control again. It still selects a word.
  root.addEventListener(
    "mousedown",
    (event) => isEcho(event) && within(event, "button, summary, select, [type=checkbox]") && event.preventDefault(),
    first,
  );
  root.addEventListener("dblclick", (event) => event.target !== taken.target && drop(event), first);
  // Safari ends the composition before the key, and leaves only the code 229 to tell by.
  root.addEventListener(
    "keydown",
    (event) => event.key === "Enter" && (event.isComposing || event.keyCode === 229) && drop(event),
    first,
  );
}
