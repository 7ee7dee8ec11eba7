// The Foundry VTT module: its settings, buttons, hooks and API. docs/foundry.md is its manual.

import { boardOn, cleanUp, layBoard, redraw } from "./board.js";
import { quickChase, startFromTokens } from "./casting.js";
import { warn } from "./chores.js";
import { interceptDrag } from "./drags.js";
import { publish } from "./publishing.js";
import { mirror } from "./saves.js";
import { answerProbes, selfTest, SelfTestWindow } from "./selftest.js";
import { element, extras, followTheme, NOT_RUNNING, reconcile, session } from "./session.js";
import { ChaseWindow, openWindow } from "./window.js";
import { announce, runsChases, storedTable } from "./world.js";

/** @typedef {import("../embed/embed.js").Reply} Reply */

/** @type {import("./world.js").Table | undefined} */
let announced;
/** @type {string | undefined} */
let openedFor;
let asked = false;

/** For a button, whose reply nobody reads. @param {() => Promise<Reply>} work */
const pressed = (work) => () => void work().then(({ error }) => error && warn(error));
const settle = () => game.ready && reconcile(element.isConnected);

/** @param {(handle: import("../embed/embed.js").Handle) => Promise<Reply>} work */
async function whenReady(work) {
  const { handle, ready } = session();
  const started = await ready;
  return started.error ? started : work(handle);
}

const api = Object.freeze({
  open: async () => void (await openWindow()),
  /** @param {import("../embed/embed.js").Start} chase */
  start: async (chase) => (runsChases() ? whenReady((handle) => handle.start(chase)) : { error: NOT_RUNNING }),
  startFromTokens,
  quickChase,
  /** @param {import("../embed/embed.js").Command} command */
  send: (command) => whenReady((handle) => handle.send(command)),
  view() {
    const table = storedTable();
    return table?.open ? table.view : null;
  },
  /** @param {Scene.Implementation} [scene] */
  layBoard: (scene) => layBoard(scene),
  cleanUp,
  selfTest,
});

extras.menu = [
  { label: "Lay the board on this scene", press: pressed(layBoard) },
  { label: "Clean up the scene", press: pressed(cleanUp) },
];
extras.mounted = (mounted) => {
  publish(mounted);
  mounted.handle.on("view", (view) => {
    asked = Boolean(view?.prompts.length);
    beckon();
  });
};

/** A player's window opens by itself once in each chase. Their question may come before the world's news, or after. */
function beckon() {
  if (game.user.isGM || !asked || openedFor === announced?.chase) return;
  openedFor = announced?.chase;
  openWindow();
}

function tableChanged() {
  if (!game.ready) return;
  const was = announced;
  announced = storedTable();
  settle();
  beckon();
  announce(was, announced);
}

Hooks.once("init", () => {
  const unlisted = /** @type {const} */ ({ scope: "world", config: false, type: String, default: "" });
  game.settings.register("pychase", "table", { ...unlisted, onChange: tableChanged });
  game.settings.register("pychase", "save", unlisted);
  game.settings.register("pychase", "probe", unlisted);
  game.settings.register("pychase", "chat", {
    name: "Post the chase to chat",
    hint: "Rolls and results, as the whole table may see them.",
    scope: "world",
    config: true,
    type: Boolean,
    default: true,
  });
  game.settings.register("pychase", "keepSave", {
    name: "Keep the full save in the world (players can read it)",
    hint: "For a GM who changes computers. Every player's browser then receives the latest chase's secrets, future dice included. Off: they stay in the GM's browser.",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
    onChange: () => void (runsChases() && mirror()),
  });
  // With the canvas off there are no scene controls.
  game.settings.registerMenu("pychase", "open", {
    name: "The chase window",
    label: "Open pychase",
    hint: "It also opens from the token controls.",
    icon: "fa-solid fa-person-running",
    type: ChaseWindow,
    restricted: false,
  });
  game.settings.registerMenu("pychase", "selfTest", {
    name: "Self-test",
    label: "Run the self-test",
    hint: "Reports which of Foundry's calls work. It briefly adds a hidden token, a Drawing and a whisper.",
    icon: "fa-solid fa-stethoscope",
    type: SelfTestWindow,
    restricted: true,
  });
  Object.assign(game.modules.get("pychase") ?? {}, { api });
});

Hooks.once("ready", () => {
  announced = storedTable();
  followTheme();
  answerProbes();
  settle();
});

Hooks.on("getSceneControlButtons", ({ tokens }) => {
  /** @type {[string, string, string, boolean, () => unknown][]} */
  const tools = [
    ["pychase", "Open pychase", "person-running", true, openWindow],
    ["pychase-quick", "Quick chase with the selected tokens", "bolt", false, pressed(quickChase)],
    ["pychase-start", "Start a chase from the selected tokens", "flag-checkered", false, pressed(startFromTokens)],
    ["pychase-clean", "Clean up the chase", "broom", false, pressed(cleanUp)],
  ];
  for (const [name, title, icon, forAll, press] of tokens ? tools : []) {
    const [order, visible] = [Object.keys(tokens.tools).length, forAll || game.user.isGM];
    const onChange = () => void press();
    tokens.tools[name] = { name, title, icon: `fa-solid fa-${icon}`, order, visible, button: true, onChange };
  }
});

Hooks.on("preMoveToken", interceptDrag);
Hooks.on("deleteToken", (token) => void (boardOn(token.parent) && redraw()));
Hooks.on("userConnected", () => void settle());
Hooks.on("updateUser", () => void settle());
