// Saves in localStorage. Text is kept as it is, and anything else as Base64.

import { requestFrame } from "./program.js";

/** Several programs may share a host, and with it the storage. */
const KEY_PREFIX = `${document.documentElement.dataset.program}/`;
const BASE64 = "base64:";
const [STORED, FULL, BLOCKED] = [0, 1, 2];

/** What the browser refused to keep. @type {Map<string, string>} */
const refused = new Map();
/** What it refused to an earlier instance of the program. @type {Map<string, string>} */
let inherited = new Map();

// The browser asks before a tab with unsaved progress is closed. What the archive refused is in the journal.
addEventListener("beforeunload", (event) => {
  if ([...refused.keys()].some((name) => !/\.(archive-|summary$)/.test(name))) event.preventDefault();
});

/** Whether the browser has promised not to erase the site's storage. */
export let isPersistent = false;
let hasAsked = false;

/** @param {Promise<boolean> | undefined} answer none on a plain http address */
function notePersistence(answer) {
  answer?.then(
    (isGranted) => {
      if (isGranted === isPersistent) return;
      isPersistent = isGranted;
      requestFrame();
    },
    () => {},
  );
}

notePersistence(navigator.storage?.persisted?.());

/** Firefox puts the question to the player, so it is asked once a visit. */
export function askToPersist() {
  if (isPersistent || hasAsked) return;
  hasAsked = true;
  notePersistence(navigator.storage?.persist?.());
}

/**
 * Blocked storage reads as empty. The player is told at the first write.
 * @param {string} name
 */
export function get(name) {
  try {
    const text = inherited.get(name) ?? localStorage.getItem(KEY_PREFIX + name);
    return text === null ? null : decode(text);
  } catch {
    return null;
  }
}

/** The names of all items, one a line. */
export function names() {
  const found = [...inherited.keys()];
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(KEY_PREFIX));
    found.push(...keys.map((key) => key.slice(KEY_PREFIX.length)));
  } catch {
    // Blocked storage reads as empty.
  }
  return found.join("\n");
}

/**
 * @param {string} name
 * @param {Uint8Array | null} bytes null removes the item
 */
export function put(name, bytes) {
  const text = bytes && encode(bytes);
  try {
    if (text === null) localStorage.removeItem(KEY_PREFIX + name);
    else localStorage.setItem(KEY_PREFIX + name, text);
  } catch (error) {
    // Blocked storage reads as empty, so it has nothing to remove.
    if (text !== null) {
      refused.set(name, text);
      return error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : BLOCKED;
    }
  }
  refused.delete(name);
  inherited.delete(name);
  return STORED;
}

/** The program remembers what it could not save, but a new instance of it needs telling. */
export function handOver() {
  inherited = new Map(refused);
}

/** @param {Uint8Array} bytes */
function encode(bytes) {
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes);
  if (!text.includes("\uFFFD") && !text.startsWith(BASE64)) return text;
  return BASE64 + btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {string} text */
function decode(text) {
  try {
    if (text.startsWith(BASE64)) return Uint8Array.from(atob(text.slice(BASE64.length)), (byte) => byte.charCodeAt(0));
  } catch {
    // Handed over as it is, the item will be found damaged and set aside.
  }
  return new TextEncoder().encode(text);
}
