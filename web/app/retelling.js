// The replay: a timeline over a board of its own, with the recap and the picture. The chase itself stays as it is.

import { render } from "lit-html";
import { mountBoard } from "../board/board.js";
import { loadPictures } from "../board/pictures.js";
import { snapshot } from "../board/snapshot.js";
import { createShow } from "../show/show.js";
import { speedPicker, stretch } from "../show/speed.js";
import { GM } from "../table/protocol.js";
import { download } from "../ui/download.js";
import { newDialog } from "../ui/modal.js";
import { replay } from "../ui/replay.js";

/** @typedef {import("../ui/replay.js").Frame} Frame */

// How long a frame stays up: one that had beats, and one that came at once.
const [BREATH_MS, FRAME_MS] = [250, 1400];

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
function openReplay({ shell, authority, host: { memory } }, frame) {
  const dialog = newDialog(shell.root, "Replay and recap", "pc-replay");
  const wanted = { at: frame.at, seat: frame.seat };
  /** @type {ReturnType<typeof mountBoard> | undefined} */
  let board;
  /** @type {string | undefined} */
  let selected;
  let [playing, timer, refusal] = [false, 0, ""];
  /** @type {Promise<unknown> | undefined} */
  let fetching;

  const beats = createShow(frame, { element: dialog, memory, board: () => board, draw, rested: () => playOn(true) });

  /** @param {boolean} told The frame had beats. */
  function playOn(told) {
    clearTimeout(timer);
    const pause = told && stretch(memory) ? BREATH_MS : FRAME_MS;
    if (playing) timer = window.setTimeout(() => want({ at: wanted.at + 1 }), pause);
  }

  /** One request at a time, so that a quick scrub skips the frames that it has passed. */
  async function catchUp() {
    while (dialog.open && (frame.at !== wanted.at || frame.seat !== wanted.seat)) {
      const { error = "", ...reply } = await authority.ask({ op: "replay", ...wanted });
      const before = frame;
      refusal = error;
      if (error) Object.assign(wanted, { at: frame.at, seat: frame.seat });
      else frame = /** @type {Frame} */ (reply);
      wanted.at = Math.min(wanted.at, frame.last);
      if (error || frame.at === frame.last) pause();
      const next = frame.at === before.at + 1 && frame.seat === before.seat && frame.beats.length;
      beats.present(frame, next ? "next" : "other");
      if (!next) playOn(false);
    }
  }

  /** @param {Partial<typeof wanted>} change */
  function want(change) {
    Object.assign(wanted, change);
    fetching ??= shell.busy(catchUp()).finally(() => (fetching = undefined));
    draw();
  }

  function pause() {
    clearTimeout(timer);
    playing = false;
  }

  /** @param {number} at */
  function goTo(at) {
    pause();
    beats.skip();
    want({ at: Math.max(0, Math.min(at, frame.last)) });
  }

  function play() {
    if (playing) return goTo(wanted.at);
    playing = true;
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

  /** @param {string | undefined} token */
  function select(token) {
    selected = token;
    draw();
  }

  /** @type {Parameters<typeof replay>[2]} */
  const on = {
    goTo,
    play,
    seat: (seat) => want({ seat }),
    follow: () => board?.follow(),
    recap: () => save(".md", recap),
    picture: () => save(".png", picture),
    close: () => dialog.close(),
  };

  function draw() {
    if (!dialog.open) return;
    const { tokens } = frame.scene.wide;
    // A board may draw its scale around the selected token.
    selected = (tokens.find(({ id }) => id === selected) ?? tokens[0])?.id;
    const now = { ...wanted, refusal, playing, following: board?.following() ?? true };
    const played = { told: stretch(memory) ? beats.caption() : undefined, speed: speedPicker(memory, draw) };
    const { clock, outlook } = beats.held() ?? frame;
    const shown = { ...frame, clock: beats.clock() ?? clock, outlook, events: beats.told(frame.events) };
    render(replay(shown, { ...now, ...played }, on), dialog);
    const element = /** @type {HTMLElement} */ (dialog.querySelector(".pc-board"));
    board ??= mountBoard(element, { select, camera: draw, picture: uploaded });
    board.update({ layouts: beats.scene(), selected, dark: shell.dark(), still: !stretch(memory) });
  }

  dialog.addEventListener("close", () => {
    pause();
    beats.destroy();
    board?.destroy();
  });
  dialog.showModal();
  draw();
  dialog.querySelector("input")?.focus();
  return draw;
}
