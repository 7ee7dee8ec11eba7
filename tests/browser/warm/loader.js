// Takes the place of Pyodide's loader, which lies beside it as stock.js.

import { loadPyodide as load } from "./stock.js";

const snapshot = fetch(new URL("snapshot.bin", import.meta.url)).then((response) => response.arrayBuffer());

export async function loadPyodide(options) {
  /** Pyodide does not make room for a snapshot that is larger than a new Python. */
  async function createPyodideModule(settings) {
    const module = await options.createPyodideModule(settings);
    module._malloc((await snapshot).byteLength);
    return module;
  }
  return load({ ...options, createPyodideModule, _loadSnapshot: snapshot });
}
