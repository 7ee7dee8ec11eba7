// Tries each of Foundry's calls that the module relies on, and removes what it made.

import { html, render } from "lit-html";
import { inTime } from "../../runtime/time.js";
import { castOf, selected } from "./casting.js";
import { endOf } from "./drags.js";
import { moveToken, patiently } from "./moving.js";
import { CHANNEL } from "./seats.js";
import { demand, element, NOT_RUNNING, session } from "./session.js";
import { openWindow } from "./window.js";
import { runsChases } from "./world.js";

/** @typedef {{check: string, result: "worked" | "failed" | "skipped", detail: string}} Finding */

const PATIENCE_MS = 5000;
const TITLE_BAR = 100; // pixels, at most
const PROBE = "pychase self-test";

class Skipped extends Error {}

/** @param {unknown} truth @param {string} otherwise @returns {asserts truth} */
function insist(truth, otherwise) {
  if (!truth) throw new Error(otherwise);
}

function sceneInUse() {
  const scene = canvas.scene ?? game.scenes.active;
  if (!scene) throw new Skipped("There is no scene.");
  return { scene, x: scene.dimensions.sceneX, y: scene.dimensions.sceneY, grid: scene.dimensions.size };
}

/** Every browser answers a GM's probe. */
export function answerProbes() {
  game.socket.on(CHANNEL, (/** @type {any} */ message, /** @type {string} */ sender) => {
    if (typeof message?.probe === "string" && game.users.get(sender)?.isGM)
      game.socket.emit(CHANNEL, { heard: message.probe }, { recipients: [sender] });
  });
}

/** One probe is meant for us alone. If a player gets it, its answer comes before that to the second. */
async function probe() {
  const player = game.users.find((user) => user.active && !user.isGM);
  if (!player) throw new Skipped("No player is connected.");
  const [own, theirs] = [foundry.utils.randomID(), foundry.utils.randomID()];
  /** @type {(message: any, sender: string) => void} */
  let hear = () => {};
  const answered = new Promise((resolve, reject) => {
    hear = (message, sender) => {
      if (sender !== player.id) return;
      if (message?.heard === own) reject(new Error(`${player.name} received a message meant for the GM alone.`));
      if (message?.heard === theirs) resolve(true);
    };
    game.socket.on(CHANNEL, hear);
    game.socket.emit(CHANNEL, { probe: own }, { recipients: [game.user.id] });
    game.socket.emit(CHANNEL, { probe: theirs }, { recipients: [player.id] });
  });
  const late = `No answer came with ${player.name}'s id.`;
  await inTime(answered, PATIENCE_MS, late).finally(() => game.socket.off(CHANNEL, hear));
}

/** @type {Record<string, () => Promise<string | void>>} A check may tell what it found. */
const CHECKS = {
  async "Start Python in a worker"() {
    if (!runsChases()) throw new Skipped(NOT_RUNNING);
    const { error } = await session().ready;
    insist(!error, String(error));
  },
  async "Store text in the world"() {
    await game.settings.set("pychase", "probe", JSON.stringify({ "a.b": 1 }));
    insist(game.settings.get("pychase", "probe") === '{"a.b":1}', "It came back changed.");
    await game.settings.set("pychase", "probe", "");
  },
  async "Set and unset a scene's flag"() {
    const { scene } = sceneInUse();
    await scene.setFlag("pychase", "probe", PROBE);
    const kept = scene.getFlag("pychase", "probe");
    await scene.unsetFlag("pychase", "probe");
    insist(kept === PROBE && !scene.getFlag("pychase", "probe"), "It was not kept, or not removed.");
  },
  async "Create, change and delete a Drawing"() {
    const { scene, x, y, grid } = sceneInUse();
    const data = { x, y, shape: { type: /** @type {const} */ ("r"), width: grid, height: grid }, text: PROBE };
    const made = { ...data, hidden: true, locked: true, interface: true };
    const [drawing] = (await scene.createEmbeddedDocuments("Drawing", [made])) ?? [];
    try {
      await scene.updateEmbeddedDocuments("Drawing", [{ _id: drawing.id, x: x + grid }]);
      insist(drawing._source.x === x + grid, "A locked Drawing did not move.");
      insist(Reflect.get(drawing._source, "interface"), "It would be hidden by fog.");
    } finally {
      await scene.deleteEmbeddedDocuments("Drawing", [drawing.id]);
    }
  },
  async "Move a token along a path, see where a drag ends, and cancel it"() {
    const { scene, x, y, grid } = sceneInUse();
    const [token] = (await scene.createEmbeddedDocuments("Token", [{ name: PROBE, x, y, hidden: true }])) ?? [];
    /** @param {number[]} squares */
    const path = (...squares) => squares.map((square) => ({ x: x + square * grid, y }));
    /** @type {number | undefined} */
    let end;
    const hook = Hooks.on("preMoveToken", (moved, movement, options) => {
      if (moved !== token || "pychase" in options) return true;
      end = endOf(movement)?.x;
      return false;
    });
    try {
      await moveToken(token, path(1, 2), 20);
      insist(token._source.x === x + 2 * grid && token.getSize().width > 0, "It did not move.");
      await patiently(token.move(path(1, 0), { constrainOptions: { ignoreWalls: true, ignoreCost: true } }));
      insist(token._source.x === x + 2 * grid, "The drag was not cancelled.");
      insist(end === x, "The drag's last waypoint was not seen.");
      await moveToken(token, path(0), Infinity);
      insist(token._source.x === x, "It could not be displaced.");
    } finally {
      Hooks.off("preMoveToken", hook);
      await scene.deleteEmbeddedDocuments("Token", [token.id]);
    }
  },
  async "Post to chat"() {
    const message = await ChatMessage.create({ content: PROBE, whisper: [game.user.id] });
    insist(message, "No message was made.");
    await message.delete();
  },
  "Learn who sent a message, and send one in private": probe,
  async "Read the selected tokens' numbers"() {
    if (!runsChases()) throw new Skipped(NOT_RUNNING);
    const tokens = selected().filter(({ actor }) => actor);
    if (!tokens.length) throw new Skipped("No token with an actor is selected.");
    const { paths } = await demand({ for: "paths", system: game.system.id });
    if (!paths.length) throw new Skipped("pychase does not read this system's actors.");
    /** @type {{name: string, numbers: number, speed: number | null}[]} */
    const readings = (await demand({ ...(await castOf(tokens)), for: "readings" })).readings;
    for (const { name, numbers } of readings) insist(numbers, `Nothing was read from ${name}.`);
    return readings
      .map(({ name, numbers, speed }) => `${name}: ${numbers}${speed ? `, speed ${speed}` : ""}.`)
      .join(" ");
  },
  async "Keep keys and link clicks in the window"() {
    await openWindow();
    const link = Object.assign(document.createElement("a"), { href: "#", hidden: true });
    link.addEventListener("click", (event) => event.preventDefault());
    element.firstElementChild?.append(link);
    const [stop, escaped] = [new AbortController(), new Set()];
    for (const type of ["keydown", "click"])
      document.addEventListener(type, () => escaped.add(type), { signal: stop.signal });
    // No action is bound to this key.
    for (const type of ["keydown", "keyup"])
      link.dispatchEvent(new KeyboardEvent(type, { key: "F24", code: "F24", bubbles: true }));
    link.click();
    stop.abort();
    link.remove();
    insist(!escaped.size, `Foundry's page got the ${[...escaped].join(" and the ")}.`);
  },
  async "Minimise the window"() {
    const shown = await openWindow();
    await shown.minimize();
    const { height } = shown.element.getBoundingClientRect();
    await shown.maximize();
    insist(height < TITLE_BAR, `It stayed ${Math.round(height)} pixels high.`);
  },
  async "Know where to find updates"() {
    const address = game.modules.get("pychase")?.manifest;
    if (!address) throw new Skipped("This copy was built without an address.");
    return address;
  },
  async "Find Dice So Nice"() {
    if (!("dice3d" in game)) throw new Skipped("It is not active.");
    insist(typeof (/** @type {any} */ (game.dice3d).show) === "function", "It has no show().");
  },
};

/** @returns {Promise<Finding[]>} */
export async function selfTest() {
  if (!game.user.isGM) return [{ check: "Be a GM", result: "failed", detail: "Only a GM can run the self-test." }];
  /** @type {Finding[]} */
  const findings = [];
  for (const [check, attempt] of Object.entries(CHECKS)) {
    findings.push(
      await attempt().then(
        (detail) => ({ check, result: /** @type {const} */ ("worked"), detail: detail ?? "" }),
        (error) => ({ check, result: error instanceof Skipped ? "skipped" : "failed", detail: error.message }),
      ),
    );
  }
  return findings;
}

export class SelfTestWindow extends foundry.applications.api.ApplicationV2 {
  static DEFAULT_OPTIONS = { window: { title: PROBE }, position: { width: 560 } };

  async _renderHTML() {
    const report = Object.assign(document.createElement("div"), { className: "pychase-report" });
    const where = `Foundry ${game.version}, ${game.system.id}, pychase ${game.modules.get("pychase")?.version}`;
    /** @param {Finding} finding */
    const line = ({ check, result, detail }) => html`<li><strong>${result}</strong>: ${check}. ${detail}</li>`;
    render(html`<p>Testing…</p>`, report);
    selfTest().then((findings) => {
      render(html`<p>${where}</p><ul>${findings.map(line)}</ul>`, report);
      if (report.isConnected) this.bringToFront();
    });
    return report;
  }

  /** @param {HTMLElement} result @param {HTMLElement} content */
  _replaceHTML(result, content) {
    content.replaceChildren(result);
  }
}
