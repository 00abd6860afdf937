// Saves in localStorage. Text is kept as it is, and anything else as Base64.

import { requestFrame } from "./program.js";

/** Several programs may share a host, and with it the storage. */
const KEY_PREFIX = `${document.documentElement.dataset.program}/`;
const BASE64 = "base64:";
const [STORED, FULL, BLOCKED] = [0, 1, 2];

/** What the browser refused to keep. @type {Map<string, string | null>} */
const refused = new Map();
/** What it refused to an earlier instance of the program. @type {Map<string, string | null>} */
let inherited = new Map();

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
  let text = inherited.get(name);
  try {
    if (text === undefined) text = localStorage.getItem(KEY_PREFIX + name);
  } catch {
    return null;
  }
  return text === null ? null : decode(text);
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
    refused.set(name, text);
    return error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : BLOCKED;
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
