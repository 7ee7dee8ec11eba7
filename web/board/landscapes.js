// Each backdrop: a sky, then ridges from far to near. Lengths are in units, of which a picture is about 600 high.

/**
 * Props: their kind, how many to a repeat of the ridge, and their height. With a fourth number they are strewn that
 * far below the ridge (or above, if it is negative), and with 0 they stand evenly in a row.
 * @typedef {[keyof typeof import("./props.js").PROPS, number, number, number?]} Props
 *
 * @typedef {object} Ridge
 * @property {number} foot As a share of the picture's height.
 * @property {string} colour By day.
 * @property {[string, number, number]} [line] Its outline, bumps to a repeat, and height. Without one, the props float.
 * @property {Props[]} [props]
 * @property {boolean} [hangs] From above.
 * @property {boolean} [glows] Night does not dim it.
 * @property {string} [crest] The colour of light along its outline.
 *
 * @typedef {object} Landscape
 * @property {[string, string]} day The sky, at the top and at the horizon.
 * @property {[string, string]} night
 * @property {string} [sun]
 * @property {boolean} [planet] In place of a sun, and the stars show by day.
 * @property {string} [motes] The colour of what the wind carries.
 * @property {Ridge[]} ridges
 */

/** @param {string} colour @returns {Ridge} */
const clouds = (colour) => ({ foot: 0.24, colour, props: [["cloud", 7, 30, -105]] });
/** @param {number} foot @param {number} size @param {string} colour @returns {Ridge} */
const swell = (foot, size, colour) => ({
  foot,
  colour,
  line: ["waves", Math.round(300 / size), size * 1.25],
  crest: "#ffffff",
  props: [["glint", Math.round(420 / size), size * 0.5 + 2, 30 + size * 3]],
});
/** @param {number} foot @param {string} colour @param {Props[]} props @returns {Ridge} */
const level = (foot, colour, ...props) => ({ foot, colour, line: ["hills", 1, 0], props });
/** @param {number} foot @param {string} colour @param {number} bumps @param {number} high @param {Props[]} props @returns {Ridge} */
const hills = (foot, colour, bumps, high, ...props) => ({ foot, colour, line: ["hills", bumps, high], props });
/** @param {number} foot @param {string} colour @returns {Ridge} */
const mist = (foot, colour) => ({ foot, colour, props: [["mist", 9, 90, -40]] });

/** @type {Record<string, Landscape>} */
export const LANDSCAPES = {
  sea: {
    day: ["#5fb2e8", "#fdf1d6"],
    night: ["#070e26", "#38609c"],
    sun: "#fff6d8",
    ridges: [
      clouds("#ffffff"),
      {
        foot: 0.33,
        colour: "#93bcd0",
        line: ["isles", 7, 34],
        props: [
          ["lighthouse", 1, 44],
          ["sail", 2, 17],
        ],
      },
      swell(0.34, 4, "#6dbcd8"),
      swell(0.44, 8, "#50a9d0"),
      swell(0.58, 14, "#3a94c4"),
      swell(0.76, 22, "#297fb5"),
      swell(0.96, 34, "#1c69a2"),
    ],
  },
  dawn: {
    day: ["#9f86c8", "#ffd194"],
    night: ["#120d2e", "#8a4560"],
    sun: "#fff1cf",
    ridges: [
      clouds("#ffd0c0"),
      { foot: 0.33, colour: "#c295ae", line: ["isles", 9, 56], props: [["lighthouse", 1, 44]] },
      swell(0.34, 4, "#d3aab4"),
      swell(0.44, 8, "#a79ac4"),
      swell(0.58, 14, "#8189c0"),
      swell(0.76, 22, "#6276b4"),
      swell(0.96, 34, "#4961a2"),
    ],
  },
  plains: {
    day: ["#6dbbee", "#f6f3dc"],
    night: ["#081028", "#3c6496"],
    sun: "#fff8dc",
    ridges: [
      clouds("#ffffff"),
      { foot: 0.37, colour: "#adc8d4", line: ["peaks", 9, 80] },
      hills(0.43, "#a6c9a0", 7, 50, ["oak", 16, 18], ["windmill", 2, 44]),
      hills(0.55, "#a3c877", 5, 50, ["oak", 7, 46], ["ripple", 26, 10, 110]),
      hills(0.76, "#86b862", 4, 50, ["tuft", 40, 11], ["ripple", 16, 18, 130]),
      hills(1, "#5f9c4c", 4, 50, ["tuft", 50, 30], ["rock", 3, 26]),
    ],
  },
  forest: {
    day: ["#8fd0d2", "#f4f5cf"],
    night: ["#06121f", "#357078"],
    sun: "#fbfbe2",
    motes: "#f4ffa8",
    ridges: [
      clouds("#f8fdf2"),
      { foot: 0.38, colour: "#aed0c4", line: ["peaks", 7, 100] },
      hills(0.45, "#8dbea2", 6, 44, ["pine", 120, 36]),
      hills(0.6, "#68a67f", 5, 30, ["pine", 44, 80], ["oak", 10, 66]),
      hills(0.8, "#54945f", 4, 30, ["pine", 7, 150], ["tuft", 40, 14], ["ripple", 16, 16, 110]),
      hills(1.02, "#336f4b", 5, 44, ["tuft", 44, 36], ["rock", 4, 36], ["pine", 2, 250]),
    ],
  },
  desert: {
    day: ["#ee9f68", "#fdeccb"],
    night: ["#100d2a", "#7d5080"],
    sun: "#fffbe6",
    ridges: [
      clouds("#ffe6cc"),
      { foot: 0.39, colour: "#e6ac8a", line: ["mesas", 17, 84] },
      { foot: 0.47, colour: "#cf8059", line: ["mesas", 11, 96] },
      { ...hills(0.56, "#ecc68c", 5, 50, ["cactus", 8, 30], ["ripple", 30, 8, 110]), crest: "#fff3d0" },
      { ...hills(0.77, "#e5b570", 4, 60, ["rock", 6, 14], ["ripple", 20, 16, 130]), crest: "#fff3d0" },
      hills(1.01, "#c48a4c", 4, 50, ["cactus", 3, 120], ["rock", 6, 34], ["tuft", 9, 26]),
    ],
  },
  mountains: {
    day: ["#6ea6dd", "#eef3fb"],
    night: ["#06102a", "#2f5a80"],
    sun: "#ffffff",
    motes: "#ffffff",
    ridges: [
      clouds("#ffffff"),
      { foot: 0.42, colour: "#b5c8e4", line: ["peaks", 8, 170], crest: "#ffffff" },
      { foot: 0.51, colour: "#8fa8cd", line: ["peaks", 6, 120], crest: "#ffffff" },
      hills(0.57, "#7694ae", 6, 30, ["pine", 70, 40]),
      { ...hills(0.65, "#dbe7f4", 5, 44, ["ripple", 24, 10, 110]), crest: "#ffffff" },
      { ...hills(0.83, "#e9f1fa", 4, 50, ["ripple", 16, 18, 110]), crest: "#ffffff" },
      hills(1.04, "#587892", 5, 40, ["pine", 5, 150], ["rock", 8, 36]),
    ],
  },
  town: {
    day: ["#86aee4", "#fde3c8"],
    night: ["#0a0e2a", "#5d4f96"],
    sun: "#fff3dc",
    ridges: [
      clouds("#fff6ee"),
      hills(0.4, "#cbc3d4", 5, 40, ["spire", 7, 90], ["house", 60, 26]),
      level(0.5, "#b4a9c0", ["spire", 3, 150], ["house", 40, 62]),
      level(0.64, "#b39690", ["house", 24, 104]),
      level(0.65, "#b9ab9c", ["cobble", 260, 7, 155]),
      level(0.98, "#756a7c", ["lantern", 3, 170, 0], ["barrel", 5, 44]),
    ],
  },
  skyline: {
    day: ["#6fa9dd", "#e9eef0"],
    night: ["#080a24", "#5a3575"],
    sun: "#fffbea",
    ridges: [
      clouds("#ffffff"),
      level(0.46, "#b7c8da", ["tower", 50, 170]),
      level(0.56, "#92a8c2", ["tower", 22, 220]),
      level(0.62, "#74869f", ["oak", 16, 44], ["lamp", 8, 90, 0]),
      level(0.64, "#757b87", ["ripple", 30, 8, 100]),
      { foot: 0.81, colour: "#757b87", props: [["dash", 6, 6, 0]] },
      level(0.99, "#4f5869", ["rail", 10, 40, 0]),
    ],
  },
  highway: {
    day: ["#62aee6", "#fbeccd"],
    night: ["#080d28", "#48406e"],
    sun: "#fff8dc",
    ridges: [
      clouds("#ffffff"),
      { foot: 0.39, colour: "#b6bdd2", line: ["peaks", 8, 100] },
      hills(0.46, "#b8c197", 6, 50, ["oak", 14, 18]),
      level(0.53, "#94a66f", ["oak", 9, 54], ["lamp", 5, 110, 0], ["rail", 20, 20, 0]),
      level(0.55, "#757b87", ["ripple", 30, 8, 110]),
      { foot: 0.75, colour: "#757b87", props: [["dash", 6, 6, 0]] },
      level(0.96, "#66804c", ["rail", 10, 40, 0], ["tuft", 30, 24]),
    ],
  },
  cavern: {
    day: ["#7c719f", "#b9cbd8"],
    night: ["#0d0a1e", "#2f5578"],
    motes: "#b8f4f0",
    ridges: [
      { foot: 0.1, colour: "#9a90b4", line: ["spikes", 34, 170], hangs: true },
      { foot: 0.56, colour: "#aba1c0", line: ["spikes", 30, 150] },
      { foot: 0.04, colour: "#756b94", line: ["spikes", 22, 150], hangs: true },
      {
        foot: 0.68,
        colour: "#8e84a8",
        line: ["spikes", 20, 90],
        props: [
          ["crystal", 9, 40, 40],
          ["ripple", 24, 12, 130],
        ],
      },
      { foot: 0, colour: "#51486e", line: ["spikes", 13, 110], hangs: true },
      {
        foot: 1.01,
        colour: "#5a5177",
        line: ["spikes", 11, 120],
        props: [
          ["crystal", 3, 64, -10],
          ["rock", 8, 36],
        ],
      },
    ],
  },
  fire: {
    day: ["#9c4a44", "#fdc677"],
    night: ["#1a0812", "#b8431c"],
    motes: "#ffd166",
    ridges: [
      { foot: 0.28, colour: "#6e3a3c", props: [["mist", 12, 130, -70]] },
      { ...level(0.5, "#f7a23e", ["flame", 40, 120]), glows: true },
      level(0.52, "#a85a48", ["house", 26, 62], ["spire", 3, 140]),
      hills(0.68, "#94503f", 5, 30, ["snag", 8, 110], ["ripple", 24, 14, 130]),
      { ...level(1.02, "#e8642a", ["flame", 30, 110]), glows: true },
      hills(1.03, "#542c2c", 6, 44, ["rock", 9, 36], ["snag", 2, 200]),
    ],
  },
  fog: {
    day: ["#aebcc6", "#eef1f0"],
    night: ["#101a26", "#566f86"],
    sun: "#f8faf8",
    ridges: [
      hills(0.42, "#cfd8db", 5, 70, ["pine", 50, 50]),
      mist(0.52, "#ffffff"),
      hills(0.62, "#b3c0c4", 5, 40, ["snag", 8, 110], ["pine", 12, 100]),
      mist(0.76, "#ffffff"),
      hills(0.98, "#8b9ba1", 4, 50, ["snag", 3, 220], ["tuft", 30, 30]),
      mist(1.04, "#f4f7f7"),
    ],
  },
  space: {
    day: ["#1d2150", "#564486"],
    night: ["#05061a", "#261c52"],
    planet: true,
    motes: "#cfe0ff",
    ridges: [
      { foot: 0.7, colour: "#8a4fb0", props: [["mist", 5, 190, -120]] },
      { foot: 0.96, colour: "#ffffff", props: [["star", 60, 2.4, -560]], glows: true },
      { foot: 0.8, colour: "#6d62a3", props: [["asteroid", 12, 20, -260]] },
      { foot: 1.04, colour: "#8b80b8", props: [["asteroid", 5, 80, -130]] },
    ],
  },
};
