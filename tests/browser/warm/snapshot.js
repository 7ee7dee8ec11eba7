// Takes the app's own snapshot, ahead of time. Usage: node snapshot.js TARGET RUNTIME_FILE...

import { readFileSync, writeFileSync } from "node:fs";
import { argv } from "node:process";
import { loadPyodide } from "../../../web/node_modules/pyodide/pyodide.mjs";
import { prepareForSnapshot } from "../../../web/runtime/snapshot.js";

const [target, ...runtime] = argv.slice(2);
const file = (ending) => runtime.find((path) => path.endsWith(ending));

const pyodide = await loadPyodide({ stdLibURL: file("python_stdlib.zip"), _makeSnapshot: true });
prepareForSnapshot(pyodide, readFileSync(file(".whl")), readFileSync(file("packages.zip")));
// The editor forecasts after each keystroke, which would keep a core busy for the whole of its tests.
pyodide.runPython("from pychase.bridge import forecasts; forecasts.ENOUGH, forecasts.WAVE = 0.2, 40");
writeFileSync(target, pyodide.makeMemorySnapshot());
