// Asks the GM before a change of seats shows a screen more secrets.

import { html } from "lit-html";

/** @type {import("./gm.js").Feature} */
export function withheld({ shell, authority }) {
  /** The offers that the GM has put away. They stay in the menu. @type {Set<string>} */
  const declined = new Set();
  /** @param {import("../table/view.js").Withheld} offer */
  const key = ({ target }) => `${shell.chase()?.id} ${target}`;

  /** @param {import("../table/view.js").Withheld} offer */
  async function agree({ edit, target }) {
    const { error } = await shell.busy(authority.send({ do: "edit", edit, target }));
    if (error) shell.notices.say(error);
  }

  /** @param {import("../table/view.js").Withheld} offer */
  function toggle(offer) {
    if (!declined.delete(key(offer))) declined.add(key(offer));
    shell.redraw();
  }

  return ({ controls: { withheld: offers = [] } }) => {
    for (const old of declined) if (!offers.some((offer) => key(offer) === old)) declined.delete(old);
    return {
      strip: offers
        .filter((offer) => !declined.has(key(offer)))
        .map(
          (offer) => html`<p class="pc-link pc-withheld" role="status" data-mood="warn"><span>${offer.text}</span>
            <button type="button" @click=${() => agree(offer)}>${offer.label}</button>
            <button type="button" @click=${() => toggle(offer)}>Keep hidden</button></p>`,
        ),
      menu: offers
        .filter((offer) => declined.has(key(offer)))
        .map((offer) => ({ label: `${offer.label} more…`, press: () => toggle(offer) })),
    };
  };
}
