// Sound, for the GM's screen and the display. What makes it is fetched when it is first switched on.

import { html } from "lit-html";
import { stretch } from "../show/speed.js";
import { GM, TABLE } from "../table/protocol.js";
import { symbol } from "../ui/bits.js";

/** @typedef {import("../table/view.js").View} View */
/** @typedef {import("./speaker.js").Score} Score */

/**
 * @param {HTMLElement} root
 * @param {object} host
 * @param {import("../ui/screen.js").ScreenHost["send"]} host.send
 * @param {import("../app/shell.js").Host["memory"]} host.memory
 * @param {() => void} host.changed
 * @param {(text: string) => void} host.failed
 * @param {AbortSignal} host.signal
 */
export function createSound(root, { send, memory, changed, failed, signal }) {
  /** @type {AudioContext | undefined} */
  let audio;
  /** @type {ReturnType<typeof import("./speaker.js").createSpeaker> | undefined} */
  let speaker;
  /** @type {View | undefined} */
  let latest;
  /** The actions that have yet to be heard, oldest first. @type {{first: unknown, score: Promise<Score | undefined>}[]} */
  let due = [];

  /** A later action may have overtaken it. @param {View} view */
  async function scoreOf({ revision }) {
    const { score } = /** @type {{score?: Score}} */ (await send({ do: "sounds" }));
    return score?.revision === revision ? score : undefined;
  }

  function stop() {
    speaker?.silence();
    audio?.close();
    [audio, speaker, due] = [undefined, undefined, []];
  }

  async function toggle() {
    if (audio) return (stop(), changed());
    // A browser allows it only during the click.
    const opened = (audio = new AudioContext());
    changed();
    try {
      const { createSpeaker } = await import("./speaker.js");
      if (audio === opened) speaker = createSpeaker(opened);
    } catch {
      stop();
      changed();
      failed("The sounds could not be loaded.");
    }
  }

  /** @param {Event} event */
  async function heard(event) {
    const { phase, beat, cues } = /** @type {CustomEvent<import("../show/show.js").BeatEvent>} */ (event).detail;
    const caughtUp = phase === "present";
    const at = caughtUp ? due.length - 1 : due.findIndex(({ first }) => first === beat);
    if (at < 0) return caughtUp && cues.length && speaker?.skip();
    const score = await due.splice(0, at + 1)[at].score;
    if (score) speaker?.play(beat ? score : { ...score, sounds: [] }, caughtUp ? 0 : stretch(memory));
  }

  root.addEventListener("pychase-beat", heard, { signal });
  signal.addEventListener("abort", stop);

  return {
    /** The chase has left the screen. */
    forget() {
      speaker?.silence();
      [latest, due] = [undefined, []];
    },
    /** Before the screen shows it. @param {View} view */
    expect(view) {
      if (speaker && latest && view.revision !== latest.revision)
        due.push({ first: view.beats[0], score: scoreOf(view) });
      latest = view;
    },
    /** @param {View} view */
    button: ({ seat }) =>
      seat === GM || seat === TABLE
        ? html`<button type="button" class="pc-tool" title=${audio ? "Sound is on" : "Sound is off"} aria-label="Sound"
            aria-pressed=${Boolean(audio)} @click=${toggle}>${symbol(audio ? "sound" : "silence")}</button>`
        : undefined,
  };
}
