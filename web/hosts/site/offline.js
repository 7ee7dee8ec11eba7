// Working with no network: says when the site is stored, and offers each update.

import { html, render } from "lit-html";
import { fetchFile, packedCopy } from "../../runtime/packed.js";

const SECONDS_IN_A_CHASE = 5;

let begun = false;

/**
 * Storing the site fetches all of it, so only a page that runs Python does, and Python goes first.
 * @param {HTMLElement} root @param {import("../../runtime/python.js").Python} python
 */
export function keptOffline(root, python) {
  if (begun) return python;
  begun = true;
  const isSingleFile = packedCopy(new URL("worker.js", import.meta.url));
  if (isSingleFile) root.addEventListener("click", openPacked);
  // Even if Python failed: an update may be the cure.
  else Promise.allSettled([python.ready]).then(() => storeSite(root));
  return python;
}

/** @param {HTMLElement} root */
async function storeSite(root) {
  const element = root.appendChild(document.createElement("div"));
  element.className = "pc-offline";
  element.role = "status";
  let timer = 0;

  /** @param {"ready" | "update" | "unavailable"} state @param {unknown} content */
  function show(state, content) {
    root.dataset.pychaseOffline = state;
    render(content, element);
    clearTimeout(timer);
    element.classList.remove("pc-quiet");
  }

  /** From now on it shows in the gallery alone. */
  const quieten = () => element.classList.add("pc-quiet");

  function ready(news = false) {
    show("ready", "Ready for offline use");
    if (news) timer = window.setTimeout(quieten, SECONDS_IN_A_CHASE * 1000);
    else quieten();
  }

  /** @param {string} why */
  function unavailable(why) {
    show("unavailable", `Not stored for offline use: ${why}`);
    quieten();
  }

  /** @param {ServiceWorker} waiting */
  function offer(waiting, text = "A new version is ready.") {
    const accept = () => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => offer(waiting, "Close pychase's other tabs and windows first.");
      waiting.onstatechange = () => waiting.state === "activated" && location.reload();
      waiting.postMessage("update", [port2]);
    };
    show(
      "update",
      html`<span>${text}</span>
        <button type="button" class="pc-primary" @click=${accept}>Update</button>
        <button type="button" class="pc-later" @click=${quieten}>Later</button>`,
    );
  }

  /** @param {ServiceWorkerRegistration} registration */
  function follow(registration) {
    const { installing, active: earlier } = registration;
    installing?.addEventListener("statechange", () => {
      if (earlier && installing.state === "installed") offer(installing);
      if (!earlier && installing.state === "activated") ready(true);
      if (!registration.active && installing.state === "redundant") unavailable("some files could not be kept.");
    });
  }

  if (!isSecureContext) return unavailable("that needs https.");
  try {
    const registration = await navigator.serviceWorker.register(new URL("service-worker.js", import.meta.url));
    if (registration.active) ready();
    if (registration.active && registration.waiting) offer(registration.waiting);
    follow(registration);
    registration.onupdatefound = () => follow(registration);
    // An installed app may stay open for weeks.
    document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
  } catch {
    unavailable("this browser does not allow it here.");
  }
}

/** In the single file, a link to one of the site's texts opens its packed copy. @param {Event} event */
async function openPacked(event) {
  const address = /** @type {Element} */ (event.target).closest("a")?.href;
  const copy = address?.endsWith(".txt") && packedCopy(address);
  if (!copy) return;
  event.preventDefault();
  const text = await new Response(await fetchFile(copy, "That text")).text();
  open(URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" })));
}
