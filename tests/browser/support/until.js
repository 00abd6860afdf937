// Waiting for a condition.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

export const PATIENCE_MS = 90_000;

/**
 * Waits until `look` gives something truthy, and returns that.
 * @template T
 * @param {string} what
 * @param {() => T | Promise<T>} look
 */
export async function until(what, look) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(25)) {
    const seen = await look();
    if (seen) return seen;
  }
  assert.fail(`waited in vain until ${what}`);
}
