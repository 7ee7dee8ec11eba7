// Where the GM adds and removes plug-ins.

import { html, nothing } from "lit-html";
import { base64 } from "../table/bytes.js";
import { inputOf, refusalLine } from "../ui/bits.js";
import { cancelButton, modal } from "../ui/modal.js";

/** @typedef {import("./plugins.js").PlugIn} PlugIn */

// Just enough of a file for Python to see that it is over the limit.
const MOST_READ = 10_000_001;

/** @param {HTMLElement} root @param {PlugIn} plugIn */
const consent = (root, { name, version, summary }) =>
  modal(root, "Run this code?", () => ({
    body: html`<div class="pc-plugins">
      <p><strong>${name} ${version}</strong> <small>${summary}</small></p>
      <p class="pc-warning">A plug-in is a program, and pychase cannot check it. Add it only if you trust whoever made it.</p>
      <p>It will run each time you open pychase here. It could:</p>
      <ul>
        <li>read, change or delete all that this site keeps in this browser: every chase, with its secrets;</li>
        <li>send that to anyone on the internet, and fetch more code;</li>
        <li>act as you on this site, and change what you and your players see.</li>
      </ul>
      <p>The browser keeps it from the files on your computer.</p>
    </div>`,
    footer: html`${cancelButton}<button class="pc-primary" value="add">I trust it: add it</button>`,
  }));

/** @param {import("./gm.js").GmApp} app */
export async function openPlugIns({ shell, python, plugIns }) {
  let [doing, refusal, open] = ["", "", true];
  let draw = () => {};

  /** @param {string} what @param {() => Promise<string | void>} work It gives what went wrong. */
  async function attempt(what, work) {
    [doing, refusal] = [what, ""];
    draw();
    refusal = (await shell.busy(work()).catch((error) => error.message)) ?? "";
    doing = "";
    if (refusal && !open) shell.notices.say(refusal);
    draw();
    shell.redraw();
  }

  /** @param {Event} event */
  async function chosen(event) {
    const input = inputOf(event);
    const [file] = input.files ?? [];
    input.value = "";
    if (!file) return;
    /** @type {PlugIn | undefined} */
    let offered;
    await attempt(`Reading ${file.name}`, async () => {
      const content = base64(new Uint8Array(await file.slice(0, MOST_READ).arrayBuffer()));
      const reply = await python.ask({ op: "describe_wheel", content });
      if (reply.error) return `${file.name}: ${reply.error}`;
      offered = { ...reply, content };
    });
    if (offered && open && (await consent(shell.root, offered))) await install(offered);
  }

  /** @param {PlugIn} plugIn */
  const install = (plugIn) =>
    attempt(`Installing ${plugIn.name}`, async () => {
      const cause = await plugIns.add(plugIn, python.settle);
      // If it failed, the one that it was to replace comes back.
      await python.settle();
      return cause;
    });

  /** @param {PlugIn} plugIn */
  const remove = (plugIn) => attempt(`Removing ${plugIn.name}`, () => plugIns.remove(plugIn).then(python.settle));

  /** @param {PlugIn} plugIn */
  function entry(plugIn) {
    const { name, version, summary, fault } = plugIn;
    const on = doing || plugIns.wanted().includes(plugIn);
    return html`<li data-pychase-plugin=${name}>
      <p>
        <strong>${name} ${version}</strong> <small>${summary}</small>
        ${on ? nothing : html`<span class="pc-refusal">Switched off${fault ? `: ${fault}` : " for this start."}</span>`}
      </p>
      ${on ? nothing : html`<button type="button" @click=${() => install(plugIn)}>Switch on</button>`}
      <button type="button" aria-label="Remove ${name}" ?disabled=${doing} @click=${() => remove(plugIn)}>Remove</button>
    </li>`;
  }

  await plugIns.loaded;
  await modal(shell.root, "Plug-ins", (redraw) => {
    draw = redraw;
    return {
      body: html`<div class="pc-plugins">
        <p>A plug-in adds a rule set. It comes as a Python wheel, a file that ends in .whl, and is kept in this browser.</p>
        ${plugIns.all().length ? html`<ol>${plugIns.all().map(entry)}</ol>` : nothing}
        ${doing ? html`<p role="status">${doing}… <progress aria-label=${doing}></progress></p>` : nothing}
      </div>`,
      footer: html`${refusalLine(refusal)}
        <label class="pc-button"
          >Add a wheel<input class="pc-unseen" type="file" accept=".whl" ?disabled=${doing} @change=${chosen}></label>
        <button class="pc-primary">Done</button>`,
    };
  });
  open = false;
}
