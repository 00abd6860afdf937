// What is drawn on the canvas, as unseen elements that a screen reader can read and press.
//
// The elements take no pointer events, so a click on one can only be a screen reader's.

import * as keyboard from "./keyboard.js";
import * as language from "./language.js";
import * as program from "./program.js";

/**
 * One thing on the screen, in CSS pixels. src/platform/web/mirror.rs writes it.
 * @typedef {object} Thing
 * @property {number} depth how many groups, menus and dialogs it lies in
 * @property {string} role
 * @property {string} id empty for all but controls
 * @property {string} name
 * @property {string} value
 * @property {string} note
 * @property {[number, number, number, number]} rect
 * @property {boolean} enabled
 * @property {boolean} selected
 */
/** @typedef {{element: HTMLElement, thing: Thing, index: number}} Entry */

const root = /** @type {HTMLElement} */ (document.getElementById("mirror"));
const heading = /** @type {HTMLElement} */ (document.getElementById("mirror-title"));
const messages = /** @type {HTMLElement} */ (document.getElementById("messages"));
/** The program's roles that have another name in ARIA. @type {Record<string, string>} */
const ARIA_ROLES = { text: "paragraph", menutitle: "button", spot: "button" };
const TEXT_ROLES = ["text", "heading"];
const HOLDER_ROLES = ["group", "menu", "dialog"];
const KEPT_MESSAGES = 6;

/** Each element by its key, so that one outlives the frames for as long as its thing does. @type {Map<string, Entry>} */
let entries = new Map();
/** Where the program has the focus, or else the open dialog or the root. */
let focused = root;
let serial = 0;
/** Whether this frame has announced anything yet. */
let isAnnouncing = false;

/** @param {string} title */
export function setTitle(title) {
  heading.textContent = title;
}

/** @param {string} message */
export function announce(message) {
  // A message that is removed in the frame that added it is never spoken.
  if (!isAnnouncing) [...messages.children].slice(0, -KEPT_MESSAGES).forEach((old) => old.remove());
  isAnnouncing = true;
  queueMicrotask(() => (isAnnouncing = false));
  messages.append(Object.assign(document.createElement("p"), { textContent: message }));
}

/** Whether a dialog or a menu is open. */
export function hasPopup() {
  return [...entries.values()].some(({ thing }) => thing.role === "dialog" || thing.role === "menu");
}

/** @param {{lang: string, things: Thing[], focus: number}} outline its focus is an index, or -1 */
export function show({ lang, things, focus }) {
  language.show(lang);
  const [earlier, keys] = [entries, keysOf(things)];
  entries = new Map();
  things.forEach((thing, index) => {
    const old = earlier.get(keys[index]);
    const element = old?.element ?? create(thing);
    if (JSON.stringify(old?.thing) !== JSON.stringify(thing)) describe(element, thing);
    // No screen reader notices a new description by itself.
    if (old && index === focus && thing.note && thing.note !== old.thing.note) announce(thing.note);
    entries.set(keys[index], { element, thing, index });
  });
  // The old ones go first, since moving an element past them would cost it the focus.
  for (const [key, { element }] of earlier) if (!entries.has(key)) element.remove();
  arrange();
  moveFocus([...entries.values()][focus]);
}

/**
 * A key for each thing that stays the same while the thing does. Text is known by its position, as
 * a clock's changes every second.
 * @param {Thing[]} things
 */
function keysOf(things) {
  const holders = [""];
  /** @type {Map<string, number>} */
  const counts = new Map();
  return things.map(({ depth, role, id, name }) => {
    const kind = `${holders[depth]}/${role} ${role === "text" ? "" : id || name}`;
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    return (holders[depth + 1] = `${kind} ${counts.get(kind)}`);
  });
}

/** @param {Thing} thing */
function create({ role }) {
  const element = document.createElement("div");
  element.id = `thing-${++serial}`;
  element.setAttribute("role", ARIA_ROLES[role] ?? role);
  if (role === "heading") element.setAttribute("aria-level", "2");
  if (role === "menutitle") element.setAttribute("aria-haspopup", "menu");
  return element;
}

/**
 * @param {HTMLElement} element
 * @param {Thing} thing
 */
function describe(element, thing) {
  const { role, name, value, note, enabled, selected } = thing;
  const [left, top, width, height] = thing.rect.map((pixels) => `${pixels}px`);
  Object.assign(element.style, { left, top, width, height });
  if (TEXT_ROLES.includes(role)) element.textContent = name;
  if (role === "textbox") element.textContent = value;
  const attributes = {
    tabindex: (role === "dialog" || isUsable(thing)) && -1,
    "aria-label": !TEXT_ROLES.includes(role) && name,
    "aria-description": note || false,
    "aria-disabled": !enabled,
    "aria-pressed": ["button", "spot"].includes(role) && selected,
    "aria-checked": role === "switch" && String(selected),
    "aria-expanded": role === "menutitle" && String(selected),
    "aria-valuenow": role === "slider" && value,
  };
  for (const [attribute, content] of Object.entries(attributes)) {
    if (content === false) element.removeAttribute(attribute);
    else element.setAttribute(attribute, String(content));
  }
}

/** @param {Thing} thing */
function isUsable({ role, enabled }) {
  return enabled && !TEXT_ROLES.includes(role) && !HOLDER_ROLES.includes(role);
}

/** Puts each element in its holder, in order, and has a dialog read its text as it opens. */
function arrange() {
  /** For each depth, its holder and the child that was placed last. @type {[HTMLElement, Element | null][]} */
  const levels = [[root, null]];
  for (const { element, thing } of entries.values()) {
    const [holder, previous] = levels[thing.depth];
    const next = previous ? previous.nextElementSibling : holder.firstElementChild;
    if (next !== element) holder.insertBefore(element, next);
    levels.splice(thing.depth, Infinity, [holder, element], [element, null]);
  }
  const texts = [...root.querySelectorAll("[role=dialog] > [role=paragraph]")];
  openDialog()?.setAttribute("aria-describedby", texts.map(({ id }) => id).join(" "));
}

/** @returns {HTMLElement | null} */
function openDialog() {
  return root.querySelector("[role=dialog]");
}

/** Follows the program's focus, but leaves alone a reader who has wandered off. @param {Entry} [entry] */
function moveFocus(entry) {
  const before = focused;
  focused = entry && isUsable(entry.thing) ? entry.element : (openDialog() ?? root);
  // The page's real field stands in for the one that is being typed in.
  before.hidden = false;
  if (entry?.thing.role === "textbox") {
    focused.hidden = true;
    keyboard.nameField(entry.thing.name, focused.id);
  }
  if (focused !== before || document.activeElement === document.body) restoreFocus();
}

function restoreFocus() {
  // In another site's frame, the focus is not ours to take.
  if (document.hasFocus() && !focused.hidden) focused.focus({ preventScroll: true });
}

/**
 * Has the program go to an element that a screen reader has come to.
 * @param {Event} event
 */
function reach({ target }) {
  const entry = [...entries.values()].find(({ element }) => element === target);
  if (!entry || !isUsable(entry.thing)) return null;
  if (target !== focused) program.tell("focus", String(entry.index));
  return entry.thing;
}

root.addEventListener("focusin", reach);
root.addEventListener("click", (event) => {
  const thing = reach(event);
  if (thing && !["textbox", "slider"].includes(thing.role)) keyboard.tap("Space");
});
addEventListener("focus", () => document.activeElement === document.body && restoreFocus());
