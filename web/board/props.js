// What stands in a landscape. Each is drawn about 100 high, on its origin, in the colour that the pen holds.

import { noise } from "./noise.js";

/** @typedef {import("./pens.js").Pen} Pen */
/** @typedef {(pen: Pen, n: number, dark: boolean) => void} Prop `n` is its own number from 0 to 1. */

/** @param {Pen} pen @param {string} outline @param {string} [colour] */
function fill(pen, outline, colour) {
  if (colour) pen.fillStyle = colour;
  pen.fill(new Path2D(outline));
}

/** @param {Pen} pen @param {number} x @param {number} y @param {number} wide */
export function blob(pen, x, y, wide, high = wide) {
  pen.beginPath();
  pen.ellipse(x, y, wide, high, 0, 0, 7);
  pen.fill();
}

/** @param {Pen} pen @param {number} x @param {number} y @param {number} radius @param {string} colour */
export function shine(pen, x, y, radius, colour) {
  const light = (pen.fillStyle = pen.createRadialGradient(x, y, 0, x, y, radius));
  ["99", "38", "10", "00"].forEach((opacity, stop) => light.addColorStop(stop / 3, colour + opacity));
  blob(pen, x, y, radius);
}

/** @param {Pen} pen @param {number} n @param {boolean} dark @param {number} wide @param {number} high @param {number} step */
function windows(pen, n, dark, wide, high, step) {
  const columns = Math.floor((2 * wide) / step) - 1;
  for (let at = 0; at < columns * Math.floor(high / step / 1.4 - 0.5); at++) {
    const lit = noise(n + at) < 0.35;
    pen.fillStyle = dark ? (lit ? "#ffcf70b0" : "#00000028") : lit ? "#ffffff48" : "#1b233022";
    const [x, y] = [(at % columns) - columns / 2 + 0.25, Math.floor(at / columns) * 1.4 + 0.6];
    pen.fillRect(x * step, y * step - high, step / 2, step * 0.75);
  }
}

/** @satisfies {Record<string, Prop>} */
export const PROPS = {
  cloud(pen, n) {
    pen.beginPath();
    pen.roundRect(-190, -26, 380, 26, 13);
    for (let at = -2; at < 3; at++) {
      const radius = 56 - Math.abs(at) * 16 + noise(n + at) * 14;
      pen.moveTo(at * 56, -radius);
      pen.arc(at * 56, -radius, radius, 0, 7);
    }
    pen.fill();
  },
  mist(pen) {
    pen.scale(5, 1);
    shine(pen, 0, -50, 60, String(pen.fillStyle));
  },
  pine(pen) {
    fill(pen, "M0-110l13 32h-6l15 28h-8l18 34h-29v24h-6v-24h-29l18-34h-8l15-28h-6z");
    fill(pen, "M0-110l13 32h-6l15 28h-8l18 34h-32z", "#00000014");
  },
  oak(pen, n) {
    fill(pen, "M-6 8l3-60h6l3 60z");
    for (let at = 0; at < 7; at++) blob(pen, Math.cos(at) * 26, Math.sin(at) * 17 - 62, 17 + noise(n + at) * 9);
    pen.fillStyle = "#ffffff0c";
    blob(pen, 10, -76, 22, 14);
  },
  snag: (pen) => fill(pen, "M-6 8l3-48-22-20-9-24 13 21 18 12 2-54 4 40 17-14 6-20-2 23-21 21 1 14 25-13-25 20 3 42z"),
  cactus: (pen) =>
    fill(
      pen,
      "M-8 8v-44q-24 0-24-22v-14a6 6 0 0112 0v14q0 10 12 10v-44a8 8 0 0116 0v32q11 0 11-10v-10a6 6 0 0112 0v10q0 22-23 22v56z",
    ),
  rock(pen) {
    fill(pen, "M-80 20l18-66 44-38 52 14 34 46 12 44z");
    fill(pen, "M-18-84l52 14 34 46-52-12z", "#ffffff1c");
  },
  tuft: (pen) => fill(pen, "M-30 20l-34-90 44 62 4-92 22 88 30-76-8 80 44-46-36 74z"),
  glint: (pen, n, dark) => fill(pen, "M-300 0q300-60 600 0q-300-10-600 0", dark ? "#bcd4ff30" : "#ffffff60"),
  ripple: (pen) => fill(pen, "M-300 0q300-60 600 0q-300-10-600 0", "#00000016"),
  sail: (pen) => fill(pen, "M-44-14h92l-16 20h-64zM0-18v-84q34 40 36 84zM-5-18v-70q-10 44-34 70z"),
  lighthouse(pen, n, dark) {
    fill(pen, "M-90 8q40-34 78-32l5-56h-4v-4h5v-10l6-8 6 8v10h5v4h-4l5 56q50 2 90 32z");
    if (dark) shine(pen, 0, -89, 26, "#ffe9a8");
  },
  windmill: (pen) =>
    fill(pen, "M-16 10l7-66 9-10 9 10 7 66zM0-58l26-40 9 7zM0-58l40 26-7 9zM0-58l-26 40-9-7zM0-58l-40-26 7-9z"),
  house(pen, n, dark) {
    const [w, h] = [26 + n * 16, 46 + noise(n) * 34];
    pen.fillRect(-w, -h, 2 * w, h + 9);
    pen.fillRect(w * 0.4, -h - 30, 7, 30);
    const roof = `M${-w - 4} ${-h}l${n > 0.5 ? `14-24H${w - 10}` : `${w + 4}-36`}L${w + 4} ${-h}z`;
    fill(pen, roof);
    fill(pen, roof, dark ? "#00000030" : "#a8402a40");
    fill(pen, `M${w} 0v${-h}h-7v${h}z`, "#00000012");
    windows(pen, n, dark, w, h, 13);
  },
  spire(pen, n, dark) {
    fill(
      pen,
      n > 0.5
        ? "M-9 9v-69h-2l11-44 11 44h-2v28h30l8 12v29z"
        : "M-20 9v-53a20 22 0 0118-22l2-18 2 18a20 22 0 0118 22v53z",
    );
    pen.fillStyle = dark ? "#ffcf70b0" : "#ffffff60";
    blob(pen, 0, -50, 3.5);
  },
  tower(pen, n, dark) {
    const [w, h] = [12 + n * 9, 50 + noise(n) * 50];
    fill(pen, `M${-w} 9V${-h}h${w * 0.4}v-5h${w * 0.5}v${n < 0.3 ? -16 : 0}h1V${-h - 5}H${w * 0.6}v5H${w}V9z`);
    fill(pen, `M${w} 0v${-h}h-4v${h}z`, "#00000014");
    windows(pen, n, dark, w, h, 4.4);
  },
  lamp(pen, n, dark) {
    fill(pen, "M-1.5 9v-97q0-12 14-12h14v4h-14q-11 0-11 8v97z");
    if (dark) shine(pen, 21, -94, 24, "#ffd98a");
  },
  lantern(pen, n, dark) {
    fill(pen, "M-5 9l3-30v-61h-3l-4-18 9-9 9 9-4 18h-3v61l3 30z");
    fill(pen, "M-3-84l-3-14h12l-3 14z", "#ffe9b0");
    if (dark) shine(pen, 0, -91, 42, "#ffd98a");
  },
  barrel(pen) {
    fill(pen, "M-30 9q-18-54 0-104h60q18 50 0 104z");
    fill(pen, "M-36-72h72v6h-72zM-37-24h74v6h-74z", "#ffffff20");
  },
  cobble(pen, n) {
    pen.fillStyle = n > 0.6 ? "#ffffff12" : "#00000012";
    blob(pen, 0, -50, 170, 50);
  },
  rail: (pen) => fill(pen, "M-8 9v-69h-200v-34h416v34h-200v69z", "#ffffff30"),
  dash: (pen, n, dark) => fill(pen, "M-900 0l60-100h1740l-60 100z", dark ? "#ffe9a840" : "#fff6d890"),
  crystal(pen, n) {
    const colour = n > 0.5 ? "#6fe3e0" : "#c79bff";
    shine(pen, 0, -30, 95, colour);
    fill(pen, "M-12 12l-6-84 16-26 16 28-4 64 26-52 16-6 0 18-26 58zM-14 12l-30-48 2-18 16 8z", `${colour}b0`);
  },
  flame(pen, n) {
    pen.scale(n > 0.5 ? 1 : -1, 1);
    const tongue = "M-34 9q-16-36 6-66q0 18 10 22q-10-44 26-74q-8 34 14 52q8-8 8-20q22 44 4 86z";
    fill(pen, tongue);
    pen.scale(0.55, 0.55);
    fill(pen, tongue, "#ffe27a70");
  },
  star: (pen) => blob(pen, 0, -50, 50),
  asteroid(pen, n) {
    pen.translate(0, -50);
    pen.rotate(n * 7);
    fill(pen, "M-46-10l18-28 34-6 32 20 8 32-26 30-40 2-22-20z");
    pen.fillStyle = "#00000030";
    for (let at = 1; at < 4; at++) blob(pen, Math.cos(at * 2) * 20, Math.sin(at * 2) * 18, 3 + at * 2.5);
  },
};
