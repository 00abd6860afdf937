// Copy and paste. The clipboard API is missing on plain http, and the player may forbid it.

import * as program from "./program.js";

const PASTE_HERE = { en: "Paste the text here", ru: "Вставьте текст сюда" };

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const fill = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    addEventListener("copy", fill);
    document.execCommand("copy");
    removeEventListener("copy", fill);
  }
}

/** For a game's Paste button. Ctrl+V needs no permission, and comes as an event. */
export async function paste() {
  const ask = () => prompt(PASTE_HERE[document.documentElement.lang === "ru" ? "ru" : "en"]);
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
