// Plays each action's score, on a clock of its own: the GM's screen may pause on a secret, and the room must not hear that.

import { createVoices } from "./voices.js";

/** @typedef {{revision: number, pace: number | null, sounds: {name: string, at: number, seconds: number}[]}} Score */

const PULSE_MS = { calm: 1700, tight: 520 };
// The drum falls silent when the table has stopped to talk.
const PATIENCE_MS = 45_000;

/** @param {AudioContext} audio */
export function createSpeaker(audio) {
  const voices = createVoices(audio);
  /** @type {{timers: number[], score: Score} | undefined} */
  let playing;
  let pulse = 0;

  /** @param {number | null} pace */
  function tense(pace, until = performance.now() + PATIENCE_MS) {
    clearTimeout(pulse);
    if (pace === null || performance.now() > until) return;
    const again = () => (voices.pulse(pace), tense(pace, until));
    pulse = window.setTimeout(again, PULSE_MS.calm + (PULSE_MS.tight - PULSE_MS.calm) * pace);
  }

  function hush() {
    for (const timer of playing?.timers ?? []) clearTimeout(timer);
    playing = undefined;
  }

  /** @param {Score} score @param {number} stretch How long a beat lasts, as a share of the usual. With 0, only the last sound plays. */
  function play(score, stretch) {
    hush();
    const sounds = stretch ? score.sounds : score.sounds.slice(-1);
    if (!sounds.length) return tense(score.pace);
    const timers = sounds.map(({ name, at, seconds }, n) =>
      window.setTimeout(
        () => {
          voices[name](seconds * (stretch || 1));
          if (n < sounds.length - 1) return;
          playing = undefined;
          tense(score.pace);
        },
        at * stretch * 1000,
      ),
    );
    playing = { timers, score };
  }

  voices.good(0);
  return { play, skip: () => playing && play(playing.score, 0), silence: () => (hush(), tense(null)) };
}
