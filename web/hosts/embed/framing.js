// iframe.js: the page's side of an app in an iframe. It holds none of the app's own code.

import { connect, isOrigin } from "./origins.js";
import { yieldFocus } from "./focus.js";
import { createHandle } from "./handle.js";
import { checkElement, checkOptions } from "./options.js";

const PATIENCE_SECONDS = 60;
// Our page speaks before it has finished loading, but from another process its word may come second.
const GRACE_MS = 1000;

/** @type {typeof import("./iframe.js").mountFrame} */
export function mountFrame(element, { src = new URL("frame.html", import.meta.url), ...options } = {}) {
  checkElement(element);
  checkOptions(options);
  const address = new URL(src, element.ownerDocument.baseURI);
  if (![address.origin, location.origin].every(isOrigin))
    throw new TypeError("pychase's frame, and the page around it, must both come from http or https.");
  address.searchParams.set("origin", location.origin);
  const frame = element.ownerDocument.createElement("iframe");
  Object.assign(frame, { src: address.href, title: "pychase", allow: "fullscreen; clipboard-write" });
  Object.assign(frame.style, { display: "block", width: "100%", height: "100%", border: "0" });
  const { transport, storage, example, scenario, seed, menu, ...plain } = options;

  return createHandle((feed) => {
    /** @type {{resolve: (value?: unknown) => void, reject: (error: Error) => void}} */
    let loading;
    let loaded = new Promise((resolve, reject) => (loading = { resolve, reject }));
    /** @param {string} why @param {number} ms */
    const failIn = (why, ms) => setTimeout(() => loading.reject(new Error(`${address} ${why}`)), ms);
    let timer = failIn("did not answer.", PATIENCE_SECONDS * 1000);
    /** @type {Promise<unknown> | undefined} */
    let mounting;
    const stop = new AbortController();
    /** The keys that are down in the page. */
    const held = new Set();

    /** @type {ReturnType<typeof connect>} */
    const app = connect(() => frame.contentWindow, address.origin, {
      // A frame loads again whenever it is moved in the page. Then it resumes its chase, and starts no new one.
      loaded() {
        clearTimeout(timer);
        app.giveUp("The frame was reloaded.");
        mounting = app.ask("mount", {
          ...plain,
          ...(!mounting && { example, scenario, seed }),
          ...(menu && { menu: menu.map(({ label }) => label) }),
          transport: transport && { private: transport.private, limit: transport.limit },
          storage: storage && { remove: Boolean(storage.remove), earlier: Boolean(storage.earlier) },
        });
        if (feed.wantsTable()) app.tell("watchTable");
        loading.resolve();
        // It may have come after we gave up, as from behind a login.
        loaded = Promise.resolve();
      },
      view: feed.view,
      table: feed.table,
      status: feed.status,
      key(type, key) {
        // The frame is another site's, and may press no key that the page has not named.
        const named = plain.passKeys?.some((name) => name === key.code || name === key.key);
        if (type === "keyup" ? named || held.delete(key.code) : type === "keydown" && named)
          frame.dispatchEvent(new KeyboardEvent(type, { ...key, bubbles: true, composed: true }));
      },
      "menu.press": (at) => menu?.[at].press(),
      "transport.send": (message, to) => transport?.send(message, to),
      "storage.list": () => storage?.list(),
      "storage.remove": (id) => storage?.remove?.(id),
      "storage.earlier": (id) => storage?.earlier?.(id),
      "storage.load": (id) => storage?.load(id),
      "storage.save": (id, seen, stamp, change, view, updated) => storage?.save(id, seen, stamp, change, view, updated),
    });
    const unlisten = transport?.listen((message, from) => mounting && app.tell("hear", message, from));

    /** @param {() => unknown} call @returns {Promise<any>} */
    const onceLoaded = (call) => loaded.then(call).catch((error) => ({ error: error.message }));
    loaded.catch(() => feed.status({ state: "failed", chase: null, running: false }));
    const first = { capture: true, signal: stop.signal };
    addEventListener("keydown", ({ code }) => held.add(code), first);
    addEventListener("keyup", ({ code }) => held.delete(code), first);
    // A browser says "load" of an error page too.
    frame.addEventListener("load", () => {
      if (mounting) return;
      clearTimeout(timer);
      timer = failIn(
        "is not pychase's frame.html: it is missing, its server is down, or it may not be framed.",
        GRACE_MS,
      );
    });
    yieldFocus(frame, stop.signal);
    element.append(frame);
    return {
      ready: onceLoaded(() => mounting),
      send: (command) => onceLoaded(() => app.ask("send", command)),
      start: (chase) => onceLoaded(() => app.ask("start", chase)),
      resume: (id) => onceLoaded(() => app.ask("resume", id)),
      consult: (adapter, question) => onceLoaded(() => app.ask("consult", adapter, question)),
      setTheme(theme) {
        plain.theme = theme;
        if (mounting) app.tell("setTheme", theme);
      },
      wantTable: () => mounting && app.tell("watchTable"),
      destroy() {
        clearTimeout(timer);
        stop.abort();
        unlisten?.();
        app.close();
        frame.remove();
      },
    };
  });
}
