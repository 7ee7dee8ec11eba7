// The yardstick for start-up: Pyodide as it comes, with micropip installing wheels of source.

addEventListener("message", async ({ data: wheels }) => {
  const base = new URL(".", import.meta.url).href;
  const { loadPyodide } = await import(`${base}pyodide.mjs`);
  const pyodide = await loadPyodide({ indexURL: base, packageBaseUrl: base });
  const [installer, ...others] = wheels.map((name) => base + name);
  await pyodide.loadPackage(installer);
  await pyodide.pyimport("micropip").install.callKwargs(pyodide.toPy(others), { deps: false });
  pyodide.pyimport("pychase.bridge").Bridge();
  postMessage("ready");
});
