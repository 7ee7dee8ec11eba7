// Notices that frames are coming late, so that the camera can keep still and leave the time to the tokens.

const LATE_MS = 40;
// This many late frames, close together, and it rests for so long. The scenery gives up sooner.
const [STRAIN, REST_MS] = [6, 60_000];

export function watchStrain() {
  let [request, last, strain, until] = [0, 0, 0, 0];

  /** @param {number} now */
  function frame(now) {
    if (last) strain = strain * 0.98 + Number(now - last > LATE_MS);
    if (strain > STRAIN) [strain, until] = [0, now + REST_MS];
    [last, request] = [now, requestAnimationFrame(frame)];
  }

  return {
    start: () => void (request ||= requestAnimationFrame(frame)),
    stop() {
      cancelAnimationFrame(request);
      request = last = 0;
    },
    strained: () => performance.now() < until,
  };
}
