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
  const pyodide = await load({ ...options, createPyodideModule, _loadSnapshot: snapshot });
  const { pyimport } = pyodide;
  // The worker's own install of pychase, which the snapshot holds already. Plug-ins get the real micropip.
  const installed = { install: { callKwargs: () => pyodide.runPython("put_files()") } };
  pyodide.pyimport = (name) => (name === "micropip" ? installed : pyimport(name));
  return pyodide;
}
