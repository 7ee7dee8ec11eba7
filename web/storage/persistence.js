// A browser that is short of room may clear a site's storage, unless it has agreed to keep it.

/** @type {Promise<boolean> | undefined} */
let asked;

/** Call it once there is something to keep: some browsers ask the user. */
export function askToPersist() {
  asked ??= navigator.storage?.persist?.().catch(() => false);
}
