// The types of iframe.js.

import type { Handle, Options } from "./embed.js";

/** The app in an iframe, which loads frame.html from beside this module unless `src` says otherwise. */
export function mountFrame(element: HTMLElement, options?: Options & { src?: string | URL }): Handle;
