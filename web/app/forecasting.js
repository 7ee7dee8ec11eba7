// The GM's forecast of the chase in play, and the switch for odds.

import { nothing } from "lit-html";
import { symbolButton } from "../ui/bits.js";
import { createForecaster } from "./forecaster.js";

/** @type {import("./gm.js").Feature} */
export function forecasting(app) {
  const { shell, authority } = app;
  /** @param {import("../table/view.js").Command} command */
  async function edit(command) {
    const { error, warnings } = await shell.busy(authority.send(command));
    shell.notices.say(error ?? warnings.join(" "), error ? "bad" : "warn");
  }
  const forecaster = createForecaster(app, ({ command }) => command && edit(command));
  let open = false;

  function toggle() {
    open = !open;
    shell.redraw();
    if (open) shell.root.querySelector(".pc-forecast")?.scrollIntoView({ block: "nearest" });
  }

  return ({ revision, outcome, controls: { odds } }) => {
    const shown = open && !outcome;
    if (!shown) forecaster.rest();
    const switchOdds = () => edit({ do: "edit", edit: "change", target: "chase", values: { odds: !odds } });
    return {
      tools: symbolButton("chart", open ? "Hide the forecast" : "Forecast", toggle, Boolean(outcome)),
      menu: [{ label: odds ? "Hide the odds" : "Show the odds", press: switchOdds }],
      panel: shown
        ? forecaster.panel(`${shell.chase()?.id} ${revision}`, () => authority.ask({ op: "moment" }))
        : nothing,
    };
  };
}
