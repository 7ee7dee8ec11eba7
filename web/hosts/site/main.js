import Konva from "konva";
import { startPython } from "../../runtime/python.js";

const root = document.getElementById("pychase");
const runtime = { base: new URL("python/", import.meta.url).href, files: RUNTIME_FILES };
const python = startPython(new URL("worker.js", import.meta.url), runtime, ({ doing }) => (root.textContent = doing));
const { labels } = await python.ask({});
const layer = new Konva.Layer();
new Konva.Stage({ container: root, width: 800, height: 200 }).add(layer);
for (const label of labels) layer.add(new Konva.Text(label));
root.dataset.pychaseState = "ready";
