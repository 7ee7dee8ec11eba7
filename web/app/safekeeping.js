// When storage fails: say so, offer the export, and let nothing be lost by leaving.

import { html, nothing } from "lit-html";
import { askWhich } from "../ui/modal.js";

/** The cause, as part of a sentence. @param {any} error */
export function storageTrouble(error) {
  if (error?.name === "QuotaExceededError") return "this browser's storage is full";
  if (error?.name === "SecurityError") return "this browser blocks storage for this site";
  return `storage failed (${error?.message?.replace(/\.$/, "") || error?.name || "no cause was given"})`;
}

/** @param {HTMLElement} root @param {AbortSignal} signal */
export function createSafekeeping(root, signal) {
  /** What is on the screen and in no storage. @type {{what: string, exportIt: () => unknown} | undefined} */
  let unsaved;
  addEventListener("beforeunload", (event) => unsaved && event.preventDefault(), { signal });

  return {
    /** Each page says at every draw how its storing goes, and gets a strip to show. @param {unknown} error @param {string} what @param {() => unknown} exportIt */
    watch(error, what = "", exportIt = () => {}) {
      unsaved = error ? { what, exportIt } : undefined;
      if (!error) return nothing;
      return html`<p class="pc-link" role="alert" data-mood="bad" data-pychase-unsaved>
        <span>This ${what} is not being saved: ${storageTrouble(error)}. Carry on, and export it before you leave. Any earlier save is kept.</span>
        <button type="button" @click=${exportIt}>Export</button></p>`;
    },

    async mayLeave() {
      if (!unsaved) return true;
      const { what, exportIt } = unsaved;
      const text = "What you did since the last good save will be lost, unless you export it.";
      const choice = await askWhich(root, `This ${what} is not saved`, text, ["Leave anyway", "Export and leave"]);
      if (choice === "Export and leave") await exportIt();
      return Boolean(choice);
    },
  };
}
