// A link as a QR code.

import { html, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { encode } from "uqr";

/** Dark on light in either theme, since not every camera reads the reverse. @param {string} link */
export const qrCode = (link) =>
  guard([link], () => {
    const { data, size } = encode(link, { border: 4, boostEcc: true });
    const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
    return html`<svg class="pc-qr" viewBox="0 0 ${size} ${size}" role="img" aria-label="The link to join, as a QR code"
      >${svg`<path d=${path}/>`}</svg>`;
  });
