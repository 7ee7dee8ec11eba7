// Every sound, synthesised from tones and filtered noise.

/** @typedef {{at?: number, long: number, loud: number, rise?: number}} Envelope In seconds, but for `loud`. */

/** Semitones from the A below middle C. @param {number} steps */
const pitch = (steps) => 220 * 2 ** (steps / 12);

/** @param {BaseAudioContext} audio @returns {Record<string, (seconds: number) => void>} */
export function createVoices(audio) {
  const out = new DynamicsCompressorNode(audio, { threshold: -14 });
  out.connect(new GainNode(audio, { gain: 0.55 })).connect(audio.destination);
  const buffer = new AudioBuffer({ length: audio.sampleRate * 2, sampleRate: audio.sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );

  /** @param {AudioScheduledSourceNode} source @param {BiquadFilterNode} filter @param {AudioParam} swept @param {number} to @param {Envelope} envelope */
  function sound(source, filter, swept, to, { at = 0, long, loud, rise = 0.004 }) {
    const [start, level] = [audio.currentTime + at, new GainNode(audio, { gain: 0 })];
    swept.setValueAtTime(swept.value, start).exponentialRampToValueAtTime(to, start + long);
    level.gain.setValueAtTime(0, start).linearRampToValueAtTime(loud, start + rise);
    level.gain.exponentialRampToValueAtTime(loud / 200, start + rise + long);
    source.connect(filter).connect(level).connect(out);
    source.onended = () => level.disconnect();
    source.start(start);
    source.stop(start + rise + long);
  }

  /** @param {OscillatorType} type @param {number} frequency @param {Envelope & {to?: number}} how */
  function tone(type, frequency, { to = frequency, ...envelope }) {
    const source = new OscillatorNode(audio, { type, frequency });
    sound(source, new BiquadFilterNode(audio, { frequency: frequency * 5 }), source.frequency, to, envelope);
  }

  /** @param {number} frequency @param {Envelope & {to?: number, Q?: number}} how */
  function hiss(frequency, { to = frequency, Q = 1, ...envelope }) {
    const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q });
    sound(new AudioBufferSourceNode(audio, { buffer, loop: true }), filter, filter.frequency, to, envelope);
  }

  /** The slap is for small speakers, which have no bass. @param {number} at @param {number} loud */
  function drum(at, loud, long = 0.3) {
    tone("sine", 150, { at, to: 45, long, loud });
    hiss(420, { at, to: 160, long: long / 3, loud });
  }

  /** @param {number[]} chord @param {number} at @param {number} long */
  function brass(chord, at, long) {
    const envelope = { at, long, loud: 0.13 / Math.sqrt(chord.length), rise: 0.04 };
    for (const steps of chord) for (const apart of [-0.06, 0.06]) tone("sawtooth", pitch(steps + apart), envelope);
  }

  /** @param {number[]} notes */
  const chime = (notes) =>
    notes.forEach((steps, n) => tone("triangle", pitch(steps), { at: n * 0.09, long: 0.4, loud: 0.2 }));
  const swish = () => hiss(2600, { to: 700, long: 0.2, loud: 0.5, rise: 0.09, Q: 2 });

  return {
    // Each bounce is sooner and softer than the last.
    dice(seconds) {
      for (let n = 0; n < 9; n++) {
        const [at, loud] = [seconds * (1 - 0.74 ** (n + Math.random() * 0.6)), 0.88 ** n];
        hiss(1800 + Math.random() * 1900, { at, long: 0.035, loud: loud * 1.8, Q: 5, rise: 0.001 });
        tone("sine", 380 + Math.random() * 260, { at, long: 0.04, loud: loud * 0.16, rise: 0.001 });
      }
    },
    cards(seconds) {
      hiss(2400, { to: 5200, long: 0.1, loud: 0.25, rise: 0.07 });
      hiss(1500, { at: Math.min(0.3, seconds * 0.8), long: 0.05, loud: 0.8, rise: 0.001 });
    },
    turned: () => hiss(1700, { long: 0.06, loud: 0.7 }),
    moved: (seconds) => hiss(350, { to: 1300, long: Math.min(0.5, seconds), loud: 0.3, rise: 0.14 }),
    hit(seconds) {
      swish();
      drum(seconds * 0.4, 0.9, 0.45);
      hiss(2200, { at: seconds * 0.4, to: 400, long: 0.35, loud: 0.9, Q: 0.5 });
    },
    miss(seconds) {
      swish();
      tone("sine", 2300, { at: seconds * 0.4, to: 800, long: 0.4, loud: 0.09, rise: 0.02 });
    },
    hazard() {
      hiss(900, { to: 90, long: 0.9, loud: 1, Q: 0.6 });
      drum(0, 0.7, 0.6);
      brass([-7, -1], 0, 0.6);
    },
    round: () => [0, 0.16].forEach((at) => drum(at, 0.3 + at)),
    good: () => chime([15, 22]),
    bad: () => chime([3, -3]),
    victory() {
      [-2, 3, 7].forEach((steps, n) => brass([steps], n * 0.14, 0.3));
      brass([-1, 3, 6, 11], 0.45, 0.7);
      brass([1, 5, 8, 13], 0.85, 0.7);
      brass([-9, 3, 7, 10, 15], 1.25, 3);
      for (const at of [0.45, 0.85, 1.25]) drum(at, 0.6);
      hiss(7000, { at: 1.25, long: 2, loud: 0.16, Q: 0.5 });
    },
    defeat() {
      [
        [-4, 0, 5],
        [-5, -1, 2],
        [-21, -9, -6, -2],
      ].forEach((chord, n) => {
        brass(chord, n * 0.6, 1.1 + n);
        drum(n * 0.6, 0.7, 0.7);
      });
    },
    draw() {
      brass([-4, 3, 8], 0, 1);
      brass([-9, -2, 3, 5], 0.6, 2.6);
      drum(0.6, 0.6, 0.6);
    },
    // One beat of the tension. It is given the pace: the drum doubles, and a string joins it and climbs.
    pulse(pace) {
      drum(0, 0.05 + 0.2 * pace);
      if (pace > 0.35) drum(0.2, 0.14 * pace);
      if (pace > 0.55)
        tone("sawtooth", pitch(Math.round(pace * 12) - 21), { long: 0.7, loud: 0.06 * pace, rise: 0.08 });
    },
  };
}
