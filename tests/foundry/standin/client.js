// A stand-in for Foundry's client. It loads the module through its manifest.

import { Actor, ChatMessage, every, receive } from "./documents.js";
import { Hooks } from "./hooks.js";
import "./page.js";
import { standIn } from "./probe.js";
import { collection, fault, only, strict } from "./strict.js";
import { add, addMarkup, ApplicationV2, DialogV2, instances } from "./windows.js";
import { ask, connect, tell } from "./wire.js";

const MANIFEST = ["id", "title", "description", "version", "authors", "license", "compatibility"];
const asked = new URLSearchParams(location.search);
const [controls, chat, notifications] = ["controls", "chat", "notifications"].map((id) =>
  add(document.body, "div", { id }),
);
const [registered, menus, sockets] = [new Map(), new Map(), new Set()];
const folder = new URL(document.body.dataset.module, location.href);
const manifest = await (await fetch(new URL("module.json", folder))).json();
only("module.json", manifest, ...MANIFEST, "esmodules", "styles", "socket", "manifest", "download");
let world;

const settingOf = (scope, key) => registered.get(`${scope}.${key}`) ?? fault(`the unregistered setting ${key}`);
const settings = {
  register(scope, key, about) {
    only("a setting", about, "name", "hint", "scope", "config", "type", "default", "onChange");
    registered.set(`${scope}.${key}`, about.scope === "world" ? about : fault(`the scope ${about.scope}`));
  },
  registerMenu(_, key, about) {
    if (!(about.type.prototype instanceof ApplicationV2)) fault("a menu that is no window");
    menus.set(key, only("a menu", about, "name", "label", "hint", "icon", "type", "restricted"));
  },
  get: (scope, key) => settingOf(scope, key).type(world.settings[`${scope}.${key}`] ?? settingOf(scope, key).default),
  set: (scope, key, value) => settingOf(scope, key) && ask({ do: "set", key: `${scope}.${key}`, value }),
};

const channel = (name) => (manifest.socket && name === `module.${manifest.id}` ? name : fault(`the channel ${name}`));
const socket = {
  emit: (name, data, options = {}) =>
    void tell({ do: "emit", channel: channel(name), data, ...only("emit", options, "recipients") }),
  on: (name, hear) => channel(name) && sockets.add(hear),
  off: (name, hear) => channel(name) && sockets.delete(hear),
};

const userOf = (data) =>
  strict("User", {
    id: data._id,
    name: data.name,
    role: data.role,
    isGM: data.role >= 3,
    get active() {
      return data.active;
    },
    get character() {
      return every("Actor").find(({ id }) => id === data.character) ?? null;
    },
  });

function defineGlobals() {
  const users = world.users.map(userOf);
  const module = strict("Module", { version: manifest.version, manifest: manifest.manifest }, { writable: ["api"] });
  const drawn = !asked.has("noCanvas");
  const game = {
    get ready() {
      return standIn.ready;
    },
    version: { 13: "13.351", 14: "14.370" }[world.version],
    world: strict("World", { id: "harbour" }),
    system: strict("System", { id: world.system }),
    modules: strict("game.modules", { get: (id) => (id === manifest.id ? module : undefined) }),
    user: users.find(({ id }) => id === world.user),
    users: collection("game.users", () => users, {
      get activeGM() {
        return users.filter((user) => user.active && user.isGM).sort((a, b) => b.role - a.role)[0] ?? null;
      },
    }),
    scenes: collection("game.scenes", () => every("Scene"), {
      get active() {
        return every("Scene")[0];
      },
    }),
    keybindings: strict("game.keybindings", {
      get: (scope, action) =>
        `${scope}.${action}` === "core.pushToTalk" ? [{ key: "Backquote", modifiers: [] }] : fault(action),
    }),
    settings: strict("game.settings", settings),
    socket: strict("game.socket", socket),
  };
  if (asked.has("dice3d"))
    game.dice3d = strict("dice3d", { show: ({ throws }) => new Promise(() => standIn.thrown.push(throws)) });
  const layer = strict("canvas.tokens", {
    get controlled() {
      return standIn.selected.map((id) => strict("Token", { document: game.scenes.active.tokens.get(id) }));
    },
    releaseAll: () => standIn.selected.splice(0).length,
  });
  const utils = {
    escapeHTML: (text) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`),
    fromUuid: async (uuid) => every("Actor").find((actor) => actor.uuid === uuid) ?? null,
    randomID: () => Math.random().toString(36).slice(2),
  };
  const notify = (text) => addMarkup(notifications, text);
  const api = strict("foundry.applications.api", { ApplicationV2, DialogV2 });
  Object.assign(window, {
    Actor,
    ChatMessage: strict("ChatMessage", ChatMessage),
    Hooks,
    standIn,
    game: strict("game", game, { absent: ["dice3d"] }),
    canvas: strict("canvas", {
      get scene() {
        return drawn ? (game.scenes.get(standIn.viewed) ?? game.scenes.active) : null;
      },
      tokens: drawn ? layer : undefined,
    }),
    ui: strict("ui", { notifications: strict("ui.notifications", { warn: notify, info: notify }) }),
    foundry: strict("foundry", {
      applications: strict("foundry.applications", { api, instances }),
      utils: strict("foundry.utils", utils),
      CONST: strict("CONST", { DEFAULT_TOKEN: "icons/svg/mystery-man.svg" }),
    }),
  });
}

function drawControls() {
  const groups = { tokens: { tools: { select: { name: "select", order: 0, visible: false } } } };
  if (!asked.has("noCanvas")) Hooks.callAll("getSceneControlButtons", groups);
  for (const tool of Object.values(groups.tokens.tools).filter(({ visible }) => visible)) {
    only("a tool", tool, "name", "title", "icon", "order", "visible", "button", "onChange");
    add(controls, "button", { textContent: tool.title, onclick: (event) => tool.onChange(event, true) });
  }
  for (const menu of [...menus.values()].filter(({ restricted }) => game.user.isGM || !restricted))
    add(controls, "button", { textContent: `Settings: ${menu.label}`, onclick: () => new menu.type().render(true) });
}

async function start(message) {
  world = message;
  world.documents.forEach(receive);
  defineGlobals();
  for (const { src } of manifest.styles) {
    const sheet = add(document.head, "style", { textContent: `@import "${new URL(src, folder)}" layer(modules);` });
    await new Promise((onload) => Object.assign(sheet, { onload }));
  }
  for (const path of manifest.esmodules) await import(new URL(path, folder));
  Hooks.callAll("init");
  drawControls();
  standIn.ready = true;
  Hooks.callAll("ready");
}

const HEARD = {
  world: start,
  socket: ({ data, sender }) => [...sockets].forEach((hear) => hear(data, sender)),
  presence({ user, active }) {
    world.users.find(({ _id }) => _id === user).active = active;
    Hooks.callAll("userConnected", game.users.get(user), active);
  },
  done({ do: action, kind, key, value, documents }) {
    if (action === "set") {
      world.settings[key] = value;
      return registered.get(key)?.onChange?.(value);
    }
    if (kind === "ChatMessage" && action === "create") addMarkup(chat, documents[0].source.content);
    return documents.map((sent) => receive(sent, action));
  },
};

connect((message) => HEARD[message.is](message));
