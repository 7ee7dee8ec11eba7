// Character files: what was read is shown, to be corrected, and then joins the open scenario or the party.

import { newId } from "../table/protocol.js";
import { openForm } from "../ui/form-dialog.js";
import { withLastChase } from "./parties.js";
import { storageTrouble } from "./safekeeping.js";

/** @typedef {import("./gm.js").GmApp} GmApp */
/** @typedef {{rules: string, add: (runners: object[]) => void}} Recruiting An open editor. */

/** @param {GmApp} app @param {{name: string, content: string}[]} files As base64. */
export async function takeCharacters(app, files) {
  const { shell, ask } = app;
  const editor = app.now.recruiting;
  const { error, title, form, rules, refused } = await ask({ op: "characters_form", files, rules: editor?.rules });
  if (error) return shell.notices.say(error);
  const heading = refused.length ? `${title}. Left out: ${refused.join(" ")}` : title;
  openForm(shell.root, { title: heading, form }, async (changed) => {
    const values = { ...form.values, ...changed };
    const party = editor ? undefined : app.library.quick().party();
    const reply = await ask({ op: "take_characters", rules, values, ...(party && (await withLastChase(app, party))) });
    if (reply.error) return reply;
    if (editor) {
      editor.add(reply.runners);
      return {};
    }
    const entry = { id: newId(), title: reply.title, rules: reply.rules, ...party, updated: Date.now() };
    try {
      await app.host.library.put({ ...entry, kind: "party", draft: { ...reply.party, chase: undefined } });
    } catch (failure) {
      return { error: `The party was not saved: ${storageTrouble(failure)}.` };
    }
    await app.library.refresh();
    app.library.quick().wish({ game: reply.game, party: entry.id });
    shell.root.querySelector(".pc-quick")?.scrollIntoView({ block: "nearest" });
    shell.notices.say(`${reply.title} joined the party.`, "good");
    return {};
  });
}
