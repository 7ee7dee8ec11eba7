// Handing the GM a chase, a scenario or the whole library as a file, or a scenario as a link.

import { html, nothing } from "lit-html";
import { download } from "../ui/download.js";
import { modal } from "../ui/modal.js";

/** @typedef {import("./gm.js").GmApp} GmApp */
/** @typedef {import("../storage/library.js").Entry} Entry */

export const LINK = "#scenario=";
const LIBRARY = { format: "pychase library", version: 1 };

/** @param {string} title @param {string} text */
const downloadJson = (title, text) => download(title, ".pychase.json", new Blob([text], { type: "application/json" }));

/** @type {import("./gm.js").Feature} */
export function exporting({ shell, authority, now, safekeeping }) {
  /** @param {string} title */
  async function exportChase(title) {
    const { save, error } = await shell.busy(authority.ask({ op: "export" }));
    if (error) shell.notices.say(error);
    else downloadJson(title, save);
  }
  return ({ title }) => ({
    menu: [{ label: "Export this chase", press: () => exportChase(title) }],
    strip: safekeeping.watch(now.unsaved, "chase", () => exportChase(title)),
  });
}

/** Chases go as they are stored, so that this needs no Python and loses nothing damaged. @param {string} title @param {Entry[]} entries @param {object[]} chases */
export const exportLibrary = (title, entries, chases) =>
  downloadJson(title, JSON.stringify({ ...LIBRARY, entries, chases }));

/** @param {GmApp} app @param {string} id @param {string} title */
export async function exportStored({ host, shell, ask }, id, title) {
  const { head, actions } = (await host.storage.load(id)) ?? {};
  const { save, error } = await ask({ op: "export_stored", head, actions });
  if (!error) return downloadJson(title, save);
  exportLibrary(title, [], [{ id, title, head, actions }]);
  shell.notices.say(`${error} Its stored pieces are exported as they are.`, "warn");
}

/** @param {GmApp} app @param {Entry} entry */
export async function exportScenario({ shell, ask }, entry) {
  const { text, error } = await ask({ op: "write_scenario", scenario: entry.draft });
  if (!error) return download(entry.title, ".toml", new Blob([text], { type: "application/toml" }));
  exportLibrary(entry.title, [entry], []);
  shell.notices.say("This scenario is unfinished, so it is exported as a draft, which only the library opens.", "warn");
}

/** @param {GmApp} app @param {Record<string, any>} scenario */
export async function shareLink({ host, shell, ask }, scenario) {
  const { link, error } = await ask({ op: "write_link", scenario });
  if (error) return shell.notices.say(error);
  const address = new URL(LINK + link, host.site).href;
  let copied = "";
  modal(shell.root, "A link to this scenario", (redraw) => {
    async function copy() {
      /** @type {HTMLInputElement | null} */ (shell.root.querySelector("[data-pychase-address]"))?.select();
      try {
        await navigator.clipboard.writeText(address);
        copied = "Copied.";
      } catch {
        copied = "Copy it with Ctrl+C.";
      }
      redraw();
    }
    return {
      body: html`<label class="pc-field"><span>Link</span><input type="text" readonly data-pychase-address .value=${address}>
        <small>The scenario is in the link itself, with its secrets, so it is for another GM. No server sees it.
          ${scenario.pictures ? "Uploaded pictures are left out: export a file to keep them." : nothing}</small></label>`,
      footer: html`<span role="status">${copied}</span>
        <button type="button" class="pc-primary" @click=${copy}>Copy the link</button><button>Done</button>`,
    };
  });
}
