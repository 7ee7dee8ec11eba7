// The replay: a timeline over a board of its own, with the recap and the picture. The chase itself stays as it is.

import { html, nothing, render } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { mountBoard } from "../board/board.js";
import { loadPictures } from "../board/pictures.js";
import { snapshot } from "../board/snapshot.js";
import { download } from "../hosts/site/download.js";
import { GM, TABLE } from "../table/protocol.js";
import { symbolButton } from "../ui/bits.js";
import { logLines } from "../ui/log.js";

/** @typedef {Pick<import("../table/view.js").View, "title" | "clock" | "outlook" | "scene" | "events">} Shown */
/** @typedef {Shown & {at: number, last: number, seat: string, earlier: Shown["events"]}} Frame */

const FRAME_MS = 1400;

/** @type {import("./gm.js").Feature} */
export function retelling(app) {
  let redraw = () => {};
  async function open() {
    const { error, ...frame } = await app.shell.busy(app.authority.ask({ op: "replay", seat: GM }));
    if (error) app.shell.notices.say(error);
    else redraw = openReplay(app, /** @type {Frame} */ (frame));
  }
  return () => {
    redraw();
    return { menu: [{ label: "Replay and recap", press: open }] };
  };
}

/** @param {import("./gm.js").GmApp} app @param {Frame} frame */
function openReplay({ shell, authority }, frame) {
  const dialog = shell.root.appendChild(shell.root.ownerDocument.createElement("dialog"));
  const wanted = { at: frame.at, seat: frame.seat };
  /** @type {ReturnType<typeof mountBoard> | undefined} */
  let board;
  /** @type {string | undefined} */
  let selected;
  let [playing, refusal] = [0, ""];
  /** @type {Promise<unknown> | undefined} */
  let fetching;

  /** One request at a time, so that a quick scrub skips the frames that it has passed. */
  async function catchUp() {
    while (dialog.open && (frame.at !== wanted.at || frame.seat !== wanted.seat)) {
      const { error = "", ...reply } = await authority.ask({ op: "replay", ...wanted });
      refusal = error;
      if (error) Object.assign(wanted, { at: frame.at, seat: frame.seat });
      else frame = /** @type {Frame} */ (reply);
      wanted.at = Math.min(wanted.at, frame.last);
      if (error || frame.at === frame.last) pause();
      draw();
    }
  }

  /** @param {Partial<typeof wanted>} change */
  function want(change) {
    Object.assign(wanted, change);
    fetching ??= shell.busy(catchUp()).finally(() => (fetching = undefined));
    draw();
  }

  function pause() {
    clearInterval(playing);
    playing = 0;
  }

  /** @param {number} at */
  function goTo(at) {
    pause();
    want({ at: Math.max(0, Math.min(at, frame.last)) });
  }

  function play() {
    if (playing) return goTo(wanted.at);
    playing = window.setInterval(() => fetching || want({ at: wanted.at + 1 }), FRAME_MS);
    want({ at: wanted.at < frame.last ? wanted.at + 1 : 0 });
  }

  /** @param {string} ending @param {() => Promise<Blob>} make */
  async function save(ending, make) {
    await fetching;
    const name = `${frame.title} ${frame.seat === GM ? "GM" : "players"}`;
    refusal = await shell.busy(make()).then(
      (file) => (download(name, ending, file), ""),
      (error) => error.message,
    );
    draw();
  }

  async function recap() {
    const { error, recap } = await authority.ask({ op: "recap", seat: frame.seat });
    if (error) throw new Error(error);
    return new Blob([recap], { type: "text/markdown" });
  }

  /** @param {string} hash */
  const uploaded = (hash) => authority.send({ do: "picture", hash });

  async function picture() {
    await loadPictures(frame.scene.wide, uploaded);
    const note = frame.seat === GM ? `${frame.clock} · the GM's view` : frame.clock;
    return snapshot(frame.scene.wide, { title: frame.title, note, dark: shell.dark(), selected });
  }

  /** @param {string} seat @param {string} label */
  const version = (seat, label) =>
    html`<button type="button" aria-pressed=${wanted.seat === seat} @click=${() => want({ seat })}>${label}</button>`;

  /** @param {string | undefined} token */
  function select(token) {
    selected = token;
    draw();
  }

  function draw() {
    if (!dialog.open) return;
    const { at, last, clock, outlook, earlier, events, scene } = frame;
    // A board may draw its scale around the selected token.
    selected = (scene.wide.tokens.find(({ id }) => id === selected) ?? scene.wide.tokens[0])?.id;
    render(
      html`<header>
        <h2>Replay</h2>
        <div class="pc-versions" role="group" aria-label="Version">${version(GM, "GM's")}${version(TABLE, "Players'")}</div>
        ${symbolButton("close", "Close", () => dialog.close())}
      </header>
      <div class="pc-status"><span class="pc-clock">${clock}</span><span class="pc-outlook">${outlook.join(" ")}</span></div>
      <div class="pc-stage">
        <div class="pc-board" role="group" aria-label="Board"></div>
        <div class="pc-zoom" ?hidden=${board?.following() ?? true}>
          <button type="button" @click=${() => board?.follow()}>Follow the action</button>
        </div>
      </div>
      <section class="pc-log" tabindex="0" aria-label="What happened">
        <ol class="pc-lines" aria-live="polite">${logLines(events)}</ol>
        <ol class="pc-lines pc-earlier">${logLines(earlier)}</ol>
      </section>
      <footer>
        ${refusal ? html`<strong class="pc-refusal" role="alert">${refusal}</strong>` : nothing}
        <div class="pc-timeline">
          ${symbolButton("back", "Earlier", () => goTo(wanted.at - 1))}
          ${symbolButton(playing ? "pause" : "play", playing ? "Pause" : "Play", play, !last)}
          ${symbolButton("forward", "Later", () => goTo(wanted.at + 1))}
          <input type="range" aria-label="Timeline" aria-valuetext="${clock}, ${at + 1} of ${last + 1}" max=${last}
            .value=${live(String(wanted.at))}
            @input=${(/** @type {Event} */ event) => goTo(Number(/** @type {HTMLInputElement} */ (event.target).value))}>
          <small>${at + 1} of ${last + 1}</small>
        </div>
        <button type="button" @click=${() => save(".md", recap)}>Save the recap</button>
        <button type="button" @click=${() => save(".png", picture)}>Save this picture</button>
      </footer>`,
      dialog,
    );
    const ignore = async () => {};
    board ??= mountBoard(/** @type {HTMLElement} */ (dialog.querySelector(".pc-board")), {
      ...{ open: ignore, move: ignore, put: ignore, miss: ignore, edit: ignore },
      select,
      camera: draw,
      picture: uploaded,
    });
    board.update({ layouts: scene, selected, dark: shell.dark() });
  }

  dialog.className = "pc-dialog pc-replay";
  dialog.ariaLabel = "Replay and recap";
  dialog.addEventListener("close", () => {
    pause();
    board?.destroy();
    dialog.remove();
  });
  dialog.showModal();
  draw();
  dialog.querySelector("input")?.focus();
  return draw;
}
