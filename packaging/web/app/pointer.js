// The mouse, its wheel, fingers and pens, in miniquad's terms.

import { raiseKeyboardIfOnField } from "./keyboard.js";
import * as program from "./program.js";
import * as surface from "./surface.js";

const { canvas } = surface;
const TOUCH_PHASES = { pointerdown: 10, pointermove: 11, pointerup: 12, pointercancel: 13 };
const LEFT_BUTTON = 0;
/** The right button is 2 to the browser, and 1 to miniquad. */
const RIGHT_BUTTON = { browser: 2, program: 1 };
/** The program takes the release of an unknown button as a cancelled press. */
const UNKNOWN_BUTTON = 9;
/** Pixels in each of a wheel event's units: a pixel, a line, a page. A notch is about 100. */
const WHEEL_UNITS = [1, 33, 500];

let isMouseDown = false;
let unsentWheel = 0;

/** @param {PointerEvent} event */
function point(event) {
  const type = /** @type {keyof TOUCH_PHASES} */ (event.type);
  const [x, y] = [event.clientX * surface.density, event.clientY * surface.density];
  // A second button makes no event of its own, so the state of the left one is what counts.
  const isDown = (event.buttons & 1) === 1;
  program.call((exports) => {
    if (event.pointerType === "touch") return exports.touch(TOUCH_PHASES[type], event.pointerId, x, y);
    if (type === "pointerdown" && event.button === RIGHT_BUTTON.browser) {
      return exports.mouse_down(x, y, RIGHT_BUTTON.program);
    }
    if (isDown === isMouseDown) return exports.mouse_move(x, y);
    if (isDown && event.button !== LEFT_BUTTON) return;
    isMouseDown = isDown;
    if (isDown) exports.mouse_down(x, y, LEFT_BUTTON);
    else
      exports.mouse_up(x, y, event.button === LEFT_BUTTON && type !== "pointercancel" ? LEFT_BUTTON : UNKNOWN_BUTTON);
  });
  if (type === "pointerdown") {
    // Inside another site's frame, nothing else would bring the keys here.
    window.focus();
    canvas.setPointerCapture(event.pointerId);
  } else if (type === "pointerup") {
    program.frame();
    raiseKeyboardIfOnField(event.clientX, event.clientY);
  }
}

/** @param {WheelEvent} event */
function turnWheel(event) {
  // With Ctrl the wheel zooms the page.
  if (event.ctrlKey) return;
  event.preventDefault();
  unsentWheel -= event.deltaY * WHEEL_UNITS[event.deltaMode];
  const pixels = Math.trunc(unsentWheel);
  // The program would take a movement of one for a whole notch, as on X11.
  if (Math.abs(pixels) < 2) return;
  unsentWheel -= pixels;
  program.call((exports) => exports.mouse_wheel(0, pixels));
}

for (const type of /** @type {(keyof TOUCH_PHASES)[]} */ (Object.keys(TOUCH_PHASES))) {
  canvas.addEventListener(type, point);
}
canvas.addEventListener("wheel", turnWheel, { passive: false });
// These would zoom, select, open a menu, or take the focus from the text field.
for (const type of ["touchstart", "mousedown", "contextmenu", "gesturestart"]) {
  canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
}
