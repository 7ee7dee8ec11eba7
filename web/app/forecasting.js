// The GM's forecasts, of the chase in play and of a setup, and the switch for odds.

import { nothing } from "lit-html";
import { symbolButton } from "../ui/bits.js";

/** @type {import("./gm.js").Feature} */
export function forecasting({ shell, authority, forecaster, now }) {
  /** @param {import("../table/view.js").Command} command */
  async function edit(command) {
    const { error, warnings } = await shell.busy(authority.send(command));
    shell.notices.say(error ?? warnings.join(" "), error ? "bad" : "warn");
  }
  const describe = () => authority.ask({ op: "moment" });
  /** @param {import("../ui/forecast.js").Change} change */
  const apply = ({ command }) => command && edit(command);
  let open = false;

  function toggle() {
    open = !open;
    shell.redraw();
    if (open) shell.root.querySelector(".pc-forecast")?.scrollIntoView({ block: "nearest" });
  }

  return ({ revision, outcome, controls: { odds } }) => {
    const [shown, id] = [open && !outcome, shell.chase()?.id];
    if (!shown) forecaster.rest();
    const switchOdds = () => edit({ do: "edit", edit: "change", target: "chase", values: { odds: !odds } });
    return {
      tools: symbolButton("chart", open ? "Hide the forecast" : "Forecast", toggle, Boolean(outcome)),
      menu: [{ label: odds ? "Hide the odds" : "Show the odds", press: switchOdds }],
      panel: shown ? forecaster.panel(id, `${id} ${revision} ${now.connection}`, describe, apply) : nothing,
    };
  };
}

/** The editor's panel. @param {import("./gm.js").GmApp} app */
export function setupForecast({ forecaster }) {
  /** The last scenario that passed its check. Pictures and words change no odds. @type {object | undefined} */
  let scenario;
  const editor = Symbol();
  forecaster.rest();

  /**
   * @param {object | undefined} checked Missing while a change is unchecked.
   * @param {boolean} wrong @param {(path: (string | number)[], value: unknown) => void} set
   */
  return (checked, wrong, set) => {
    scenario = checked ?? scenario;
    if (wrong || !scenario) {
      forecaster.rest();
      return nothing;
    }
    const key = JSON.stringify({ ...scenario, pictures: null, title: null, blurb: null });
    return forecaster.panel(
      editor,
      key,
      async () => ({ scenario }),
      ({ path, value }) => path && set(path, value),
    );
  };
}
