// A page with a map of its own, kept in step with a chase. Add ?frame to its address to use an iframe.

/** @typedef {import("./embed.js").Point} Point */

const asked = new URLSearchParams(location.search);
const mount = asked.has("frame") ? (await import("./framing.js")).mountFrame : (await import("./main.js")).mount;
const [holder, said] = ["chase", "said"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
const [map, ground, counters] = /** @type {NodeListOf<SVGSVGElement>} */ (document.querySelectorAll("svg, svg > g"));
const chase = mount(holder, { name: "demo", theme: "dark" });
/** @type {Map<string, {counter: SVGElement, home: Point}>} */
const pieces = new Map();

/** @param {Element} parent @param {string} tag @param {Record<string, string | number>} attributes */
function add(parent, tag, attributes) {
  const shape = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  return shape;
}

/** @param {SVGElement} counter @param {Point} point */
const put = (counter, { x, y }) => (counter.style.translate = `${x}px ${y}px`);

/** @param {PointerEvent} event @returns {Point} */
function onMap({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(map.getScreenCTM()?.inverse());
  return { x, y };
}

/** @param {import("./embed.js").TokenMove["token"]} token */
function newCounter({ id, name, colour }) {
  const counter = add(counters, "g", { "data-counter": id });
  add(counter, "circle", { r: 17, fill: colour });
  add(counter, "text", { y: 28 }).textContent = name;
  counter.onpointerdown = (event) => {
    counter.setPointerCapture(event.pointerId);
    counter.classList.add("held");
  };
  counter.onpointermove = (event) => counter.classList.contains("held") && put(counter, onMap(event));
  counter.onlostpointercapture = async (event) => {
    counter.classList.remove("held");
    const { error, warnings = [] } = await chase.drop(id, onMap(event));
    if (error || !chase.view()?.outcome) said.textContent = error ?? warnings.join(" ");
    // Wherever it was let go, it belongs where the chase says.
    const piece = pieces.get(id);
    if (piece) put(counter, piece.home);
  };
  return counter;
}

/** Counters and words keep their size on the screen, however much of the scene shows. */
const rescale = () => map.style.setProperty("--pixel", String(1 / (map.getScreenCTM()?.a || 1)));
new ResizeObserver(rescale).observe(map);

chase.on("view", (view) => {
  ground.replaceChildren();
  if (!view) return;
  const { focus, items, tokens } = view.scene.wide;
  const lit = tokens.flatMap(({ moves }) => moves.map(({ place }) => place));
  const [width, height] = [focus.right - focus.left, focus.bottom - focus.top];
  map.setAttribute("viewBox", `${focus.left - 20} ${focus.top - 20} ${width + 40} ${height + 40}`);
  rescale();
  for (const { kind, x, y, points = [], material, width = 0 } of items)
    if (kind === "path" && material) add(ground, "path", { d: `M${[x, y, ...points]}`, "stroke-width": width });
  for (const { place, x, y, w = 40, h = 40, id } of items) {
    const look = lit.includes(id) ? "lit" : place && "place";
    if (look) add(ground, "rect", { x: x - w / 2, y: y - h / 2, width: w, height: h, class: look, "data-ground": id });
  }
  for (const { kind, id, x, y, h = 0, points = [], material, label, tone } of items) {
    // What belongs to a runner has that runner's id in its own, and our counters have names already.
    if (tokens.some((token) => id.split(" ").includes(token.id) || label === token.name)) continue;
    if (kind === "path" && !material) add(ground, "polyline", { points: [x, y, ...points].join(), class: tone });
    if (label && ["label", "badge", "zone", "card"].includes(kind)) {
      const words = add(ground, "text", { class: tone });
      words.textContent = label;
      put(words, { x, y: kind === "card" ? y + h / 2 - 20 : y - Math.max(0, h / 2 - 20) });
    }
  }
});

chase.on("outcome", (end) => (said.textContent = end?.summary.join(" ") ?? ""));

chase.on("moves", (moves) => {
  for (const { token, to } of moves) {
    const counter = pieces.get(token.id)?.counter ?? newCounter(token);
    if (to) {
      pieces.set(token.id, { counter, home: to });
      put(counter, to);
    } else {
      pieces.delete(token.id);
      counter.remove();
    }
  }
});

await chase.ready;
if (!chase.view()) await chase.start({ example: asked.get("example") ?? GALLERY[0].examples[0].name });

export {};
