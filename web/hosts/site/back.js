// The browser's Back button leads from the editor to the library, so the editor has an entry of its own in the history.

const EDITOR = "editor";

/** Gives the host's `editing`. @param {() => import("../../app/gm.js").GmApp} theApp */
export function backFromEditor(theApp) {
  let editing = false;
  /** Set while the editor's entry is being dropped. @type {((value?: unknown) => void) | undefined} */
  let dropped;

  function match() {
    if (dropped || editing === (history.state === EDITOR)) return;
    if (editing) {
      // Going back must not follow a scenario's link again.
      history.replaceState(null, "", location.href.split("#")[0]);
      history.pushState(EDITOR, "");
    } else {
      theApp().shell.busy(new Promise((resolve) => (dropped = resolve)));
      history.back();
    }
  }

  addEventListener("popstate", async () => {
    if (dropped) dropped = void dropped();
    // A link that was pasted into the address bar.
    else if (location.hash) return;
    else if (editing && history.state !== EDITOR) await theApp().home();
    match();
  });

  return (/** @type {boolean} */ open) => {
    editing = open;
    match();
  };
}
