// Shrinks an uploaded picture. Drawing it afresh also drops whatever else its file held, such as where it was taken.

const SIZES = { token: 256, backdrop: 1600 };
const LONGEST_DATA = 600_000;

/** A token's is cut to a square. @param {File} file @param {keyof typeof SIZES} use @returns {Promise<string>} As data. */
export async function shrunk(file, use) {
  const image = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a picture that this browser can read. Try a PNG, JPEG or WebP.`);
  });
  const side = Math.min(image.width, image.height);
  const [width, height] = use === "token" ? [side, side] : [image.width, image.height];
  for (let scale = Math.min(1, SIZES[use] / Math.max(width, height)); ; scale *= 0.75) {
    const canvas = document.createElement("canvas");
    Object.assign(canvas, { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.imageSmoothingQuality = "high";
    // In a portrait, the face is nearer the top than the middle.
    const [left, top] = [(image.width - width) / 2, (image.height - height) / 4];
    pen.drawImage(image, left, top, width, height, 0, 0, canvas.width, canvas.height);
    let data = canvas.toDataURL("image/webp", 0.82);
    // A browser that cannot write WebP gives a PNG, which is too heavy for a backdrop.
    if (use === "backdrop" && data.startsWith("data:image/png")) data = canvas.toDataURL("image/jpeg", 0.82);
    if (data.length <= LONGEST_DATA) return data;
  }
}
