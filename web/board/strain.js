// Notices that frames come late while the camera moves, so that it can do less and leave the time to the tokens.

const LATE_MS = 40;
// This many late frames, close together, and it is sparing for so long. The scenery gives up sooner.
const [STRAIN, REST_MS] = [1.5, 60_000];

export function watchStrain() {
  let [last, strain, until] = [0, 0, 0];
  return {
    /** For each frame that is drawn. @param {boolean} moving */
    frame(moving) {
      const now = Number(document.timeline.currentTime);
      if (last && now > last) strain = strain * 0.98 + Number(now - last > LATE_MS);
      if (strain > STRAIN) [strain, until] = [0, now + REST_MS];
      last = moving ? now : 0;
    },
    strained: () => performance.now() < until,
  };
}
