// Where everything stands on the screen of a chase.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { caption } from "../show/caption.js";
import { named, symbol, symbolButton, zoomButtons } from "./bits.js";
import { displayControls, foot } from "./display.js";
import { ending } from "./ending.js";
import { helpButton } from "./help.js";
import { announced, logLines } from "./log.js";
import { ownRunners } from "./own.js";
import { panel } from "./panels.js";
import { dock } from "./prompts.js";
import { explained, primer } from "./terms.js";

/** @typedef {import("../table/view.js").View} View */
/** @typedef {import("../table/view.js").Edit} Edit */
/** @typedef {{label: string, press: () => unknown}} MenuEntry */

/**
 * @typedef {object} Extras What an app adds to the screen. All but the menu are templates.
 * @property {MenuEntry[]} [menu]
 * @property {unknown} [tools] In the bar, or on a phone in its menu.
 * @property {unknown} [lead] In the bar, always.
 * @property {unknown} [strip] Above the board.
 * @property {unknown} [panel] At the top of the side.
 */

/**
 * @typedef {object} Showing What the screen holds besides the view.
 * @property {string | undefined} selected
 * @property {boolean} following The camera follows the action.
 * @property {boolean} npcs The main button plays the NPCs on.
 * @property {import("../table/view.js").LogLine[]} older
 * @property {import("../table/view.js").LogLine[]} news The lines that the latest view brought.
 * @property {boolean} moreLog
 * @property {boolean} primed The primer of these rules has been read on this device.
 * @property {number} unread How many lines have come while the log was scrolled up.
 * @property {boolean} playing Beats are playing, and the view given holds their results back.
 * @property {boolean} ending The chase has ended, but that beat is still to come.
 * @property {import("../table/view.js").Beat | undefined} told The latest beat with a caption.
 * @property {unknown} speed The control for it.
 * @property {boolean} side The display shows the tables and the log.
 * @property {Extras[]} extras
 * @property {(() => void) | undefined} home
 */

/**
 * @typedef {object} LayoutEvents
 * @property {() => void} undo
 * @property {() => void} redo
 * @property {(factor: number) => void} zoom
 * @property {() => void} recentre
 * @property {() => void} showAll
 * @property {(token: string) => void} select
 * @property {(edit: Edit) => void} edit
 * @property {() => void} toggleNpcs
 * @property {() => void} toggleSide
 * @property {() => void} skip
 * @property {() => void} older
 * @property {() => void} primed
 * @property {(event: Event) => void} scrolled
 * @property {() => void} newest
 * @property {(text: string, tone?: string) => void} say
 */

/** @typedef {LayoutEvents & import("./prompts.js").DockEvents} ScreenEvents */

/** @param {View} view @param {Showing} showing @param {ScreenEvents} on */
export const layout = (view, showing, on) => html`
  ${view.seat === "table" ? displayBar(view, showing, on) : bar(view, showing, on)}
  <main class="pc-main">
    ${showing.extras.map(({ strip }) => strip)}
    <div class="pc-status" data-outcome=${view.outcome ?? nothing} role="status">
      <span class="pc-clock">${view.clock}</span>
      <strong>${named(view.headline)}</strong>
      <span class="pc-outlook">${explained(view.outlook.join(" "), view.rules.terms)}</span>
    </div>
    <div class="pc-stage">
      <div class="pc-board" role="group" aria-label="Board"></div>
      <div class="pc-zoom" ?hidden=${showing.following}><button type="button" @click=${on.recentre}>Follow the action</button></div>
      <div class="pc-camera" ?hidden=${view.seat === "table"}>${zoomButtons(on)}</div>
      ${view.seat === "table" ? foot(view, showing) : caption(showing.told)}
    </div>
    <div class="pc-unseen" role="log" aria-label="What just happened">${announced(showing.news)}</div>
    <ol class="pc-lines pc-latest" aria-hidden="true">${latest(view, showing.news)}</ol>
    ${
      view.seat === "table"
        ? html`<div class="pc-corner" ?hidden=${showing.side}>${showing.side ? nothing : showing.extras.map((extra) => extra.panel)}</div>`
        : html`${ownRunners(view)}<div class="pc-dock">${
            showing.ending ? lastBeats(on) : view.outcome ? ending(view.summary, on.say) : dock(view, on)
          }</div>`
    }
  </main>
  ${view.seat === "table" && !showing.side ? nothing : side(view, showing, on)}
  <div class="pc-curtain"></div>`;

/**
 * The line that came last, which need not stand last in the log, unless the question says it too.
 * @param {View} view @param {View["events"]} news
 */
function latest({ events, prompts }, news) {
  const lines = events.filter(
    ({ kind, text }) => kind !== "round" && !prompts.some(({ detail }) => detail.includes(text)),
  );
  const line = lines.findLast(({ key }) => news.some((one) => one.key === key)) ?? lines.at(-1);
  // A list of its own each time, since `repeat` leaves a node behind for each item that it drops.
  return line && keyed(line.key, html`${logLines([line])}`);
}

/** @param {ScreenEvents} on */
const lastBeats = (on) => html`<div class="pc-prompts"><p class="pc-idle"></p></div>
  <div class="pc-go"><button type="button" class="pc-primary pc-next" @click=${on.skip}>Skip ahead</button></div>`;

/** @param {View} view @param {Showing} showing @param {ScreenEvents} on */
const side = (view, showing, on) => html`<aside class="pc-side" aria-label="Details">
    <div class="pc-panels" tabindex="0" role="group" aria-label="Standings">
      ${showing.primed || view.seat === "table" ? nothing : primer(view.rules, on.primed)}
      ${view.controls.warnings.map((warning) => html`<p class="pc-warning">${named(warning)}</p>`)}
      ${showing.extras.map((extra) => extra.panel)}
      ${runnerTools(view, showing, on)}
      ${view.panels.map((each) => panel(each, showing.selected, on.select))}
    </div>
    <section class="pc-log" tabindex="0" aria-label="Log" @scroll=${on.scrolled}>
      <h2 class="pc-unseen">Log</h2>
      <ol class="pc-lines" data-pychase-log>${logLines([...showing.older, ...view.events], view.rules.terms)}</ol>
      ${showing.moreLog ? html`<button type="button" @click=${on.older}>Show earlier</button>` : nothing}
    </section>
    ${
      showing.unread
        ? html`<button type="button" class="pc-primary pc-unread" @click=${on.newest}
          >${showing.unread} new ${showing.unread > 1 ? "lines" : "line"} ↓</button>`
        : nothing
    }
  </aside>`;

/** @param {string} title @param {string[]} chips */
const heading = (title, chips) => html`<div class="pc-title">
  <h1 dir="auto">${title}</h1>
  <p>${chips.map((chip) => html`<span class="pc-chip">${named(chip)}</span>`)}</p>
</div>`;

/** @param {View} view @param {Showing} showing @param {ScreenEvents} on */
const displayBar = ({ title, notes }, showing, on) =>
  html`<header class="pc-bar">${heading(title, notes)}${displayControls(showing, on)}</header>`;

/** @param {View} view @param {Showing} showing @param {ScreenEvents} on */
function bar({ title, rules, notes, controls, seat }, { home, extras, npcs, speed }, on) {
  const gm = seat === "gm";
  const entries = [
    ...controls.edits
      .filter((edit) => !edit.on_runner)
      .map((edit) => ({ label: edit.label, press: () => on.edit(edit) })),
    ...(gm ? [{ label: npcs ? "Ask me every NPC choice" : "Play NPCs in one click", press: on.toggleNpcs }] : []),
    ...extras.flatMap(({ menu = [] }) => menu),
  ];
  // They stand in the bar, or on a phone in the menu.
  const tools = extras.map((extra) => extra.tools);
  /** @param {Event} event */
  const shut = (event) => /** @type {HTMLElement} */ (event.currentTarget).removeAttribute("open");
  /** @param {FocusEvent} event */
  const left = (event) =>
    /** @type {HTMLElement} */ (event.currentTarget).contains(/** @type {Node | null} */ (event.relatedTarget)) ||
    shut(event);
  return html`<header class="pc-bar">
    ${home ? symbolButton("home", "All chases", home) : nothing}
    ${heading(title, [...(gm ? [] : [`You are ${seat}`]), rules.title, ...notes])}
    ${extras.map(({ lead }) => lead)}
    <span class="pc-tools">${tools}</span>
    ${gm || controls.undo ? symbolButton("undo", controls.undo ?? "Undo", on.undo, !controls.undo) : nothing}
    ${gm ? symbolButton("redo", controls.redo ?? "Redo", on.redo, !controls.redo) : nothing}
    ${helpButton(rules)}
    <details class="pc-menu" @focusout=${left}
      @click=${(/** @type {Event} */ event) => /** @type {HTMLElement} */ (event.target).closest("button") && shut(event)}>
      <summary class="pc-tool" aria-label="Menu" title="Menu">${symbol("menu")}</summary>
      <div tabindex="-1"><span class="pc-tools">${tools}</span>${speed}${entries.map(({ label, press }) => html`<button type="button" @click=${press}>${named(label)}</button>`)}</div>
    </details>
  </header>`;
}

/** @param {View} view @param {Showing} showing @param {ScreenEvents} on */
function runnerTools({ controls, scene }, { selected }, on) {
  const token = scene.wide.tokens.find(({ id }) => id === selected);
  const edits = controls.edits.filter((edit) => edit.on_runner && !edit.not_for?.includes(selected ?? ""));
  if (!token || !edits.length) return nothing;
  return html`<div class="pc-runner" role="group" aria-label="Overrides for ${token.name}">
    <strong>${token.name}</strong>
    ${edits.map(
      (edit) =>
        html`<button type="button" @click=${() => on.edit({ ...edit, target: token.id })}>${edit.label}</button>`,
    )}
  </div>`;
}
