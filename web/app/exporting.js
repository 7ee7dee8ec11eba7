// The menu entry that hands the GM the whole chase as a file.

import { download } from "../hosts/site/download.js";

/** @type {import("./gm.js").Feature} */
export function exporting({ shell, authority }) {
  /** @param {string} title */
  async function exportChase(title) {
    const { save, error } = await shell.busy(authority.ask({ op: "export" }));
    if (error) shell.notices.say(error);
    else download(title, ".pychase.json", new Blob([save], { type: "application/json" }));
  }
  return ({ title }) => ({ menu: [{ label: "Export this chase", press: () => exportChase(title) }] });
}
