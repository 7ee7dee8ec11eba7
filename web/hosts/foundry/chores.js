// Writes to Foundry's server, which are slow and may be refused. Neither may hold up the chase.

import { createQueue } from "../../runtime/queue.js";

/** Foundry takes a notification as HTML. @param {string} text */
export const warn = (text) => void ui.notifications.warn(foundry.utils.escapeHTML(text));

/** @param {string} text */
export const inform = (text) => void ui.notifications.info(foundry.utils.escapeHTML(text));

/** Runs jobs one at a time. A failure is shown, and given as a reply. @param {string} doing */
export function createChores(doing) {
  const queue = createQueue();
  /** @type {(() => Promise<unknown>) | undefined} */
  let waiting;

  /** @param {() => Promise<unknown>} job @returns {Promise<import("../embed/embed.js").Reply>} */
  const inTurn = (job) =>
    queue(job).then(
      (reply) => reply ?? {},
      (cause) => {
        const error = `pychase could not ${doing}: ${cause.message}`;
        warn(error);
        return { error };
      },
    );

  return {
    inTurn,
    /** It replaces any such job that has not begun. @param {() => Promise<unknown>} job */
    latest(job) {
      if (!waiting)
        inTurn(async () => {
          const due = waiting;
          waiting = undefined;
          await due?.();
        });
      waiting = job;
    },
  };
}
