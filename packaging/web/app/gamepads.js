// Gamepads. A browser has no events for their buttons, so they are read for as long as there is one.

import * as program from "./program.js";
import * as sound from "./sound.js";

/** A timer, since asking for frames would keep the browser drawing. */
const POLL_MS = 12;

let timer = 0;

function poll() {
  clearTimeout(timer);
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  for (const { index, buttons, axes } of pads) {
    const pressed = buttons.slice(0, 16).reduce((bits, button, bit) => bits | (Number(button.pressed) << bit), 0);
    if (pressed) sound.unlock();
    program.call((exports) => exports.gamepad_read(index, pressed, axes[0] ?? 0, axes[1] ?? 0));
  }
  if (pads.length > 0) timer = window.setTimeout(poll, POLL_MS);
}

addEventListener("gamepadconnected", poll);
addEventListener("gamepaddisconnected", ({ gamepad }) => {
  program.call((exports) => exports.gamepad_unplugged(gamepad.index));
});
