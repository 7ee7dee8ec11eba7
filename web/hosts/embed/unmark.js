// Konva names itself in a global, even over a host's own copy. Import this before Konva, and call `unmark` after.

const page = /** @type {{Konva?: unknown}} */ (globalThis);
const hosts = page.Konva;
if (hosts) page.Konva = undefined;

export function unmark() {
  if (hosts) page.Konva = hosts;
  else delete page.Konva;
}
