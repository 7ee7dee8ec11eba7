// Keeps a Python worker fit for work. It installs the plug-ins, and if Python hangs or dies it starts another, which
// carries on from the last action that was handed out for storing.

import { createQueue } from "../runtime/queue.js";

/** @typedef {import("../runtime/python.js").Python} Python */
/** @typedef {import("./plugins.js").PlugIn} PlugIn */

/**
 * @typedef {object} Watcher
 * @property {(progress: import("../runtime/python.js").Progress, skip?: () => void) => void} waiting
 * @property {() => void} calm The waiting is over.
 * @property {(text: string) => void} trouble
 */

const QUIET_SECONDS = 5;
const PATIENCE_SECONDS = 30;
// A long chase or a large wheel earns more time.
const LETTERS_A_SECOND = 100_000;
const CLOSED = "This window has closed.";

/** @param {() => Python} start @param {import("./plugins.js").PlugIns} plugIns @param {Watcher} [on] */
export function supervise(start, plugIns, on) {
  let python = start();
  /** @type {Set<PlugIn>} */
  const installed = new Set();
  /** @type {{head: string, actions: string[]} | undefined} */
  let chase;
  let [unfit, forgetful, showing, stopped] = [false, false, false, false];
  /** @type {(cause: string) => void} */
  let giveUp = () => {};
  let timer = 0;

  /** Seconds are counted one by one, so a laptop's sleep is no hang. @param {Record<string, any>} request @param {PlugIn} [plugIn] */
  function watched(request, plugIn) {
    const texts = [request.content, request.actions ?? chase?.actions].flat();
    const letters = texts.reduce((sum, text) => sum + (text?.length ?? 0), 0);
    const patience = PATIENCE_SECONDS + Math.floor(letters / LETTERS_A_SECOND);
    let seconds = 0;
    if (stopped) return Promise.reject(new Error(CLOSED));
    function show() {
      showing = true;
      const doing = plugIn ? `Installing ${plugIn.name}` : "Waiting for the rules";
      on?.waiting({ doing, share: seconds / patience }, plugIn && skip);
    }
    timer = window.setInterval(() => {
      if (++seconds >= patience) giveUp(`Python did not answer for ${patience} seconds, and was stopped.`);
      else if (plugIn || seconds >= QUIET_SECONDS) show();
    }, 1000);
    if (plugIn) show();
    return new Promise((resolve, reject) => {
      giveUp = (cause) => {
        unfit = true;
        reject(new Error(cause));
      };
      python.ask(request).then(resolve, reject);
    }).finally(() => {
      clearInterval(timer);
      giveUp = () => {};
    });
  }

  function skip() {
    plugIns.suspend();
    giveUp("It was skipped.");
  }

  async function restart() {
    python.stop();
    if (stopped) throw new Error(CLOSED);
    python = start();
    installed.clear();
    unfit = forgetful = showing = true;
    await python.ready;
    unfit = false;
  }

  /** Python cannot unload code, so taking a plug-in away, or a broken one, means a new Python. */
  async function matchPlugIns() {
    for (;;) {
      const wanted = plugIns.wanted();
      if (unfit || [...installed].some((plugIn) => !wanted.includes(plugIn))) await restart();
      const next = plugIns.wanted().find((plugIn) => !installed.has(plugIn));
      if (!next) return;
      const request = { op: "install_wheel", content: next.content };
      const reply = await watched(request, next).catch((error) => ({ error: error.message }));
      if (stopped) return;
      if (reply.error) unfit = true;
      else installed.add(next);
      plugIns.tried(next, reply);
    }
  }

  /** @returns {Promise<string | undefined>} Why the chase could not be taken up again, if so. */
  async function prepare() {
    const before = python;
    await matchPlugIns();
    if (!forgetful || !chase) return void (forgetful = false);
    const reply = await watched({ op: "resume", ...chase }).catch((error) => ({ error: error.message, dead: true }));
    unfit ||= Boolean(reply.dead);
    if (reply.dead && python === before) return prepare();
    if (reply.error) chase = undefined;
    forgetful = false;
    return reply.error;
  }

  /** @param {Record<string, any>} request */
  async function asked(request) {
    await prepare();
    const reply = await watched(request).catch(recover);
    const { head, kept, actions } = reply.autosave ?? {};
    if (reply.open) chase = { head, actions: [...(chase?.actions.slice(0, kept) ?? []), ...actions] };
    if (request.op === "resume" && !reply.error) chase = { head: request.head, actions: request.actions };
    return reply;
  }

  /** A fault may have struck halfway through a change. @param {Error} fault @returns {Promise<never>} */
  async function recover(fault) {
    const plugIn = chase && JSON.parse(chase.head).plug_in;
    const [hadChase, cause] = [Boolean(chase), fault.message.replace(/\.?$/, ".")];
    forgetful = true;
    // With no chase to take up, nothing would show whether Python survived.
    unfit ||= !hadChase;
    const lost = await prepare().catch((error) => error.message);
    const standing = lost ? `The chase could not be taken up again: ${lost}` : hadChase && "Nothing was changed.";
    const text = [cause, plugIn && `These rules come from the plug-in ${plugIn}.`, standing].filter(Boolean).join(" ");
    on?.trouble(text);
    throw new Error(text);
  }

  function calm() {
    if (showing) on?.calm();
    showing = false;
  }

  const [queue, started] = [createQueue(), Promise.all([python.ready, plugIns.loaded])];
  /** @template T @param {() => Promise<T>} work */
  const inTurn = (work) => queue(() => started.then(work).finally(calm));

  /** Settles once Python has exactly the plug-ins that are wanted. */
  const settle = () => inTurn(async () => void (await prepare()));

  return {
    ready: settle(),
    settle,
    /** @param {object} request @returns {Promise<any>} */
    ask: (request) => inTurn(() => asked(request)),
    stop() {
      stopped = true;
      clearInterval(timer);
      python.stop();
    },
  };
}
