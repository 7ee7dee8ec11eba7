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
function newCounter({ id, name, colour, size }) {
  const counter = add(counters, "g", { "data-counter": id });
  add(counter, "circle", { r: size * 0.42, fill: colour });
  add(counter, "text", { y: size * 0.66, "font-size": size * 0.19 }).textContent = name;
  counter.onpointerdown = (event) => {
    counter.setPointerCapture(event.pointerId);
    counter.classList.add("held");
  };
  counter.onpointermove = (event) => counter.classList.contains("held") && put(counter, onMap(event));
  counter.onlostpointercapture = async (event) => {
    counter.classList.remove("held");
    const { error, warnings = [] } = await chase.drop(id, onMap(event));
    said.textContent = error ?? warnings.join(" ");
    // Wherever it was let go, it belongs where the chase says.
    const piece = pieces.get(id);
    if (piece) put(counter, piece.home);
  };
  return counter;
}

chase.on("view", (view) => {
  ground.replaceChildren();
  if (!view) return;
  const { focus, items, tokens } = view.scene.wide;
  const lit = tokens.flatMap(({ moves }) => moves.map(({ place }) => place));
  const [width, height] = [focus.right - focus.left, focus.bottom - focus.top];
  map.setAttribute("viewBox", `${focus.left - 20} ${focus.top - 20} ${width + 40} ${height + 40}`);
  for (const { place, x, y, w = 40, h = 40, id } of items)
    if (place || lit.includes(id))
      add(ground, "rect", { x: x - w / 2, y: y - h / 2, width: w, height: h, rx: 14, "data-ground": id });
});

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
