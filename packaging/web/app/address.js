// The address names the open game. Back closes an open dialog or menu, and otherwise leads to the launcher.
//
// The history holds at most two entries of ours: the launcher's, and one above it for a game or for
// the launcher's own dialog.

import * as keyboard from "./keyboard.js";
import * as program from "./program.js";

const LAUNCHER = "the launcher";
const ABOVE_LAUNCHER = "above the launcher";

/** The open game's id, empty for the launcher, or null at the start. @type {string | null} */
let shown = null;
let shownTitle = "";
let hasPopup = false;
/** Whether the next `popstate` is of our own making. */
let isTravelling = false;
/** Whether the entry above the launcher's is yet to be made. */
let awaitsGesture = false;

/** What the address asks for, such as `klondike/123`. */
export function link() {
  return location.hash.toLowerCase().replace(/^#\/?|\/$/g, "");
}

/**
 * @param {string} id
 * @param {string} title
 */
export function show(id, title) {
  // A link that was followed from the launcher has made the entry for us.
  if (shown === "" && history.state === null && link() !== "") history.replaceState(ABOVE_LAUNCHER, "");
  [shown, shownTitle] = [id, title];
  updateHistory();
}

/** @param {boolean} isOpen whether a dialog or a menu is */
export function setPopup(isOpen) {
  if (isOpen === hasPopup) return;
  hasPopup = isOpen;
  // In a game, a popup needs no entry of its own.
  if (!shown) updateHistory();
}

function needsEntry() {
  return Boolean(shown) || hasPopup;
}

/** A deal's number is dropped, or a reload after "New game" would bring that deal back. */
function updateHistory() {
  if (isTravelling) return;
  const launcher = location.href.split("#")[0];
  const address = shown ? `${launcher}#${shown}` : launcher;
  awaitsGesture = false;
  if (history.state === ABOVE_LAUNCHER && !needsEntry()) {
    isTravelling = true;
    return history.back();
  } else if (history.state === ABOVE_LAUNCHER) {
    history.replaceState(ABOVE_LAUNCHER, "", address);
  } else if (needsEntry() && navigator.userActivation?.isActive === false) {
    // Safari's Back would skip an entry that was pushed without a gesture.
    awaitsGesture = true;
    history.replaceState(null, "", address);
  } else {
    history.replaceState(LAUNCHER, "", launcher);
    if (needsEntry()) history.pushState(ABOVE_LAUNCHER, "", address);
  }
  // Last, or the launcher's entry would be listed under the game's title.
  document.title = shownTitle;
}

/** Closes the popup, and undoes the step back if the game is still open. */
function closePopup() {
  isTravelling = true;
  keyboard.tap("Escape");
  if (needsEntry()) return history.forward();
  isTravelling = false;
  updateHistory();
}

addEventListener("popstate", () => {
  if (isTravelling) {
    isTravelling = false;
    updateHistory();
  } else if (hasPopup && history.state === LAUNCHER) {
    closePopup();
  } else if (shown !== null) {
    program.tell("link", link());
  }
});
for (const gesture of ["pointerup", "keydown", "click"]) {
  addEventListener(gesture, () => awaitsGesture && updateHistory());
}
