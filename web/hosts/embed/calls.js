// Calls between a page and its frame, by postMessage. Each end hears one window, from one origin, and no other.

const VERSION = 1;

/** An exact origin, never a wildcard. @param {string | null} text */
export const isOrigin = (text) =>
  text !== null && URL.canParse(text) && !text.includes("*") && new URL(text).origin === text;

/**
 * @param {() => Window | null} other
 * @param {string} origin
 * @param {Record<string, (...args: any[]) => unknown>} offered What the other end may call.
 */
export function connect(other, origin, offered) {
  /** @type {Map<unknown, {resolve: (result: any) => void, reject: (error: Error) => void}>} */
  const pending = new Map();
  const stop = new AbortController();
  let lastId = 0;

  /** @param {object} message */
  const post = (message) => other()?.postMessage({ pychase: VERSION, ...message }, origin);

  /** @param {MessageEvent} event */
  async function hear({ source, origin: from, data }) {
    if (!source || source !== other() || from !== origin || data?.pychase !== VERSION) return;
    const { id, call, args = [] } = data;
    if (call === undefined) {
      if (data.failure === undefined) pending.get(id)?.resolve(data.result);
      else pending.get(id)?.reject(new Error(data.failure));
      pending.delete(id);
      return;
    }
    try {
      if (!Object.hasOwn(offered, call)) throw new Error(`There is no call named "${call}".`);
      const result = await offered[call](...args);
      if (id !== undefined) post({ id, result });
    } catch (error) {
      if (id !== undefined) post({ id, failure: error instanceof Error ? error.message : String(error) });
    }
  }
  addEventListener("message", hear, { signal: stop.signal });

  return {
    /** @param {string} call @param {unknown[]} args @returns {Promise<any>} */
    ask: (call, ...args) =>
      new Promise((resolve, reject) => {
        post({ id: ++lastId, call, args });
        pending.set(lastId, { resolve, reject });
      }),
    /** A call that needs no answer. @param {string} call @param {unknown[]} args */
    tell: (call, ...args) => post({ call, args }),
    /** The other end has started afresh, and will not answer. @param {string} why */
    giveUp(why) {
      for (const { reject } of pending.values()) reject(new Error(why));
      pending.clear();
    },
    close: () => stop.abort(),
  };
}
