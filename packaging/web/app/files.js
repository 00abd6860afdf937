// The player's files: chosen, dropped on the page, or downloaded.

import * as program from "./program.js";

const picker = /** @type {HTMLInputElement} */ (document.getElementById("upload"));
/** More than any game accepts, so that a file that is cut off here is refused as too large. */
const MAX_DROPPED_BYTES = 48 << 20;

let maxChosenBytes = 0;

/**
 * @param {string[]} extensions
 * @param {number} maxBytes
 */
export function upload(extensions, maxBytes) {
  maxChosenBytes = maxBytes;
  picker.accept = extensions.map((extension) => `.${extension}`).join(",");
  // Or choosing the same file again would be no change.
  picker.value = "";
  picker.click();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads it only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {"upload" | "drop"} kind
 * @param {File | undefined} file
 * @param {number} maxBytes
 */
function read(kind, file, maxBytes) {
  file
    ?.slice(0, maxBytes)
    .arrayBuffer()
    .then(
      (content) => program.tell(kind, file.name, new Uint8Array(content)),
      (error) => program.tell("unreadable", file.name, error.message),
    );
}

picker.addEventListener("change", () => read("upload", picker.files?.[0], maxChosenBytes));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  read("drop", event.dataTransfer?.files[0], MAX_DROPPED_BYTES);
});
