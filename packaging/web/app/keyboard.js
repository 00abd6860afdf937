// Keys, and text from a phone's keyboard, which comes only to a real text field and with no keys.

import * as program from "./program.js";

const field = /** @type {HTMLInputElement} */ (document.getElementById("typing"));
/** Stays in the field, since Backspace in an empty one makes no event. */
const FILLER = " ".repeat(8);
const NAMED_KEYS = /^(Arrow(Up|Down|Left|Right)|Enter|Escape|Tab|Backspace|Delete|Home|End|Page(Up|Down)|F\d+)$/;
const PLACED_KEYS = /^(Key[A-Z]|Digit\d|Space)$/;
/** The keys that zoom, by what they type. @type {Record<string, string>} */
const SIGN_KEYS = { "+": "Equal", "=": "Equal", "-": "Minus", _: "Minus" };

/** The game's text field, while one is being typed in. @type {DOMRect | null} */
let area = null;
let lastValue = FILLER;
let namedField = "";
/** miniquad's code for each key that is down, by its place. @type {Map<string, number>} */
const held = new Map();

/**
 * Lays the real field over the game's, so that the browser keeps it clear of the keyboard.
 * @param {number} x
 * @param {number} y
 * @param {number} width zero when nothing is being typed
 * @param {number} height
 */
export function typeAt(x, y, width, height) {
  const wasTyping = area !== null;
  area = width > 0 ? new DOMRect(x, y, width, height) : null;
  if (area) Object.assign(field.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  field.hidden = !area;
  if (area && !wasTyping) focusField();
}

/** @param {number} expectsDigits whether a phone should raise its keyboard of digits */
export function expectDigits(expectsDigits) {
  const mode = expectsDigits ? "numeric" : "text";
  if (field.inputMode !== mode) field.inputMode = mode;
}

/**
 * Has a screen reader take the real field for the game's.
 * @param {string} name
 * @param {string} valueId the element that holds the game's text
 */
export function nameField(name, valueId) {
  field.setAttribute("aria-label", name);
  field.setAttribute("aria-describedby", valueId);
  // From one field to the next, a reader may have moved the focus away.
  if (area && valueId !== namedField) focusField();
  namedField = valueId;
}

/**
 * Presses a key and lets it go, for the player.
 * @param {string} name its name in gl.js
 */
export function tap(name) {
  const code = into_sapp_keycode(name);
  program.call((exports) => {
    exports.key_down(code, 0, false);
    exports.key_up(code, 0);
  });
  program.frame();
}

/**
 * A phone raises its keyboard only during a tap, and the player may have put it away.
 * @param {number} x
 * @param {number} y
 */
export function raiseKeyboardIfOnField(x, y) {
  if (area && x >= area.left && x <= area.right && y >= area.top && y <= area.bottom) focusField();
}

function focusField() {
  field.focus();
  refill();
}

function refill() {
  field.value = lastValue = FILLER;
  field.setSelectionRange(FILLER.length, FILLER.length);
}

/**
 * Reloading, zooming, tabs, history and developer tools stay the browser's. So does Ctrl+V,
 * which brings a paste event.
 * @param {KeyboardEvent} event
 * @param {string} name
 */
function isForBrowser(event, name) {
  if (/^F([56]|1[2-9]|2\d)$/.test(event.key) || (event.altKey && name !== "F11" && !typesText(event))) return true;
  if (!isCommand(event)) return false;
  return /^(Key[LRTVW]|Digit\d|Minus|Equal|Tab|Page.*)$/.test(name) || (event.shiftKey && /^Key[CIJ]$/.test(name));
}

/** Ctrl with Alt is AltGr. @param {KeyboardEvent} event */
function isCommand(event) {
  return (event.ctrlKey && !event.altKey) || event.metaKey;
}

/** @param {KeyboardEvent} event */
function typesText(event) {
  return [...event.key].length === 1 && !isCommand(event) && (area !== null || !event.altKey);
}

/**
 * The key's name in gl.js. A Latin letter, a plus or a minus is itself on any layout. Other
 * alphabets' letters go by their place, and so do the four steering keys. Alt+Enter is F11.
 * @param {KeyboardEvent} event
 */
function nameOf(event) {
  if (event.key === "Enter" && event.altKey) return "F11";
  if (NAMED_KEYS.test(event.key)) return event.key;
  if (event.key in SIGN_KEYS) return SIGN_KEYS[event.key];
  if (/^Key[WASD]$/.test(event.code) && !isCommand(event)) return event.code;
  if (/^[a-z]$/i.test(event.key)) return `Key${event.key.toUpperCase()}`;
  if (/^\d$/.test(event.key)) return `Digit${event.key}`;
  return PLACED_KEYS.test(event.code) ? event.code : "";
}

/** @param {KeyboardEvent} event */
function press(event) {
  const name = nameOf(event);
  const isComposed = event.isComposing || event.keyCode === 229;
  if (document.body.dataset.state !== "playing" || isComposed || isForBrowser(event, name)) return;
  if (!name && !typesText(event)) return;
  event.preventDefault();
  if (name) {
    const code = into_sapp_keycode(name);
    const modifiers = (event.shiftKey ? 1 : 0) | (isCommand(event) ? 2 : 0);
    // Ctrl can change the name of a key that is already down.
    if (held.get(event.code) !== code) release(event);
    held.set(event.code, code);
    program.call((exports) => exports.key_down(code, modifiers, event.repeat));
    // A Mac sends no release while Command is down.
    if (event.metaKey) release(event);
  }
  if (typesText(event)) typeLetter(event.key);
  if (!event.repeat && (isCommand(event) || ["Enter", "Space", "F11"].includes(name))) program.frame();
}

/** @param {KeyboardEvent} event */
function release(event) {
  const code = held.get(event.code);
  if (code === undefined) return;
  held.delete(event.code);
  program.call((exports) => exports.key_up(code, 0));
  program.requestFrame();
}

/** @param {string} letter */
function typeLetter(letter) {
  program.call((exports) => exports.key_press(letter.codePointAt(0) ?? 0));
  program.requestFrame();
}

/**
 * Replays a change of the real field as Backspaces and text. Keyboards rewrite whole words.
 * @param {Event} event
 */
function replayEdit(event) {
  const [before, after] = [[...lastValue], [...field.value]];
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  for (let left = before.length - same; left > 0; left--) tap("Backspace");
  const added = after.slice(same);
  if (added.length === 1) typeLetter(added[0]);
  if (added.length > 1) program.tell("paste", added.join(""));
  lastValue = field.value;
  if (!field.value.startsWith(FILLER) && !(/** @type {InputEvent} */ (event).isComposing)) refill();
}

addEventListener("keydown", press);
addEventListener("keyup", release);
field.addEventListener("input", replayEdit);
