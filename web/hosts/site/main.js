// The static site: the gallery, and the GM's screen.

import { nothing, render } from "lit-html";
import { startPython } from "../../runtime/python.js";
import { createAuthority } from "../../table/authority.js";
import { gallery } from "../../ui/gallery.js";
import { createNotices } from "../../ui/notices.js";
import { mountScreen } from "../../ui/screen.js";
import { failed, starting } from "../../ui/startup.js";
import { download } from "./download.js";
import { recall, remember } from "./memory.js";
import { storage } from "./storage.js";

/** @typedef {import("../../table/view.js").Reply} Reply */

const root = /** @type {HTMLElement} */ (document.getElementById("pychase"));
const [home, banner] = [0, 1].map(() => root.appendChild(document.createElement("div")));
home.className = "pc-home";
const notices = createNotices(root);
const systemDark = matchMedia("(prefers-color-scheme: dark)");
/** @type {{id: string, title: string, screen: ReturnType<typeof mountScreen>} | undefined} */
let open;
/** @type {"loading" | "ready" | "failed"} */
let pythonIs = "loading";
let working = 0;

const runtime = { base: new URL("python/", import.meta.url).href, files: RUNTIME_FILES };
const python = startPython(new URL("worker.js", import.meta.url), runtime, (at) => render(starting(at), banner));
const authority = createAuthority(python, storage, {
  view: showChase,
  unsaved: (cause) => notices.say(`This chase is not being saved (${cause}). Play on, and export it from the menu.`),
});

function showState() {
  root.dataset.pychaseState = pythonIs === "ready" && working ? "busy" : pythonIs;
}

/** @template T @param {Promise<T>} work */
async function busy(work) {
  working++;
  showState();
  try {
    return await work;
  } finally {
    working--;
    showState();
  }
}

/** Open a chase, or say why not. @param {Promise<Reply>} opening */
function enter(opening) {
  notices.clear();
  return busy(
    opening.then(async ({ error }) => {
      if (!error) return;
      await showGallery();
      if (pythonIs !== "failed") notices.say(error);
    }),
  );
}

const dark = () => (root.dataset.theme ?? (systemDark.matches ? "dark" : "light")) === "dark";
const redraw = () => (open ? open.screen.draw() : showGallery());

function switchTheme() {
  remember("theme", (root.dataset.theme = dark() ? "light" : "dark"));
  redraw();
}

async function exportChase() {
  const { save, error } = await busy(authority.exportSave());
  if (error) notices.say(error);
  else download(open?.title ?? "", ".pychase.json", new Blob([save], { type: "application/json" }));
}

function leave() {
  open?.screen.destroy();
  open = undefined;
  delete root.dataset.pychaseOutcome;
  document.title = "pychase";
}

async function showGallery() {
  leave();
  const chases = await storage.list().catch(() => []);
  if (open) return;
  render(
    gallery(chases, dark(), {
      start: (example) => enter(authority.start(example)),
      resume: (id) => enter(authority.resume(id)),
      open: (file) => enter(authority.openFile(file)),
      theme: switchTheme,
    }),
    home,
  );
}

/** @param {import("../../table/view.js").View} view @param {string} id */
function showChase(view, id) {
  if (open?.id === id) {
    open.screen.show(view);
  } else {
    leave();
    render(nothing, home);
    remember("open", id);
    const screen = mountScreen(root, view, {
      send: (command) => busy(authority.send(command)),
      notices,
      dark,
      keyboard: document,
      menu: () => [
        { label: "Export this chase", press: exportChase },
        { label: "Switch theme", press: switchTheme },
      ],
      home() {
        remember("open", "");
        busy(showGallery());
      },
    });
    open = { id, title: "", screen };
  }
  open.title = view.title;
  document.title = `${view.title} · pychase`;
  if (view.outcome) root.dataset.pychaseOutcome = view.outcome;
  else delete root.dataset.pychaseOutcome;
}

python.ready
  .then(
    () => {
      pythonIs = "ready";
      render(nothing, banner);
    },
    (error) => {
      pythonIs = "failed";
      render(failed(error.message), banner);
    },
  )
  .then(showState);

const [theme, last] = [recall("theme"), recall("open")];
if (theme) root.dataset.theme = theme;
systemDark.addEventListener("change", redraw);

const address = new URL(location.href);
const example = address.searchParams.get("example");
if (example === null && last) {
  enter(authority.resume(last));
} else {
  showGallery();
}
if (example !== null) {
  // Only once the chase is stored: until then, a reload must start it again.
  enter(
    authority.start(example, address.searchParams.get("seed")).then((reply) => {
      for (const name of ["example", "seed"]) address.searchParams.delete(name);
      if (pythonIs !== "failed") history.replaceState(null, "", address);
      return reply;
    }),
  );
}
