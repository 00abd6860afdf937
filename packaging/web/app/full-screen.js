// Full screen. A browser allows it only during a press, and an iPhone not at all.

import * as program from "./program.js";

/** 1 if the page fills the screen, 0 if it could, and -1 if it cannot. */
export function state() {
  if (!document.fullscreenEnabled) return -1;
  return document.fullscreenElement ? 1 : 0;
}

/** @param {number} isOn */
export function set(isOn) {
  const change = isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  change.catch(console.warn);
}

// The browser can end it too, and the menu's switch must follow.
document.addEventListener("fullscreenchange", program.requestFrame);
