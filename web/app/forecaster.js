// Runs forecasts in other Pythons, so that no click waits for one, and keeps the latest results.

import { forecastPanel } from "../ui/forecast.js";
import { createCrew } from "./crew.js";

/** @typedef {import("../ui/forecast.js").Change} Change */
/** @typedef {import("../table/view.js").Reply} Reply */

/**
 * An app has one, which the editor and the chase share.
 * @param {import("../runtime/python.js").Python} planner The Python that runs the chase.
 * @param {() => import("../runtime/python.js").Python} startPython @param {import("./shell.js").Shell} shell
 */
export function createForecaster(planner, startPython, shell) {
  /** @type {ReturnType<typeof createCrew> | undefined} */
  let crew;
  /** @type {import("../ui/forecast.js").Progress} */
  const now = { policy: "smart", share: 0 };
  /** @type {{key: string, describe: () => Promise<Reply>} | undefined} */
  let subject;
  /** The chase or scenario that the goal was set for. @type {unknown} */
  let owner;
  /** What the GM typed of the goal. The rest follows the forecast. @type {Record<string, unknown>} */
  let typed = {};
  // A job stops as soon as it is not the latest.
  let latest = 0;
  let running = Promise.resolve();

  /** @param {"forecast" | "balance"} doing */
  function run(doing) {
    running = work(doing);
  }

  /** @param {"forecast" | "balance"} doing */
  async function work(doing) {
    const job = ++latest;
    Object.assign(now, { doing, share: 0, error: undefined, changes: undefined, verdict: undefined });
    if (doing === "forecast") now.stale = true;
    try {
      const goal = doing === "balance" ? now.goal?.draft.values : undefined;
      const described = await subject?.describe();
      /** @type {object} */
      let request = {
        op: "forecast",
        subject: described,
        policy: now.policy,
        goal,
        glimpse: !goal && !crew?.isReady(),
      };
      while (job === latest) {
        const reply = described?.error ? described : await planner.ask(request);
        if (job === latest) take(reply);
        if (reply.error || reply.done || job !== latest) return;
        crew ??= createCrew(startPython);
        request = { op: "forecast", counts: await crew.play(reply.orders, () => job === latest) };
      }
    } catch (error) {
      if (job !== latest) return;
      stop();
      take({ error: `The forecast failed: ${/** @type {Error} */ (error).message}` });
    }
  }

  /** @param {Reply} reply */
  function take({ error, done, share = 0, forecast, goal, changes, verdict }) {
    Object.assign(now, {
      error,
      share,
      changes,
      verdict: done && verdict,
      doing: error || done ? undefined : now.doing,
    });
    if (forecast) Object.assign(now, { forecast, stale: false });
    if (goal && (done || !now.goal)) offerGoal(goal);
    shell.redraw();
  }

  /** @param {Reply} form */
  function offerGoal({ fields, values: usual }) {
    const values = { ...usual, ...typed };
    /** @param {import("../ui/forms.js").Path} [path] */
    const changed = ([name] = []) => void (name && (typed[name] = values[name]));
    now.goal = { fields, draft: { values, changed } };
  }

  function cancel() {
    latest++;
    now.doing = undefined;
  }

  function stop() {
    cancel();
    crew?.stop();
    crew = subject = undefined;
  }

  /** @param {() => unknown} act */
  const andRedraw = (act) => () => {
    act();
    shell.redraw();
  };
  const on = {
    cancel: andRedraw(cancel),
    unfold: (/** @type {boolean} */ open) => void (now.unfolded = open),
    again: andRedraw(() => run("forecast")),
    async balance() {
      const job = latest;
      if (now.doing === "forecast") await running;
      if (job === latest) andRedraw(() => run("balance"))();
    },
    switchPolicy: andRedraw(() => {
      now.policy = now.policy === "smart" ? "plain" : "smart";
      run("forecast");
    }),
  };
  shell.gone.addEventListener("abort", stop);

  return {
    /**
     * The panel. The forecast starts afresh whenever the key changes.
     * @param {unknown} whose The chase or scenario. Its goal lasts until another takes its place.
     * @param {string} key
     * @param {() => Promise<Reply>} describe Gives a `scenario`, or a chase's `rules` and `moment`.
     * @param {(change: Change) => unknown} apply
     */
    panel(whose, key, describe, apply) {
      if (whose !== owner) [owner, typed, now.goal, now.unfolded] = [whose, {}, undefined, false];
      if (key !== subject?.key) {
        subject = { key, describe };
        run("forecast");
      }
      return forecastPanel(now, { ...on, apply });
    },
    /** Nobody is looking. */
    rest() {
      cancel();
      subject = now.forecast = undefined;
    },
  };
}
