// Starts Pyodide, and writes down its memory. Usage: node snapshot.js TARGET RUNTIME_FILE...

import { readFileSync, writeFileSync } from "node:fs";
import { argv } from "node:process";
import { loadPyodide } from "../../../web/node_modules/pyodide/pyodide.mjs";

const [target, ...runtime] = argv.slice(2);
const file = (ending) => runtime.find((path) => path.endsWith(ending));

// Pyodide calls its snapshots private, so a new version may change them.
const pyodide = await loadPyodide({ stdLibURL: file("python_stdlib.zip"), _makeSnapshot: true });
pyodide.FS.writeFile("/tmp/pychase.whl", readFileSync(file(".whl")));
pyodide.FS.writeFile("/lib/packages.zip", readFileSync(file("packages.zip")));
pyodide.runPython(readFileSync(new URL("before.py", import.meta.url), "utf8"));
writeFileSync(target, pyodide.makeMemorySnapshot());
