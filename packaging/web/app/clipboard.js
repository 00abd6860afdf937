// Copy, paste and share. The clipboard API is missing on plain http, and the player may forbid it.

import * as program from "./program.js";

/** @param {string} text */
export async function copy(text) {
  const isTaken = await Promise.resolve(navigator.clipboard?.writeText(text).then(() => true)).catch(() => false);
  program.tell(isTaken || copyByCommand(text) ? "copied" : "not-copied", text);
}

/** The older way, which says whether it worked. @param {string} text */
function copyByCommand(text) {
  let isFilled = false;
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    isFilled = true;
  };
  addEventListener("copy", fill);
  const isDone = document.execCommand("copy");
  removeEventListener("copy", fill);
  return isDone && isFilled;
}

/** Opens a phone's share sheet. A desktop's often has no way to copy, so there it copies. @param {string} text */
export function share(text) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return copy(text);
  // The player has cancelled, or has pressed again while the sheet is open.
  const isOver = (/** @type {Error} */ error) => ["AbortError", "InvalidStateError"].includes(error.name);
  return navigator.share({ text }).catch((error) => (isOver(error) ? undefined : copy(text)));
}

/** For a game's Paste button. Ctrl+V needs no permission, and comes as an event. */
export async function paste() {
  const ask = () => prompt(document.querySelector("#paste-here")?.textContent ?? "");
  deliver(await Promise.resolve(navigator.clipboard?.readText?.()).then((text) => text ?? ask(), ask));
}

/** @param {string | null | undefined} text none if the player has cancelled */
function deliver(text) {
  if (typeof text === "string") program.tell("paste", text);
}

addEventListener("paste", (event) => {
  event.preventDefault();
  deliver(event.clipboardData?.getData("text/plain"));
});
