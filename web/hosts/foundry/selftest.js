// Tries each of Foundry's calls that the module relies on, and removes what it made.

import { html, render } from "lit-html";
import { moveToken } from "./board.js";
import { CHANNEL } from "./seats.js";
import { NOT_RUNNING, session } from "./session.js";
import { runsChases } from "./world.js";

/** @typedef {{check: string, result: "worked" | "failed" | "skipped", detail: string}} Finding */

const PATIENCE_MS = 5000;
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
  await new Promise((resolve, reject) => {
    hear = (message, sender) => {
      if (sender !== player.id) return;
      if (message?.heard === own) reject(new Error(`${player.name} received a message meant for the GM alone.`));
      if (message?.heard === theirs) resolve(true);
    };
    game.socket.on(CHANNEL, hear);
    game.socket.emit(CHANNEL, { probe: own }, { recipients: [game.user.id] });
    game.socket.emit(CHANNEL, { probe: theirs }, { recipients: [player.id] });
    setTimeout(reject, PATIENCE_MS, new Error(`No answer came with ${player.name}'s id.`));
  }).finally(() => game.socket.off(CHANNEL, hear));
}

/** @type {Record<string, () => Promise<unknown>>} */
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
    const [drawing] = (await scene.createEmbeddedDocuments("Drawing", [{ ...data, hidden: true, locked: true }])) ?? [];
    try {
      await scene.updateEmbeddedDocuments("Drawing", [{ _id: drawing.id, x: x + grid }]);
      insist(drawing._source.x === x + grid, "A locked Drawing did not move.");
    } finally {
      await scene.deleteEmbeddedDocuments("Drawing", [drawing.id]);
    }
  },
  async "Move a token, tell that from a drag, and cancel a drag"() {
    const { scene, x, y, grid } = sceneInUse();
    const [token] = (await scene.createEmbeddedDocuments("Token", [{ name: PROBE, x, y, hidden: true }])) ?? [];
    const hook = Hooks.on("preUpdateToken", (moved, _, options) => moved !== token || "pychase" in options);
    try {
      await moveToken(token, { x: x + grid, y });
      insist(token._source.x === x + grid && token.getSize().width > 0, "It did not move.");
      await token.move({ x, y }, { constrainOptions: { ignoreWalls: true, ignoreCost: true } });
      insist(token._source.x === x + grid, "The drag was not cancelled.");
    } finally {
      Hooks.off("preUpdateToken", hook);
      await scene.deleteEmbeddedDocuments("Token", [token.id]);
    }
  },
  async "Post to chat"() {
    const message = await ChatMessage.create({ content: PROBE, whisper: [game.user.id] });
    insist(message, "No message was made.");
    await message.delete();
  },
  "Learn who sent a message, and send one in private": probe,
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
        () => ({ check, result: /** @type {const} */ ("worked"), detail: "" }),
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
    selfTest().then((findings) => render(html`<p>${where}</p><ul>${findings.map(line)}</ul>`, report));
    return report;
  }

  /** @param {HTMLElement} result @param {HTMLElement} content */
  _replaceHTML(result, content) {
    content.replaceChildren(result);
  }
}
