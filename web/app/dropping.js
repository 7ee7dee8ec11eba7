// Files may be dropped anywhere on the app, or pasted into one of its pages.

import { importFiles } from "./importing.js";

const ABOUT_PICTURES = "To use a picture, press a runner's token or “Your own picture” in the editor.";

/** @param {File} file */
const isPicture = (file) => file.type.startsWith("image/");

/** @param {import("./gm.js").GmApp} app */
export function acceptDrops(app) {
  const { root, gone: signal, notices, busy } = app.shell;

  /** @param {File[]} files */
  async function take(files) {
    if (await app.safekeeping.mayLeave()) busy(importFiles(app, files));
  }

  /** @param {DragEvent} event */
  function drag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    root.toggleAttribute("data-dropping", event.type === "dragover");
    const files = [...event.dataTransfer.files];
    if (event.type !== "drop" || !files.length) return;
    if (isPicture(files[0])) notices.say(ABOUT_PICTURES, "info");
    else take(files);
  }

  /** A file, or the JSON that Pathbuilder shows. Other text is left to the field. @param {ClipboardEvent} event */
  function paste(event) {
    const text = event.clipboardData?.getData("text") ?? "";
    const files = [...(event.clipboardData?.files ?? [])];
    if (/^\s*\[?\s*\{\s*"/.test(text)) files.push(new File([text], "What you pasted"));
    if (!app.now.page || !files.length || isPicture(files[0])) return;
    event.preventDefault();
    take(files);
  }

  root.addEventListener("paste", paste, { signal });
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"]))
    root.addEventListener(type, drag, { signal });
}
