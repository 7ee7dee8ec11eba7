// The replay: a timeline over a board of its own, with the recap and the picture. The chase itself stays as it is.

import { render } from "lit-html";
import { mountBoard } from "../board/board.js";
import { loadPictures } from "../board/pictures.js";
import { snapshot } from "../board/snapshot.js";
import { GM } from "../table/protocol.js";
import { download } from "../ui/download.js";
import { newDialog } from "../ui/modal.js";
import { replay } from "../ui/replay.js";

/** @typedef {import("../ui/replay.js").Frame} Frame */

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
  const dialog = newDialog(shell.root, "Replay and recap", "pc-replay");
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
    const now = { ...wanted, refusal, playing: Boolean(playing), following: board?.following() ?? true };
    render(replay(frame, now, on), dialog);
    const element = /** @type {HTMLElement} */ (dialog.querySelector(".pc-board"));
    board ??= mountBoard(element, { select, camera: draw, picture: uploaded });
    board.update({ layouts: frame.scene, selected, dark: shell.dark() });
  }

  dialog.addEventListener("close", () => {
    pause();
    board?.destroy();
  });
  dialog.showModal();
  draw();
  dialog.querySelector("input")?.focus();
  return draw;
}
