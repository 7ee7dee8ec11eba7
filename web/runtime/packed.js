// The single file carries the site's other files inside it, as data: URLs. Elsewhere they are where they seem to be.

/** The copy of a file that this page carries, if it does. @param {string | URL} address */
export function packedCopy(address) {
  const [wanted] = String(address).split("#");
  const packed = [...document.querySelectorAll("script[data-pychase-file]")].find(
    (script) => new URL(script.getAttribute("data-pychase-file") ?? "", document.baseURI).href === wanted,
  );
  return packed?.textContent ?? undefined;
}

/** Fetch a file or a packed copy. A failure names it. @param {string} address @param {string} name */
export async function fetchFile(address, name) {
  const response = await fetch(address).catch(() => null);
  if (!response?.ok || !response.body) {
    throw new Error(`${name} could not be fetched (${response ? `HTTP ${response.status}` : "no connection"}).`);
  }
  const zipped = address.startsWith("data:application/gzip");
  return zipped ? response.body.pipeThrough(new DecompressionStream("gzip")) : response.body;
}
