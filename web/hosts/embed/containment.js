// What is done inside the app stays there: a host's Delete or Ctrl+Z would act on its own map.

import { leaveToHost } from "../../ui/keys.js";

/** @param {Event} event */
const isOnLink = (event) => event.composedPath().some((node) => /** @type {Element} */ (node).matches?.("a[href]"));

/** @param {HTMLElement} root @param {string[]} passKeys The host's own, by code or key. @param {AbortSignal} signal */
export function containInput(root, passKeys, signal) {
  const page = root.ownerDocument;
  const around = page.defaultView ?? window;
  const first = { capture: true, signal };
  /** The keys that went down in here. Any other must come up in the host, or it would stay held there. */
  const held = new Set();
  /** The user last pressed or focused something of ours. */
  let here = false;

  /** @param {KeyboardEvent} event */
  const isHosts = ({ code, key }) => passKeys.includes(code) || passKeys.includes(key);
  const always = () => true;
  /** @param {Event} event */
  const isTaken = (event) => event.defaultPrevented;
  /** @type {Record<string, (event: any) => boolean>} */
  const stays = {
    keydown: (event) => !isHosts(event),
    keypress: (event) => !isHosts(event),
    keyup: (event) => held.delete(event.code),
    wheel: always,
    paste: always,
    copy: always,
    cut: always,
    contextmenu: always,
    click: isOnLink,
    auxclick: isOnLink,
    dragover: isTaken,
    drop: isTaken,
  };

  /** @param {KeyboardEvent} event */
  function wentDown(event) {
    if (isHosts(event)) leaveToHost(event);
    else if (!event.repeat) held.add(event.code);
  }

  /** When the focused control goes, the focus falls to the page's body, though the user has not left. @param {Event} event */
  function catchStray(event) {
    if (!here || event.target !== page.body || !root.checkVisibility()) return;
    const home = /** @type {HTMLElement} */ (root.querySelector("dialog[open]") ?? root);
    if (event.type === "keydown") wentDown(/** @type {KeyboardEvent} */ (event));
    if (!stays[event.type](event)) return;
    event.stopImmediatePropagation();
    if (event instanceof KeyboardEvent && event.type === "keydown" && event.key !== "Tab") {
      home.focus({ preventScroll: true });
      if (!home.dispatchEvent(new KeyboardEvent("keydown", event))) event.preventDefault();
    }
  }

  around.addEventListener("keydown", ({ code, repeat }) => repeat || held.delete(code), first);
  around.addEventListener("blur", () => held.clear(), { signal });
  for (const type of ["keydown", "keypress", "keyup", "paste", "copy", "cut"])
    around.addEventListener(type, catchStray, first);
  for (const type of ["pointerdown", "focusin"]) {
    around.addEventListener(type, () => (here = false), first);
    root.addEventListener(type, () => (here = true), first);
  }
  root.addEventListener("keydown", wentDown, first);
  // As it comes up, the host's Space would press the button that has the focus.
  root.addEventListener("keyup", (event) => event.key === " " && isHosts(event) && event.preventDefault(), first);
  for (const [type, test] of Object.entries(stays))
    root.addEventListener(type, (event) => test(event) && event.stopPropagation(), { passive: true, signal });
}
