// The replay's page: a board, what happened, and a timeline.

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { caption } from "../show/caption.js";
import { GM, TABLE } from "../table/protocol.js";
import { inputOf, named, refusalLine, symbolButton } from "./bits.js";
import { logLines } from "./log.js";

/** @typedef {import("../table/view.js").ReplayFrame} Frame */

/**
 * @param {Frame} frame
 * @param {{at: number, seat: string, playing: boolean, following: boolean, refusal: string, told?: import("../table/view.js").Beat, speed: unknown}} now The frame may lag behind it.
 * @param {Record<"close" | "follow" | "play" | "recap" | "picture", () => unknown> & {goTo: (at: number) => void, seat: (seat: string) => void}} on
 */
export function replay({ at, last, clock, outlook, earlier, events }, now, on) {
  /** @param {string} seat @param {string} label */
  const version = (seat, label) =>
    html`<button type="button" aria-pressed=${now.seat === seat} @click=${() => on.seat(seat)}>${label}</button>`;
  return html`<header>
      <h2>Replay</h2>
      <div class="pc-versions" role="group" aria-label="Version">${version(GM, "GM's")}${version(TABLE, "Players'")}</div>
      ${symbolButton("close", "Close", on.close)}
    </header>
    <div class="pc-status"><span class="pc-clock">${clock}</span><span class="pc-outlook">${named(outlook.join(" "))}</span></div>
    <div class="pc-stage">
      <div class="pc-board" role="group" aria-label="Board"></div>
      <div class="pc-zoom" ?hidden=${now.following}><button type="button" @click=${on.follow}>Follow the action</button></div>
      ${caption(now.told)}
      <div class="pc-curtain"></div>
    </div>
    <section class="pc-log" tabindex="0" aria-label="What happened">
      <ol class="pc-lines" aria-live="polite">${logLines(events)}</ol>
      <ol class="pc-lines pc-earlier">${logLines(earlier)}</ol>
    </section>
    <footer>
      ${refusalLine(now.refusal)}
      <div class="pc-timeline">
        ${symbolButton("back", "Earlier", () => on.goTo(now.at - 1))}
        ${symbolButton(now.playing ? "pause" : "play", now.playing ? "Pause" : "Play", on.play, !last)}
        ${symbolButton("forward", "Later", () => on.goTo(now.at + 1))}
        <input type="range" aria-label="Timeline" aria-valuetext="${clock}, ${at + 1} of ${last + 1}" max=${last}
          .value=${live(String(now.at))} @input=${(/** @type {Event} */ event) => on.goTo(Number(inputOf(event).value))}>
        <small>${at + 1} of ${last + 1}</small>
      </div>
      ${now.speed}
      <button type="button" @click=${on.recap}>Save the recap</button>
      <button type="button" @click=${on.picture}>Save this picture</button>
    </footer>`;
}
