// From the window that runs the chase to the world: the table's view, the chat and the scene.

import { redraw } from "./board.js";
import { createChores } from "./chores.js";
import { ask } from "./session.js";
import { storedTable, storeTable } from "./world.js";

const chores = createChores("tell the table");

/** @param {string} alias @param {import("../embed/embed.js").Reply} news */
async function post(alias, { content, throws }) {
  if (!content || !game.settings.get("pychase", "chat")) return;
  const { dice3d } = /** @type {{dice3d?: {show: (...given: unknown[]) => Promise<unknown>}}} */ (game);
  // No turn waits for an animation, or fails with one.
  if (throws.length)
    Promise.resolve()
      .then(() => dice3d?.show({ throws }, game.user, true))
      .catch(console.warn);
  await ChatMessage.create({ content, speaker: { alias } });
}

/** @param {import("./session.js").Session} session */
export function publish({ handle, runs }) {
  if (!runs) return;
  /** @type {string | null | undefined} */
  let led;

  handle.on("table", (view) => {
    const chase = (led = handle.status().chase);
    if (!chase) return;
    redraw({ chase, view });
    chores.latest(async () => {
      const before = storedTable();
      const posted = before?.chase === chase ? before.posted : undefined;
      const news = await ask({ for: "chat", posted, summary: view.summary });
      if (handle.status().chase !== chase || !handle.status().running) return;
      await storeTable({ chase, by: game.user.id, open: true, view, posted: news.posted ?? posted });
      await post(view.title, news);
    });
  });

  handle.on("view", (view) => {
    if (view && !handle.status().running) led = undefined;
    if (view || !led) return;
    const left = led;
    led = undefined;
    chores.inTurn(async () => {
      const table = storedTable();
      if (table?.chase === left && !led) await storeTable({ ...table, open: false });
    });
  });
}
