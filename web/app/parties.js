// Parties: runners that are saved from one scenario, to join another.

import { html } from "lit-html";
import { newId } from "../table/protocol.js";
import { named } from "../ui/bits.js";
import { partyFaces } from "../ui/gallery.js";
import { askName, cancelButton, modal } from "../ui/modal.js";
import { trimmed } from "./draft.js";
import { storageTrouble } from "./safekeeping.js";

/** For Python, which takes in what the GM corrected there. @param {import("./gm.js").GmApp} app @param {import("../storage/library.js").Entry} party */
export async function withLastChase({ host }, { draft }) {
  const { head, actions } = (draft.chase && (await host.storage.load(draft.chase).catch(() => undefined))) || {};
  return { party: draft, last: { head, actions } };
}

/** Under a title that is taken, it is that party's news. @param {import("./gm.js").GmApp} app @param {string} rules The rule set's title. @param {Record<string, any>} party */
export async function saveParty(app, rules, party) {
  const { host, shell, ask, library } = app;
  const title = await askName(shell.root, "Save these runners as a party", "Our party");
  if (!title) return;
  const stored = Promise.all([trimmed(ask, party), library.refresh()]).then(async ([saved]) => {
    const old = library.parties().find((each) => each.title === title);
    const { party: draft = saved } = old
      ? await ask({ op: "keep_party", saved, ...(await withLastChase(app, old)) })
      : {};
    return host.library.put({ id: old?.id ?? newId(), kind: "party", title, rules, draft, updated: Date.now() });
  });
  await shell.busy(
    stored.then(
      () => shell.notices.say(`${title} is saved. “Add a party” brings it into any scenario.`, "good"),
      (error) => shell.notices.say(`${title} was not saved: ${storageTrouble(error)}. Export the scenario to keep it.`),
    ),
  );
}

/** The party that the GM picks. @param {import("./gm.js").GmApp} app @param {string} rules The rule set's name. */
export async function pickParty({ shell, library }, rules) {
  await shell.busy(library.refresh());
  const parties = library.parties();
  const id = await modal(shell.root, "Add a party", () => ({
    body: parties.length
      ? html`<ul class="pc-offers">${parties.map(
          (party) => html`<li><button value=${party.id}>${partyFaces(party)}<strong>${named(party.title)}</strong>
            <small>${party.rules}${party.draft.rules === rules || party.draft.statistics?.[rules] ? "" : ": only names, crews, players and tokens carry over"}</small>
          </button></li>`,
        )}</ul>`
      : html`<p>You have no party yet. “Save as a party” keeps one side's runners for other scenarios.</p>`,
    footer: cancelButton,
  }));
  return parties.find((party) => party.id === id);
}
