// The window that shows the app.

import { element, reconcile } from "./session.js";

export class ChaseWindow extends foundry.applications.api.ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "pychase",
    classes: ["pychase-window"],
    window: { title: "pychase", icon: "fa-solid fa-person-running", resizable: true },
    position: { width: 1080, height: 760 },
  };

  async _renderHTML() {
    return element;
  }

  /** @param {HTMLElement} result @param {HTMLElement} content */
  _replaceHTML(result, content) {
    if (result.parentNode !== content) content.replaceChildren(result);
    reconcile(true);
  }

  _onClose() {
    // An open dialog would come back without its backdrop.
    for (const dialog of element.querySelectorAll("dialog")) dialog.close();
    element.remove();
    reconcile(false);
  }

  /** In v14 a window can move to another document, where our fonts and observers are not. */
  _canDetach() {
    return false;
  }
}

export async function openWindow() {
  const shown = foundry.applications.instances.get("pychase") ?? new ChaseWindow();
  await shown.render({ force: true });
  return shown;
}
