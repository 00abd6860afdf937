// Shrinks the player's pictures with the browser's decoders, which know more formats than ours and cost no download.

import * as program from "./program.js";

/** The side of the small copy, as in src/kit/files/picture.rs. */
const SIDE = 128;

/** Each is an outcome and a PNG, in the order asked. @type {[string, Uint8Array | string][]} */
const answers = [];
let lastAnswer = Promise.resolve();

/**
 * @param {Uint8Array<ArrayBuffer>} file
 * @param {number} maxPixels
 */
export function shrink(file, maxPixels) {
  const blob = new Blob([file]);
  lastAnswer = lastAnswer.then(async () => {
    answers.push(await smallCopy(blob, maxPixels).catch(() => ["undecodable", ""]));
    program.requestFrame();
  });
}

export function queueAnswer() {
  const next = answers.shift();
  next?.forEach(program.queue);
  return next !== undefined;
}

/**
 * @param {Blob} blob
 * @param {number} maxPixels
 * @returns {Promise<[string, Uint8Array | string]>}
 */
async function smallCopy(blob, maxPixels) {
  const [width, height] = await statedSize(blob);
  if (width * height > maxPixels) return [`${width}x${height}`, ""];
  const bitmap = await createImageBitmap(blob);
  // Some browsers look at only four pixels for each that they draw, so a picture shrinks in steps.
  let context = stretched(bitmap, Math.max(width, height) > 8 * SIDE ? 8 * SIDE : 2 * SIDE);
  bitmap.close();
  while (context.canvas.width > SIDE) context = stretched(context.canvas, context.canvas.width / 2);
  const { data } = context.getImageData(0, 0, SIDE, SIDE);
  if (!data.some((value, at) => at % 4 === 3 && value > 0)) return ["invisible", ""];
  /** @type {Blob} */
  const png = await new Promise((resolve, reject) => context.canvas.toBlob((it) => (it ? resolve(it) : reject())));
  return ["shrunk", new Uint8Array(await png.arrayBuffer())];
}

/**
 * An image element learns this without decoding, which a small file could make take gigabytes.
 * @param {Blob} blob
 */
async function statedSize(blob) {
  const [image, src] = [new Image(), URL.createObjectURL(blob)];
  try {
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src }));
    return [image.naturalWidth, image.naturalHeight];
  } finally {
    URL.revokeObjectURL(src);
  }
}

/**
 * @param {CanvasImageSource} picture
 * @param {number} side
 */
function stretched(picture, side) {
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, side, side);
  return context;
}
