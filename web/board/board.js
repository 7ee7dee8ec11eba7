// The board: a scene and its legal moves go in; picks, moves and drops come out. It knows no rules.

import { createCamera } from "./camera.js";
import { createCanvas } from "./canvas.js";
import { landing } from "./drops.js";
import { listenForGestures } from "./gestures.js";
import { bound, halt } from "./motion.js";
import { BODY_FONT, TITLE_FONT } from "./palette.js";
import { loadPictures } from "./pictures.js";
import { extent, frameAround, itemAt } from "./places.js";
import { createTwins } from "./twins.js";

/** @typedef {import("../table/view.js").Scene} Scene */
/** @typedef {import("../table/view.js").Token} Token */
/** @typedef {import("../table/view.js").Move} Move */
/** @typedef {import("../table/view.js").Point} Point */

/**
 * @typedef {object} BoardEvents
 * @property {(token: string) => void} select
 * @property {(token: string) => void} open A token was double-clicked.
 * @property {(move: Move) => Promise<unknown>} move
 * @property {(token: string, place: string) => Promise<unknown>} put A free token was dropped off its legal moves.
 * @property {(token: Token) => void} miss A token was dropped where it may not go.
 * @property {(edit: [string, string]) => void} edit
 * @property {() => void} camera It began or ceased to follow the action.
 * @property {Parameters<typeof loadPictures>[1]} picture Fetches an uploaded picture by its hash.
 */

const NARROW = 600;
/** @type {Record<string, number>} */
const ARROWS = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1 };

const idle = async () => {};
const UNHEARD = { select: idle, open: idle, move: idle, put: idle, miss: idle, edit: idle, camera: idle };

/** @param {HTMLElement} element An empty, positioned element. @param {Partial<BoardEvents> & Pick<BoardEvents, "picture">} heard */
export function mountBoard(element, heard) {
  /** @type {BoardEvents} */
  const on = { ...UNHEARD, ...heard };
  const page = element.ownerDocument;
  const [easel, over, twinLayer] = [0, 1, 2].map(() => element.appendChild(page.createElement("div")));
  easel.className = twinLayer.className = "pc-layer";
  Object.assign(over, { className: "pc-over", ariaHidden: "true" });
  const canvas = createCanvas(easel, placeTwins);
  const camera = createCamera(canvas.stage, element, on.camera);
  const twins = createTwins(twinLayer, { focus: ({ id }) => on.select(id), open: ({ id }) => on.open(id), key });
  const stop = new AbortController();
  /** @type {{layouts: {wide: Scene, tall?: Scene}, selected?: string, dark: boolean, still?: boolean, playing?: boolean} | undefined} */
  let shown;
  /** @type {Scene | undefined} */
  let scene;
  /** The place under the pointer or the keyboard's cursor. @type {string | undefined} */
  let aim;
  /** @type {string | undefined} */
  let dragged;
  let [width, upright] = [0, false];

  /** @param {string | null | undefined} id */
  const token = (id) => scene?.tokens.find((each) => each.id === id);
  /** @param {string | undefined} id */
  const item = (id) => scene?.items.find((each) => each.id === id);
  /** The lit moves: the selected token's, or else those of one that has any. */
  const moves = () =>
    (dragged || token(shown?.selected)?.moves.length
      ? token(dragged ?? shown?.selected)
      : scene?.tokens.find((each) => each.moves.length)
    )?.moves ?? [];
  /** @param {Point} point */
  const litAt = (point) =>
    itemAt(
      moves().flatMap(({ place }) => item(place) ?? []),
      point,
    );
  /** @param {Point} point */
  const editableAt = (point) => itemAt(scene?.items.filter(({ edit }) => edit) ?? [], point);
  /** @param {string | undefined} place */
  const moveTo = (place) => moves().find((move) => move.place === place);

  /** @param {boolean} animated */
  function paint(animated) {
    if (!shown || !element.clientWidth) return;
    animated &&= !shown.still;
    const { wide, tall } = shown.layouts;
    // A question that takes some of its height must not turn the board on its side.
    if (width !== element.clientWidth) upright = (width = element.clientWidth) < Math.max(NARROW, element.clientHeight);
    scene = tall && upright ? tall : wide;
    canvas.paint(scene, { ...shown, animated });
    if (camera.following()) camera.show((upright && scene.close_up) || scene.focus, animated);
    light();
  }

  function repaint() {
    canvas.refresh();
    paint(Boolean(scene));
  }

  function light() {
    const offered = new Map(moves().map(({ place, label }) => [place, label]));
    if (dragged && aim && !offered.has(aim)) offered.set(aim, "Override");
    canvas.light(
      [...offered].flatMap(([place, label]) => {
        const lit = item(place);
        return lit ? [{ item: lit, label, aimed: place === aim }] : [];
      }),
    );
    twins.update(scene?.tokens ?? [], shown?.selected, [...offered.keys()], moveTo(aim)?.label ?? "");
    placeTwins();
  }

  /** @param {string | undefined} place */
  function aimAt(place) {
    if (place === aim) return;
    aim = place;
    light();
  }

  function placeTwins() {
    const [scale, origin] = [canvas.stage.scaleX(), canvas.stage.position()];
    over.style.transform = `translate(${origin.x}px, ${origin.y}px) scale(${scale})`;
    twins.place(({ pychaseToken, pychasePlace }) => {
      const lit = item(pychasePlace);
      const at = pychaseToken ? canvas.tokenExtent(pychaseToken) : lit && extent(lit);
      return at && { x: origin.x + at.x * scale, y: origin.y + at.y * scale, w: at.w * scale, h: at.h * scale };
    });
  }

  /** Arrows step through the lit moves, and Enter takes one. @param {Token} focused @param {KeyboardEvent} event */
  function key(focused, event) {
    const places = moves().map(({ place }) => place);
    const move = moveTo(aim);
    if (event.key in ARROWS && places.length) {
      const from = places.indexOf(aim ?? litAt(focused)?.id ?? "");
      aimAt(
        places.at((Math.max(from, from < 0 && ARROWS[event.key] < 0 ? 0 : -1) + ARROWS[event.key]) % places.length),
      );
    } else if (event.key === "Enter") {
      if (move) on.move(move);
      else on.open(focused.id);
    } else {
      return;
    }
    event.preventDefault();
  }

  /** @param {Token} mover @param {Point} point @param {boolean} force */
  function land(mover, point, force) {
    const landed = landing(scene?.items ?? [], mover, point, force);
    if (!landed) return on.miss(mover);
    if (!landed.home) return landed.move ? on.move(landed.move) : on.put(mover.id, landed.place);
  }

  listenForGestures(
    element,
    camera,
    {
      canDrag: (id) => Boolean(token(id)?.free || token(id)?.moves.length),
      drag(id, point) {
        const [node, mover] = [canvas.tokenNode(id), token(id)];
        if (!node || !mover) return;
        dragged = id;
        halt(node);
        node.position(point).moveToTop();
        aimAt(landing(scene?.items ?? [], mover, point)?.place);
      },
      async drop(id, point, force) {
        const mover = token(id);
        dragged = aim = undefined;
        if (mover && point) await land(mover, point, force);
        paint(true);
      },
      tap(point, id) {
        const [move, edit] = [moveTo(litAt(point)?.id), editableAt(point)?.edit];
        if (id) on.select(id);
        else if (move) on.move(move);
        else if (edit) on.edit(edit);
      },
      hover(point) {
        aimAt(point ? litAt(point)?.id : undefined);
        element.style.cursor = aim || (point && editableAt(point)) ? "pointer" : "";
      },
    },
    stop.signal,
  );

  /** Where a token will stand, in the scene. @param {string | null} id */
  function spot(id) {
    const node = canvas.tokenNode(id ?? "");
    return node && { ...bound(node), size: canvas.tokenExtent(id ?? "")?.w ?? 0 };
  }

  function resize() {
    if (!element.clientWidth || !element.clientHeight) return;
    canvas.resize(element.clientWidth, element.clientHeight);
    // A question that takes or gives back some height comes just as the beats begin, and must not cut them.
    paint(Boolean(scene) && width === element.clientWidth);
  }
  const sizes = new ResizeObserver(resize);
  sizes.observe(element);
  // A window that moves to a denser screen keeps its size.
  const watchDensity = () =>
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
      "change",
      () => {
        resize();
        watchDensity();
      },
      { once: true, signal: stop.signal },
    );
  watchDensity();
  const fonts = [`16px ${BODY_FONT}`, `bold 16px ${BODY_FONT}`, `16px ${TITLE_FONT}`];
  Promise.allSettled(fonts.map((font) => page.fonts.load(font))).then(repaint);
  resize();

  return {
    /** @param {NonNullable<typeof shown>} now */
    update(now) {
      const looks = /** @type {const} */ (["layouts", "selected", "dark", "still", "playing"]);
      if (looks.every((look) => shown?.[look] === now[look])) return;
      if (shown?.layouts !== now.layouts) {
        aim = undefined;
        loadPictures(now.layouts.wide, on.picture).then((arrived) => arrived && repaint());
      }
      shown = now;
      paint(Boolean(scene));
    },
    /** Everything stands at once where it was going. */
    settle: () => paint(false),
    /** For effects: what is put in it is placed and sized as the scene is. */
    over,
    token,
    /** @param {string | null} id */
    node: (id) => canvas.tokenNode(id ?? ""),
    spot,
    /** Where the tokens will be on the screen, once they and the camera stop. */
    sights: () =>
      (scene?.tokens ?? []).flatMap(({ id }) => {
        const at = spot(id);
        return at ? [{ id, ...camera.foreseen(at) }] : [];
      }),
    strained: canvas.strained,
    zoom: camera.zoom,
    following: camera.following,
    follow() {
      camera.setFollowing(true);
      paint(true);
    },
    showAll() {
      camera.setFollowing(false);
      if (scene) camera.show(frameAround(scene.items, scene.focus), true);
    },
    destroy() {
      shown = undefined;
      stop.abort();
      sizes.disconnect();
      halt(canvas.stage);
      canvas.destroy();
      element.replaceChildren();
    },
  };
}
