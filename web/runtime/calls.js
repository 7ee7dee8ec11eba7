// Calls to a worker or a frame, and back, as promises. A call is {id, call, args}; its answer is {id, result or failure}.

/** @typedef {Record<string, (...args: any[]) => unknown>} Offered What the other end may call. */

/** One end. Give `hear` each message from the other. @param {(message: object) => void} post @param {Offered} offered */
export function createCalls(post, offered) {
  /** @type {Map<unknown, {resolve: (result: any) => void, reject: (error: Error) => void}>} */
  const pending = new Map();
  let lastId = 0;

  return {
    /** @param {{id?: unknown, call?: string, args?: unknown[], result?: unknown, failure?: string}} message */
    async hear({ id, call, args = [], result, failure }) {
      if (call === undefined) {
        if (failure === undefined) pending.get(id)?.resolve(result);
        else pending.get(id)?.reject(new Error(failure));
        pending.delete(id);
        return;
      }
      try {
        if (!Object.hasOwn(offered, call)) throw new Error(`There is no call named "${call}".`);
        const answer = await offered[call](...args);
        if (id !== undefined) post({ id, result: answer });
      } catch (error) {
        if (id !== undefined) post({ id, failure: error instanceof Error ? error.message : String(error) });
      }
    },
    /** @param {string} call @param {unknown[]} args @returns {Promise<any>} */
    ask: (call, ...args) =>
      new Promise((resolve, reject) => {
        post({ id: ++lastId, call, args });
        pending.set(lastId, { resolve, reject });
      }),
    /** A call that needs no answer. @param {string} call @param {unknown[]} args */
    tell: (call, ...args) => post({ call, args }),
    /** The other end will not answer what it has been asked. @param {string} why */
    giveUp(why) {
      for (const { reject } of pending.values()) reject(new Error(why));
      pending.clear();
    },
  };
}
