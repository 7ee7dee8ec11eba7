// frame.html: the app inside an iframe, driven by the one origin that its address names.

import { connect, isOrigin } from "./origins.js";
import { mount } from "./main.js";

const origin = new URL(location.href).searchParams.get("origin");

/** @param {string} allowed */
function serve(allowed) {
  /** @type {import("./embed.js").Handle | undefined} */
  let handle;
  /** @type {((message: string, from: string) => void) | undefined} */
  let hear;
  /** @type {(() => void) | undefined} */
  let unwatchTable;

  function mounted() {
    if (!handle) throw new Error("Call mount first.");
    return handle;
  }

  /** @type {ReturnType<typeof connect>} */
  const page = connect(() => parent, allowed, {
    /** The page's own transport and storage stay with it, and are called from here. */
    mount({ transport, storage, menu, name = "embed", ...options } = {}) {
      if (handle) throw new Error("This frame is mounted already.");
      // One would run with the frame's origin, and so reach the site's chases and those of every other host.
      if (options.plugIns) throw new Error("pychase runs no plug-ins in a frame. Mount it with embed.js.");
      handle = mount(document.body, {
        ...options,
        // Each origin has its own chases and its own table, and none can name the site's.
        name: `${allowed} ${name}`,
        styles: false,
        menu: /** @type {string[] | undefined} */ (menu)?.map((label, at) => ({
          label,
          press: () => page.tell("menu.press", at),
        })),
        transport: transport && {
          ...transport,
          send: (message, to) => page.tell("transport.send", message, to),
          listen(listener) {
            hear = listener;
            return () => (hear = undefined);
          },
        },
        storage: storage && {
          ...(storage.remove && { remove: (id) => page.ask("storage.remove", id) }),
          ...(storage.earlier && { earlier: (id) => page.ask("storage.earlier", id) }),
          list: () => page.ask("storage.list"),
          load: (id) => page.ask("storage.load", id),
          save: (...args) => page.ask("storage.save", ...args),
        },
      });
      handle.on("status", (status) => page.tell("status", status));
      handle.on("view", (view) => page.tell("view", view));
      return handle.ready;
    },
    send: (command) => mounted().send(command),
    drop: (token, at) => mounted().drop(token, at),
    start: (chase) => mounted().start(chase),
    resume: (id) => mounted().resume(id),
    consult: (adapter, question) => mounted().consult(adapter, question),
    setTheme: (theme) => mounted().setTheme(theme),
    watchTable() {
      unwatchTable?.();
      unwatchTable = mounted().on("table", (view) => page.tell("table", view));
    },
    hear: (message, from) => hear?.(message, from),
  });
  // Those that the app lets out would stop at the frame's edge.
  for (const type of /** @type {const} */ (["keydown", "keyup"]))
    addEventListener(type, ({ key, code, keyCode, location, repeat, altKey, ctrlKey, metaKey, shiftKey }) => {
      if (handle) page.tell("key", type, { key, code, keyCode, location, repeat, altKey, ctrlKey, metaKey, shiftKey });
    });
  page.tell("loaded");
}

if (origin && isOrigin(origin) && parent !== window) serve(origin);
else
  document.body.textContent = "Put this page in an iframe, with ?origin= and the exact origin of the page around it.";
