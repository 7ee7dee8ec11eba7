// Starts a chase from tokens. Python reads their actors, and words both forms.

import { openForm } from "../../ui/form-dialog.js";
import { layBoard } from "./board.js";
import { playerOf } from "./seats.js";
import { ask, element, NOT_RUNNING, session } from "./session.js";
import { openWindow } from "./window.js";
import { runsChases } from "./world.js";

/** @typedef {import("../embed/embed.js").Reply} Reply */

const PICTURE_SIZE = 160;
const PATIENCE_MS = 10_000;

/** Totals are derived, so we want the prepared data. Some systems' cannot be copied. @param {Actor.Implementation} actor */
function dataOf(actor) {
  try {
    return JSON.parse(JSON.stringify(actor.toObject(false)));
  } catch {
    return actor.toObject();
  }
}

/** @param {Actor.Implementation | null} actor @param {string} name */
const described = (actor, name) => ({ name, uuid: actor?.uuid, player: playerOf(actor), data: actor && dataOf(actor) });

/** A small copy, since a chase holds its pictures as data. @param {string | null | undefined} address */
async function pictureAt(address) {
  if (!address || address === foundry.CONST.DEFAULT_TOKEN) return undefined;
  const image = Object.assign(new Image(), { crossOrigin: "anonymous", src: address });
  const sheet = Object.assign(document.createElement("canvas"), { width: PICTURE_SIZE, height: PICTURE_SIZE });
  try {
    await Promise.race([image.decode(), new Promise((_, reject) => setTimeout(reject, PATIENCE_MS))]);
    const scale = PICTURE_SIZE / Math.max(image.width, image.height);
    const [w, h] = [image.width * scale, image.height * scale];
    sheet.getContext("2d")?.drawImage(image, (PICTURE_SIZE - w) / 2, (PICTURE_SIZE - h) / 2, w, h);
    return sheet.toDataURL("image/webp");
  } catch {
    // A video, a missing file, or a host that forbids copying.
    return undefined;
  }
}

/** @param {TokenDocument.Implementation} token */
const artOf = async (token) => (await pictureAt(token.texture.src)) ?? pictureAt(token.actor?.img);

/** @param {TokenDocument.Implementation[]} documents */
async function castOf(documents) {
  const tokens = documents.map((token) => ({ id: token.id, ...described(token.actor, token.name) }));
  const cast = { system: game.system.id, tokens, others: /** @type {Record<string, object>} */ ({}) };
  for (const uuid of (await ask({ ...cast, for: "crews" })).uuids ?? []) {
    const actor = await foundry.utils.fromUuid(uuid).catch(() => null);
    if (actor instanceof Actor) cast.others[uuid] = described(actor, actor.name);
  }
  return cast;
}

/** The accepted reply with its `values`, or nothing if the GM cancels. @param {HTMLElement} root @param {any} content @param {(values: any) => Promise<Reply>} check @returns {Promise<Reply | undefined>} */
function fillIn(root, content, check) {
  /** @type {Reply | undefined} */
  let accepted;
  const dialog = openForm(root, content, async (changed) => {
    const values = { ...content.form.values, ...changed };
    const reply = await check(values);
    if (!reply.error) accepted = { ...reply, values };
    return reply;
  });
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(accepted)));
}

/** @param {TokenDocument.Implementation[]} tokens Of one scene. @returns {Promise<Reply>} */
export async function startFromTokens(tokens = canvas.tokens?.controlled.map((token) => token.document) ?? []) {
  if (!runsChases()) return { error: NOT_RUNNING };
  await openWindow();
  const { handle, runs, ready } = session();
  const started = await ready;
  if (started.error || !runs) return started;
  const cast = await castOf(tokens);
  const first = await ask({ ...cast, for: "sides" });
  if (first.error) return first;
  // Our forms take their styles from the app's one element.
  const root = /** @type {HTMLElement} */ (element.firstElementChild);
  const pictures = Promise.all(tokens.map(async (token) => [token.id, await artOf(token)])).then(Object.fromEntries);
  await openWindow();
  const second = await fillIn(root, first, (chosen) => ask({ ...cast, for: "numbers", chosen }));
  const chosen = second?.values;
  /** @param {object} values */
  const check = async (values) => ask({ ...cast, for: "scenario", chosen, values, art: await pictures });
  const made = second && (await fillIn(root, second, check));
  if (!made) return { cancelled: true };
  const reply = await handle.start({ scenario: made.scenario });
  if (reply.error || !chosen.lay) return reply;
  return layBoard(tokens[0].parent, made.tokens);
}
