// tools/bundle.js fills these in.
declare const RUNTIME_FILES: Record<string, number>;
declare const SITE_FILES: import("workbox-precaching").PrecacheEntry[];
declare const ICON_PATHS: Record<string, string>;
declare const ICON_FILES: Record<"usual" | "rest", string>;
declare const GALLERY: import("./ui/gallery.js").Shelf[];
declare const QUICK: {
  settings: import("./ui/quick.js").Game["settings"];
  difficulties: import("./ui/quick.js").Option[];
};
