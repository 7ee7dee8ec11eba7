// Calls between a page and its frame, by postMessage. Each end hears one window, from one origin, and no other.

import { createCalls } from "../../runtime/calls.js";

const VERSION = 1;

/** An exact origin, never a wildcard. @param {string | null} text */
export const isOrigin = (text) =>
  text !== null && URL.canParse(text) && !text.includes("*") && new URL(text).origin === text;

/**
 * @param {() => Window | null} other
 * @param {string} origin
 * @param {import("../../runtime/calls.js").Offered} offered
 */
export function connect(other, origin, offered) {
  const { hear, ...calls } = createCalls(
    (message) => other()?.postMessage({ pychase: VERSION, ...message }, origin),
    offered,
  );
  /** @param {MessageEvent} event */
  function listener({ source, origin: from, data }) {
    if (source && source === other() && from === origin && data?.pychase === VERSION) hear(data);
  }
  addEventListener("message", listener);
  return { ...calls, close: () => removeEventListener("message", listener) };
}
