// Turns pointers into taps, drags, pans and pinches.

/** @typedef {import("../table/view.js").Point} Point */

/**
 * @typedef {object} Hands What gestures do. Points are in the scene.
 * @property {(token: string) => boolean} canDrag
 * @property {(token: string, point: Point) => void} drag
 * @property {(token: string, point: Point | null, force: boolean) => void} drop A null point cancels.
 * @property {(point: Point, token: string | undefined) => void} tap
 * @property {(point: Point | null) => void} hover
 */

const SLOP = 6;

/**
 * @param {HTMLElement} element
 * @param {ReturnType<typeof import("./camera.js").createCamera>} camera
 * @param {Hands} hands
 * @param {AbortSignal} signal
 */
export function listenForGestures(element, camera, hands, signal) {
  /** @type {Map<number, {start: Point, last: Point, token?: string, moved: boolean}>} */
  const pointers = new Map();
  /** A tap acts on its click, which the app drops if it is half of a double one. @type {(() => void) | undefined} */
  let tap;

  element.addEventListener(
    "pointerdown",
    (event) => {
      tap = undefined;
      if (event.button > 1) return;
      const target = /** @type {HTMLElement} */ (event.target);
      const start = camera.onCanvas(event);
      pointers.set(event.pointerId, { start, last: start, token: target.dataset.pychaseToken, moved: false });
      target.setPointerCapture(event.pointerId);
    },
    { signal },
  );

  element.addEventListener(
    "pointermove",
    (event) => {
      const at = camera.onCanvas(event);
      const pointer = pointers.get(event.pointerId);
      if (!pointer) return hands.hover(camera.toScene(at));
      pointer.moved ||= pointers.size > 1 || distance(at, pointer.start) > SLOP;
      if (!pointer.moved) return;
      const other = [...pointers.values()].find((each) => each !== pointer);
      if (other) {
        other.moved = true;
        camera.zoom(distance(at, other.last) / (distance(pointer.last, other.last) || 1), other.last);
      } else if (pointer.token && hands.canDrag(pointer.token)) {
        hands.drag(pointer.token, camera.toScene(at));
      } else {
        camera.pan(at.x - pointer.last.x, at.y - pointer.last.y);
      }
      pointer.last = at;
    },
    { signal },
  );

  /** @param {PointerEvent} event */
  function lift(event) {
    const pointer = pointers.get(event.pointerId);
    pointers.delete(event.pointerId);
    const point = event.type === "pointerup" && !pointers.size ? camera.toScene(camera.onCanvas(event)) : null;
    if (pointer?.moved && pointer.token && hands.canDrag(pointer.token))
      hands.drop(pointer.token, point, event.shiftKey);
    else if (pointer && !pointer.moved && point) tap = () => hands.tap(point, pointer.token);
  }
  // Space on a token clicks too, with no pointer.
  element.addEventListener("click", (event) => event.detail && tap?.(), { signal });
  element.addEventListener("pointerup", lift, { signal });
  element.addEventListener("pointercancel", lift, { signal });
  element.addEventListener("pointerleave", () => hands.hover(null), { signal });
  element.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      camera.zoom(Math.exp(-Math.max(-120, Math.min(120, event.deltaY)) / 500), camera.onCanvas(event));
    },
    { signal, passive: false },
  );
}

/** @param {Point} one @param {Point} other */
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
