// The GM's Invite button and dialog, and the requests for a seat that need the GM's yes.

import { html, nothing } from "lit-html";
import { mistakeIn, PUBLIC_SERVERS } from "../joining/link.js";
import { refusalLine, strip, symbol } from "../ui/bits.js";
import { inviteDialog } from "../ui/invite.js";
import { askWhich, modal } from "../ui/modal.js";

const NEW_LINK = "The old link stops working, and every device must scan the new one and take its seat again.";

/** @type {import("./gm.js").Feature} */
export const inviting = (app) => (app.invitations ? invitingWith(app.invitations, app) : () => ({}));

/** @param {import("./invitations.js").Invitations} invitations @param {import("./gm.js").GmApp} app @returns {ReturnType<import("./gm.js").Feature>} */
function invitingWith(invitations, app) {
  const { shell, authority } = app;
  const { now, store } = invitations;
  let draw = () => {};
  let refusal = "";

  /** @param {Promise<any>} work */
  async function act(work) {
    refusal = (await shell.busy(work))?.error ?? "";
    shell.redraw();
  }

  /** @type {import("../ui/invite.js").InviteEvents} */
  const on = {
    connect(servers) {
      const error = mistakeIn(servers);
      act(error ? Promise.resolve({ error }) : invitations.overTheInternet(servers));
    },
    set(changes) {
      store.set(changes);
      shell.redraw();
    },
    lock: (locked) => act(invitations.ask({ do: "lock", on: locked })),
    putOut: (guest) => act(invitations.ask({ do: "put_out", guest })),
    give: (target, player) => act(authority.send({ do: "edit", edit: "give", target, values: { player } })),
  };

  const newLink = async () =>
    (await askWhich(shell.root, "Make a new link?", NEW_LINK, ["Make a new link"])) && act(invitations.newLink());

  const requests = () =>
    now.guests.map(({ id: guest, request }) => {
      /** @param {boolean} yes */
      const decide = (yes) => () => act(invitations.ask({ do: "decide", guest, yes }));
      return request ? strip(request, "info", { Allow: decide(true), Refuse: decide(false) }) : nothing;
    });

  async function openInvite() {
    if (app.now.connection !== "leading")
      return shell.notices.say("Invite from the window that runs this chase, or take over.");
    refusal = "";
    await shell.busy(invitations.begin());
    const servers = structuredClone((now.way ? store.get() : store.reread()).servers ?? PUBLIC_SERVERS);
    await modal(shell.root, "Invite players", (redraw) => {
      draw = redraw;
      const seating = shell.chase()?.view.controls.seating ?? [];
      return {
        body: html`${requests()}${inviteDialog({ ...now, link: invitations.link(), stored: store.get(), servers, seating }, on)}`,
        footer: html`${refusalLine(refusal)}${
          now.way
            ? html`<button type="button" @click=${() => act(invitations.stop())}>Stop inviting</button>
              <button type="button" @click=${newLink}>New link</button>`
            : nothing
        }<button class="pc-primary" autofocus>Done</button>`,
      };
    });
    draw = () => {};
  }

  return () => {
    draw();
    const here = now.guests.filter((guest) => guest.here).length;
    return {
      lead: html`<button type="button" class="pc-invite-button" data-pychase-invite @click=${openInvite}
        >${symbol("code")}<span>Invite</span>${here ? html`<b>${here}<span class="pc-unseen"> joined</span></b>` : nothing}</button>`,
      strip: html`${now.trouble ? strip(now.trouble, "warn") : nothing}${requests()}`,
    };
  };
}
