// Half-typed rolls and forms. Each lasts as long as its question, and a form also while others' turns hide it.

/** @typedef {import("../table/view.js").Prompt} Prompt */
/** @typedef {import("./forms.js").Draft & {text: string}} AnswerDraft A form's values, or the text of a roll or cards. */

/** An edit or an undo changes the number before a question's id, and it is still the same question. @param {string} id */
export const lasting = (id) => id.slice(id.indexOf(":") + 1);

/** @param {Record<string, unknown>} values @param {Record<string, unknown>} offered */
export const touched = (values, offered) =>
  Object.entries(values).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(offered[name]));

/** @param {() => void} changed */
export function createDrafts(changed) {
  /** @type {Map<string, AnswerDraft & {offered: Record<string, unknown>, sent?: boolean}>} */
  let drafts = new Map();

  return {
    /** Those that were not touched take the new suggestions. @param {Prompt[]} prompts All that are open. */
    keepFor(prompts) {
      const unsent = [...drafts].filter(([, { values, offered, sent }]) => !sent && touched(values, offered).length);
      const open = new Map(
        prompts.map(({ id, form, suggested }) => {
          const offered = form ? suggested : {};
          const draft = drafts.get(lasting(id)) ?? { text: "", values: {}, offered, changed };
          const own = touched(draft.values, draft.offered).filter(([name]) => name in offered);
          const values = { ...structuredClone(offered), ...Object.fromEntries(own) };
          return [lasting(id), Object.assign(draft, { offered, values, sent: false })];
        }),
      );
      drafts = new Map(unsent);
      open.forEach((draft, id) => drafts.set(id, draft));
    },
    /** @param {unknown[]} ids Questions that this screen is answering. */
    send: (ids) => ids.forEach((id) => Object.assign(drafts.get(lasting(String(id))) ?? {}, { sent: true })),
    /** @param {Prompt} prompt An open one. */
    of: ({ id }) => /** @type {AnswerDraft} */ (drafts.get(lasting(id))),
    /** What has been typed, by question. @param {Prompt[]} prompts @returns {Record<string, unknown>} */
    answers: (prompts) =>
      Object.fromEntries(
        prompts.flatMap(({ id }) => {
          const { text = "", values = {}, offered = {} } = drafts.get(lasting(id)) ?? {};
          const answer = touched(values, offered).length ? values : text.trim();
          return answer ? [[id, answer]] : [];
        }),
      ),
  };
}
