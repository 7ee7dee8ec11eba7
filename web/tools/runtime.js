// Gathers Python's files for the site. Pyodide itself compiles them, and only when what they come from has changed.

import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { digest, filesIn } from "./files.js";

const COMPILER = fileURLToPath(new URL("precompile.py", import.meta.url));
const PACKAGE = fileURLToPath(new URL("../../pychase", import.meta.url));
const PYODIDE = fileURLToPath(new URL("../node_modules/pyodide", import.meta.url));
const LOCK = join(PYODIDE, "pyodide-lock.json");

/**
 * Call precompile.py with some files, and take back the ones that it writes.
 * @param {{given: string[], made: string[], library?: string}} files
 * @param {(compiler: any) => unknown} work It finds the files under /tmp, and writes under /home.
 */
async function inPyodide({ given, made, library }, work) {
  const { loadPyodide } = await import("pyodide");
  const pyodide = await loadPyodide({ stdLibURL: library, env: { PYTHONPATH: "/tmp", PYTHONHASHSEED: "0" } });
  for (const path of [COMPILER, ...given]) pyodide.FS.writeFile(inbox(path), readFileSync(path));
  try {
    await work(pyodide.pyimport("precompile"));
  } catch (error) {
    // Node would print all of Pyodide's one line of source above it.
    console.error(`Compiling for the browser failed.\n${/** @type {Error} */ (error).message}`);
    process.exit(1);
  }
  for (const path of made) writeFileSync(path, pyodide.FS.readFile(outbox(path)));
}

/** @param {string} path */
const inbox = (path) => `/tmp/${basename(path)}`;
/** @param {string} path */
const outbox = (path) => `/home/${basename(path)}`;

/** @param {string} made @param {(string | Buffer)[]} sources @param {() => Promise<void>} work */
async function unlessFresh(made, sources, work) {
  const [stamp, now] = [`${made}.stamp`, digest(readFileSync(COMPILER), readFileSync(LOCK), ...sources)];
  if (existsSync(made) && existsSync(stamp) && readFileSync(stamp, "utf8") === now) return;
  await work();
  writeFileSync(stamp, now);
}

/** The modules from outside that pychase imports: the standard library is compiled again when they change. */
function outsideImports() {
  const sources = filesIn(PACKAGE).filter((name) => name.endsWith(".py"));
  const lines = sources.map((name) => readFileSync(join(PACKAGE, name), "utf8")).join("\n");
  return [...new Set(lines.match(/(?<=^(from|import) )(?!pychase)\w+/gm))].sort();
}

/** @param {string} buildFolder @returns {Promise<string[]>} Our wheel, the other packages and the standard library. */
async function compile(buildFolder) {
  const [folder, wheelFolder] = ["compiled", "wheels"].map((name) => join(buildFolder, name));
  mkdirSync(folder, { recursive: true });
  const wheels = readdirSync(wheelFolder)
    .filter((name) => name.endsWith(".whl"))
    .map((name) => join(wheelFolder, name));
  const [ours] = wheels.filter((path) => basename(path).startsWith("pychase-"));
  const theirs = wheels.filter((path) => path !== ours);
  const [wheel, packages, library] = [basename(ours), "packages.zip", "python_stdlib.zip"].map((name) =>
    join(folder, name),
  );
  await unlessFresh(library, [...theirs, ...outsideImports()], async () => {
    console.log("Compiling Python's library for the browser...");
    await inPyodide({ given: wheels, made: [packages, library] }, (compiler) => {
      compiler.packages(theirs.map(inbox), outbox(packages));
      return compiler.library(inbox(ours), outbox(packages), outbox(library));
    });
  });
  await unlessFresh(wheel, [readFileSync(ours)], () =>
    inPyodide({ given: [ours], made: [wheel], library }, (compiler) => compiler.wheel(inbox(ours), outbox(wheel))),
  );
  return [wheel, packages, library];
}

/**
 * Each file goes in a folder named by its content, so that no cache can pass off an old one as new.
 * @param {string} buildFolder @param {string} target
 * @returns {Promise<Record<string, number>>} The size of each, by its path under the target.
 */
export async function copyRuntime(buildFolder, target) {
  const stock = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"].map((name) => join(PYODIDE, name));
  const paths = [...stock, LOCK, ...(await compile(buildFolder))];
  return Object.fromEntries(
    paths.map((path) => {
      // Many servers give .mjs a type that browsers refuse to run.
      const name = `${digest(readFileSync(path))}/${basename(path).replace(/\.mjs$/, ".js")}`;
      cpSync(path, join(target, name));
      return [name, statSync(path).size];
    }),
  );
}
