/** Hand the user a file. @param {string} title @param {string} ending @param {Blob} content */
export function download(title, ending, content) {
  const link = document.createElement("a");
  link.download = `${
    title
      .replace(/[^\p{L}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, "")
      .toLowerCase() || "chase"
  }${ending}`;
  link.href = URL.createObjectURL(content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
