// A memory snapshot of a Python that has read the rules, kept in the browser for the next start.
// Pyodide calls its snapshots private, so a new version of it may change them.

import { createStore, get, set } from "idb-keyval";

export const PACKAGES = "/lib/packages.zip";

const store = createStore("pychase snapshot", "latest");

/**
 * Undefined if there is none for this build, or it is damaged: gzip checks that.
 * @param {string} build @returns {Promise<ArrayBuffer | undefined>}
 */
export async function keptSnapshot(build) {
  try {
    const kept = await get("snapshot", store);
    if (kept.build !== build) return undefined;
    return await new Response(kept.gzipped.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  } catch {
    return undefined;
  }
}

/** @param {string} build @param {Uint8Array<ArrayBuffer>} memory */
export async function keepSnapshot(build, memory) {
  const gzipped = await new Response(new Blob([memory]).stream().pipeThrough(new CompressionStream("gzip"))).blob();
  await set("snapshot", { build, gzipped }, store);
}

/**
 * The wheel is unpacked by hand, since micropip would not survive in a snapshot.
 * @param {import("pyodide").PyodideAPI} pyodide Loaded with `_makeSnapshot`.
 * @param {Uint8Array} wheel @param {Uint8Array} packages
 */
export function prepareForSnapshot(pyodide, wheel, packages) {
  pyodide.FS.writeFile("/tmp/pychase.whl", wheel);
  pyodide.FS.writeFile(PACKAGES, packages);
  pyodide.runPython(`
import importlib, shutil, sys, sysconfig
shutil.unpack_archive("/tmp/pychase.whl", sysconfig.get_path("purelib"), "zip")
sys.path.append("${PACKAGES}")
importlib.invalidate_caches()
importlib.import_module("pychase.bridge.snapshot").prepare()`);
}

/**
 * Pyodide's options for starting from one. It does not make room for a snapshot that is larger than a new Python.
 * @param {ArrayBuffer} memory @param {(settings: object) => Promise<any>} createModule
 */
export const startingFrom = (memory, createModule) => ({
  _loadSnapshot: memory,
  /** @param {object} settings */
  async createPyodideModule(settings) {
    const module = await createModule(settings);
    module._malloc(memory.byteLength);
    return module;
  },
});
