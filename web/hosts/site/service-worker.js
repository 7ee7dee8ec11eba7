// Keeps one whole version of the site. Each file is checked against its hash, so a half-uploaded one never installs.

/* global SITE_FILES */
import { precacheAndRoute } from "workbox-precaching";

// TypeScript cannot load a service worker's types beside a window's.
const worker = /** @type {any} */ (self);

precacheAndRoute(SITE_FILES, { ignoreURLParametersMatching: [/.*/] });

worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(worker.clients.claim()));

// A page asks for the update. Another open page would go on running old code against new files, so then it must wait.
worker.addEventListener("message", async (/** @type {MessageEvent} */ { ports: [asker] }) => {
  /** @type {{url: string}[]} */
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const others = pages.filter(({ url }) => url.startsWith(worker.registration.scope)).length - 1;
  if (others > 0) asker.postMessage(others);
  else worker.skipWaiting();
});
