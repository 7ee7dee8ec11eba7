// The line that tells a beat. Screen readers have heard it already, from the log.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { named } from "../ui/bits.js";

const LONG = 90;

/** @param {Pick<import("../table/view.js").Beat, "caption" | "detail" | "tone"> | undefined} beat */
export const caption = (beat) =>
  beat
    ? keyed(
        beat.caption,
        html`<p class="pc-caption" aria-hidden="true" data-mood=${beat.tone} ?data-wordy=${beat.caption.length > LONG}>
          <b>${named(beat.caption)}</b>${beat.detail ? html`<small>${named(beat.detail)}</small>` : nothing}</p>`,
      )
    : nothing;
