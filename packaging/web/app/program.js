// The running WebAssembly instance: when it gets frames, and how data reaches it.

/** @typedef {"link" | "focus" | "paste" | "copied" | "not-copied" | "drop" | "upload" | "unreadable"
 *   | "language" | "no-language"} NewsKind */

/** @type {Exports | null} */
let running = null;
let isInside = false;
let frameRequest = 0;
let workRequest = 0;
let timer = 0;
/** @type {(string | Uint8Array)[][]} */
const news = [];
/** @type {Uint8Array[]} */
const queued = [];
/** @type {(() => void)[]} */
const frameListeners = [];

/**
 * @param {WebAssembly.Module} module
 * @param {WebAssembly.Imports} imports
 */
export async function start(module, imports) {
  const instance = await WebAssembly.instantiate(module, imports);
  running = wasm_exports = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
  wasm_memory = running.memory;
  document.body.dataset.state = "playing";
  call((exports) => exports.main());
  frame();
}

/**
 * Has the game pause and save, and then abandons it.
 * @param {string} state names the message that the page shows instead
 */
export function stop(state) {
  setFocus(false);
  running = null;
  document.body.dataset.state = state;
}

/**
 * Calls into the program, if it is running. After a panic its memory cannot be trusted.
 * @param {(exports: Exports) => void} work
 */
export function call(work) {
  if (!running) return;
  // What the program asks for, such as a change of focus, can make the browser fire an event at once.
  if (isInside) return queueMicrotask(() => call(work));
  isInside = true;
  try {
    work(running);
  } catch (error) {
    running = null;
    document.body.dataset.state = "crashed";
    reportError(error);
  } finally {
    isInside = false;
  }
}

/** Runs a frame at once. File pickers, the clipboard and keyboards obey only during a gesture. */
export function frame() {
  cancelAnimationFrame(frameRequest);
  frameRequest = 0;
  frameListeners.forEach((listener) => listener());
  call((exports) => exports.frame());
}

/** @param {() => void} listener */
export function beforeEachFrame(listener) {
  frameListeners.push(listener);
}

export function requestFrame() {
  frameRequest ||= requestAnimationFrame(frame);
}

/** Gives background jobs a turn at the browser's next frame, with nothing drawn. */
export function requestWork() {
  workRequest ||= requestAnimationFrame(() => {
    workRequest = 0;
    call((exports) => exports.run_jobs());
  });
}

/** @param {number} milliseconds negative if only input needs a frame */
export function wakeAfter(milliseconds) {
  clearTimeout(timer);
  cancelAnimationFrame(frameRequest);
  frameRequest = 0;
  if (milliseconds === 0) requestFrame();
  if (milliseconds > 0) timer = window.setTimeout(requestFrame, Math.ceil(milliseconds));
}

/**
 * Tells the program of something, after all the input before it.
 * @param {NewsKind} kind
 * @param {string} text
 * @param {string | Uint8Array} content
 */
export function tell(kind, text, content = "") {
  news.push([kind, text, content]);
  frame();
}

export function queueNews() {
  const next = news.shift();
  next?.forEach(queue);
  return next !== undefined;
}

/** @param {string | Uint8Array} data what the program is about to fetch */
export function queue(data) {
  queued.push(typeof data === "string" ? new TextEncoder().encode(data) : data);
}

export function queuedLength() {
  return queued[0].length;
}

/** @param {number} pointer */
export function takeQueued(pointer) {
  const [bytes] = queued.splice(0, 1);
  bytesAt(pointer, bytes.length).set(bytes);
}

/**
 * A view that is good until the program runs again.
 * @param {number} pointer
 * @param {number} length
 */
export function bytesAt(pointer, length) {
  return new Uint8Array(wasm_memory.buffer, pointer >>> 0, length);
}

/**
 * @param {number} pointer
 * @param {number} length
 */
export function textAt(pointer, length) {
  return new TextDecoder().decode(bytesAt(pointer, length));
}

/**
 * The frame cannot wait: a hidden tab gets none, and may be closed without another word.
 * @param {boolean} hasFocus
 */
function setFocus(hasFocus) {
  call((exports) => exports.focus(hasFocus));
  frame();
}

addEventListener("blur", () => setFocus(false));
addEventListener("pagehide", () => setFocus(false));
addEventListener("focus", () => setFocus(true));
document.addEventListener("visibilitychange", () => setFocus(!document.hidden && document.hasFocus()));
