// The backdrop, on a canvas of its own behind the board. It streams past at the chase's pace.

import { createBackdrop } from "./backdrops.js";
import { paintPicture } from "./pictures.js";

/** @typedef {{backdrop: string, picture?: ImageBitmap, dark: boolean, pace: number | null, covered: boolean, lifted: boolean, playing?: boolean}} Look */

// Scenery is soft, so a dense screen gets no more pixels than this.
const MOST_PIXELS = 1920 * 1080;
// Every other frame of a usual screen.
const STEP_MS = 28;
const LATE_MS = 40;
// This many late frames, close together, and it rests: for twice as long each time.
const STRAIN = 2.5;
const REST_MS = { first: 4000, longest: 120_000 };
// Of the nearest ridge, in the landscape's units a second.
const SPEED = { least: 30, most: 620 };

/** @param {HTMLElement} container */
export function createScenery(container) {
  const canvas = container.ownerDocument.createElement("canvas");
  canvas.className = "pc-scenery";
  canvas.style.cssText = "position: absolute; width: 100%; height: 100%";
  container.prepend(canvas);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  const paintBackdrop = createBackdrop();
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {Look | undefined} */
  let look;
  let size = { width: 1, height: 1 };
  let [travelled, speed, strain, rest] = [0, 0, 0, REST_MS.first];
  /** While beats play, one late frame stills it until they are over. */
  let yielded = false;
  let [stale, request, resting, lastFrame, lastStep] = [false, 0, 0, 0, 0];

  function draw() {
    stale = false;
    if (!look || (canvas.hidden = look.covered)) return;
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    const frame = { ...size, dark: look.dark, lifted: look.lifted, travelled, wind: speed / SPEED.most };
    if (look.picture) paintPicture(pen, look.picture, frame);
    else paintBackdrop(pen, look.backdrop, frame);
  }

  function wantedSpeed() {
    return !look || look.pace === null ? 0 : SPEED.least + (SPEED.most - SPEED.least) * look.pace ** 2;
  }

  /** A hidden tab is given no frames, so nothing is drawn there. @param {number} now */
  function tick(now) {
    request = 0;
    const late = lastFrame > 0 && now - lastFrame > LATE_MS;
    yielded = Boolean(look?.playing) && (yielded || late);
    if (lastFrame && !yielded) strain = strain * 0.97 + Number(late);
    if (strain > STRAIN) {
      resting = window.setTimeout(() => ((resting = 0), wake()), rest);
      [strain, rest] = [0, Math.min(rest * 2, REST_MS.longest)];
    }
    const free = !resting && !yielded && !calm.matches && !look?.picture && !look?.covered && canvas.isConnected;
    const streams = free && Math.max(speed, wantedSpeed()) > 2;
    if (!streams) speed = 0;
    else if (now - lastStep > STEP_MS) {
      const seconds = Math.min(0.1, (now - lastStep) / 1000);
      speed += (wantedSpeed() - speed) * seconds * 1.5;
      travelled += speed * seconds;
      rest = Math.max(REST_MS.first, rest - seconds * 1000);
      [stale, lastStep] = [true, now];
    }
    if (stale) draw();
    lastFrame = streams ? now : 0;
    if (streams) wake();
  }

  function wake() {
    request ||= requestAnimationFrame(tick);
  }
  calm.addEventListener("change", wake);

  return {
    /** @param {Look} now */
    show(now) {
      stale ||= /** @type {const} */ (["backdrop", "picture", "dark", "covered", "lifted"]).some(
        (key) => now[key] !== look?.[key],
      );
      look = now;
      wake();
    },
    /** @param {number} width @param {number} height */
    resize(width, height, density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)))) {
      [size, stale] = [{ width: Math.ceil(width * density), height: Math.ceil(height * density) }, true];
      wake();
    },
    /** As it looks now. */
    still: () => (draw(), canvas),
    destroy() {
      calm.removeEventListener("change", wake);
      cancelAnimationFrame(request);
      clearTimeout(resting);
      canvas.remove();
    },
  };
}
