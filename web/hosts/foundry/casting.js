// Starts a chase from tokens. Python reads their actors, and words the forms.

import { inTime } from "../../runtime/time.js";
import { openForm } from "../../ui/form-dialog.js";
import { layBoard } from "./board.js";
import { inform } from "./chores.js";
import { dataOf } from "./live.js";
import { playerOf } from "./seats.js";
import { ask, element, NOT_RUNNING, session } from "./session.js";
import { openWindow } from "./window.js";
import { runsChases } from "./world.js";

/** @typedef {import("../embed/embed.js").Reply} Reply */

const PICTURE_SIZE = 160;
const PATIENCE_MS = 10_000;

/** @param {Actor.Implementation | null} actor @param {string} name @param {string[]} paths */
function described(actor, name, paths) {
  return { name, uuid: actor?.uuid, player: playerOf(actor), data: actor && dataOf(actor, paths) };
}

/** A small copy, since a chase holds its pictures as data. @param {string | null | undefined} address */
async function pictureAt(address) {
  if (!address || address === foundry.CONST.DEFAULT_TOKEN) return undefined;
  const image = Object.assign(new Image(), { crossOrigin: "anonymous", src: address });
  const copy = Object.assign(document.createElement("canvas"), { width: PICTURE_SIZE, height: PICTURE_SIZE });
  try {
    await inTime(image.decode(), PATIENCE_MS, "The picture did not load.");
    const scale = PICTURE_SIZE / Math.max(image.width, image.height);
    const [w, h] = [image.width * scale, image.height * scale];
    copy.getContext("2d")?.drawImage(image, (PICTURE_SIZE - w) / 2, (PICTURE_SIZE - h) / 2, w, h);
    return copy.toDataURL("image/webp");
  } catch {
    // A video, a missing file, or a host that forbids copying.
    return undefined;
  }
}

/** @param {TokenDocument.Implementation} token */
const artOf = async (token) => (await pictureAt(token.texture.src)) ?? pictureAt(token.actor?.img);

/** @param {TokenDocument.Implementation[]} documents */
export async function castOf(documents) {
  const { paths = [] } = await ask({ for: "paths", system: game.system.id });
  const tokens = documents.map((token) => ({ id: token.id, ...described(token.actor, token.name, paths) }));
  const cast = { system: game.system.id, tokens, others: /** @type {Record<string, object>} */ ({}) };
  for (const uuid of (await ask({ ...cast, for: "crews" })).uuids ?? []) {
    const actor = await foundry.utils.fromUuid(uuid).catch(() => null);
    if (actor instanceof Actor) cast.others[uuid] = described(actor, actor.name, paths);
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

export const selected = () => canvas.tokens?.controlled.map((token) => token.document) ?? [];

/**
 * @param {TokenDocument.Implementation[]} tokens Of one scene. @param {string} opening What to ask for the first form.
 * @param {(first: Reply, fill: Fill) => Promise<{made: Reply, chosen: Reply} | undefined>} forms
 * @typedef {(form: Reply, question: (values: Reply) => object) => Promise<Reply | undefined>} Fill
 * @returns {Promise<Reply>}
 */
async function startWith(tokens, opening, forms) {
  if (!runsChases()) return { error: NOT_RUNNING };
  await openWindow();
  const { handle, runs, ready } = session();
  const started = await ready;
  if (started.error || !runs) return started;
  const cast = await castOf(tokens);
  const first = await ask({ ...cast, for: opening });
  if (first.error) return first;
  // Our forms take their styles from the app's one element.
  const root = /** @type {HTMLElement} */ (element.firstElementChild);
  const art = Promise.all(tokens.map(async (token) => [token.id, await artOf(token)])).then(Object.fromEntries);
  await openWindow();
  const filled = await forms(first, (form, question) =>
    fillIn(root, form, async (values) => ask({ ...cast, ...question(values), art: await art })),
  );
  if (!filled) return { cancelled: true };
  const { made, chosen } = filled;
  const reply = await handle.start({ scenario: made.scenario });
  if (reply.error) return reply;
  // Or else a stray Delete or arrow key, outside the window, would act on the runners.
  canvas.tokens?.releaseAll();
  if (made.told) inform(made.told);
  return chosen.lay ? layBoard(tokens[0].parent, made.tokens) : reply;
}

export const startFromTokens = (tokens = selected()) =>
  startWith(tokens, "sides", async (first, fill) => {
    const second = await fill(first, (chosen) => ({ for: "numbers", chosen }));
    const chosen = second?.values;
    const made = second && (await fill(second, (values) => ({ for: "scenario", chosen, values })));
    return made && { made, chosen };
  });

export const quickChase = (tokens = selected()) =>
  startWith(tokens, "wishes", async (first, fill) => {
    const made = await fill(first, (chosen) => ({ for: "quick", chosen }));
    return made && { made, chosen: made.values };
  });
