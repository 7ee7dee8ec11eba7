// What every seat's app has: a theme, notices, a page or a chase's screen, and the marks on the root element.

import { nothing, render } from "lit-html";
import { createSound } from "../sound/switch.js";
import { guardInput } from "../ui/guards.js";
import { createNotices } from "../ui/notices.js";
import { mountScreen } from "../ui/screen.js";

/** @typedef {import("../table/view.js").View} View */
/** @typedef {import("../table/follower.js").Connection | "leading"} Connection */
/** @typedef {"loading" | "ready" | "failed"} Readiness */
/** @typedef {ReturnType<typeof createShell>} Shell */

/**
 * @typedef {object} Host What differs from one place to the next.
 * @property {string} seat
 * @property {import("../table/protocol.js").Transport} transport
 * @property {{recall: (name: string) => string | null, remember: (name: string, value: string) => void}} memory
 * @property {EventTarget} keyboard Where shortcuts are heard.
 * @property {string} [theme] Without one, the user may switch.
 * @property {(view: View | undefined) => void} shown
 * @property {(status: import("../hosts/embed/embed.js").Status) => void} [status]
 */

/**
 * @param {HTMLElement} root
 * @param {Host} host
 * @param {Pick<import("../ui/screen.js").ScreenHost, "send" | "extras" | "home"> & {closing: () => void}} app
 */
export function createShell(root, host, app) {
  const [page, banner] = [0, 1].map(() => root.appendChild(root.ownerDocument.createElement("div")));
  page.className = "pc-home";
  const notices = createNotices(root);
  const systemDark = matchMedia("(prefers-color-scheme: dark)");
  const stop = new AbortController();
  /** @type {{id: string, view: View, screen: ReturnType<typeof mountScreen>} | undefined} */
  let open;
  /** @type {() => unknown} */
  let content = () => nothing;
  /** @type {Readiness} */
  let readiness = "loading";
  /** @type {Connection | undefined} */
  let connection;
  let working = 0;
  let settle = () => {};
  /** @type {Promise<void>} */
  const settled = new Promise((resolve) => (settle = resolve));

  /** @param {Record<string, string | number | null | undefined>} marks */
  function mark(marks) {
    for (const [name, value] of Object.entries(marks)) {
      if (value === null || value === undefined || stop.signal.aborted) root.removeAttribute(`data-${name}`);
      else root.setAttribute(`data-${name}`, String(value));
    }
  }
  const markState = () => mark({ "pychase-state": readiness === "ready" && working ? "busy" : readiness });
  const dark = () => (root.dataset.theme ?? (systemDark.matches ? "dark" : "light")) === "dark";
  const redraw = () => (open ? open.screen.draw() : void render(content(), page));
  const sound = createSound(root, {
    send: app.send,
    memory: host.memory,
    changed: redraw,
    failed: notices.say,
    signal: stop.signal,
  });

  /** @template T @param {Promise<T>} work */
  async function busy(work) {
    working++;
    markState();
    try {
      return await work;
    } finally {
      working--;
      markState();
    }
  }

  /** @param {string | null | undefined} theme */
  function setTheme(theme) {
    mark({ theme });
    redraw();
  }

  function switchTheme() {
    const theme = dark() ? "light" : "dark";
    host.memory.remember("theme", theme);
    setTheme(theme);
  }

  const tellStatus = () =>
    host.status?.({ state: readiness, chase: open?.id ?? null, running: Boolean(open) && connection === "leading" });

  /** @param {View | undefined} view */
  function tell(view) {
    mark({ "pychase-outcome": view?.outcome, "pychase-revision": view?.revision });
    tellStatus();
    host.shown(view);
  }

  /** @param {View} view @param {string} id */
  function showChase(view, id) {
    if (stop.signal.aborted) return;
    if (open?.id !== id) sound.forget();
    sound.expect(view);
    if (open?.id === id) {
      Object.assign(open, { view }).screen.show(view);
    } else {
      open?.screen.destroy();
      render(nothing, page);
      const screen = mountScreen(root, view, {
        send: (command) => busy(app.send(command)),
        notices,
        memory: host.memory,
        dark,
        keyboard: host.keyboard,
        home: app.home,
        extras: (shown) => [
          ...app.extras(shown),
          { tools: sound.button(shown), menu: host.theme ? [] : [{ label: "Switch theme", press: switchTheme }] },
        ],
      });
      open = { id, view, screen };
    }
    tell(view);
  }

  /** A page takes the chase's place. It is drawn again on `redraw`. @param {() => unknown} template */
  function showPage(template) {
    if (stop.signal.aborted) return;
    const left = open;
    left?.screen.destroy();
    [open, content] = [undefined, template];
    sound.forget();
    if (left) tell(undefined);
    redraw();
  }

  guardInput(root, stop.signal);
  systemDark.addEventListener("change", redraw, { signal: stop.signal });
  // A page that the browser keeps for the Back button may return, and the table will miss it meanwhile.
  addEventListener("pagehide", (event) => event.persisted || app.closing(), { signal: stop.signal });
  mark({ theme: host.theme ?? host.memory.recall("theme") });
  markState();

  return {
    root,
    /** Once it is no longer loading. */
    settled,
    /** Aborts when the app is destroyed. */
    gone: stop.signal,
    notices,
    busy,
    dark,
    redraw,
    setTheme,
    switchTheme,
    showChase,
    showPage,
    /** The chase on the screen. */
    chase: () => open && { id: open.id, view: open.view },
    /** Something that floats above all else. @param {unknown} template */
    showBanner: (template) => void render(template, banner),
    /** @param {Readiness} now */
    setReadiness(now) {
      readiness = now;
      if (now !== "loading") settle();
      markState();
      tellStatus();
    },
    /** @param {Connection | undefined} now */
    setConnection(now) {
      // What a following screen was told, such as that the GM is away, was true of that connection.
      if (connection && connection !== "leading" && connection !== now) notices.clear();
      connection = now;
      mark({ "pychase-connection": connection });
      redraw();
      tellStatus();
    },
    destroy() {
      app.closing();
      showPage(() => nothing);
      notices.clear();
      stop.abort();
      root.replaceChildren();
    },
  };
}
