// Sound after the system has taken it away.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, Tab, until } from "./support/tab.js";

test("a sound device that is stuck in an interruption, as on iOS, is replaced at the next tap", async (t) => {
  const tab = await Tab.blank(t, { ...PHONE, isTimeStopped: true });
  await tab.page.addInitScript(() => {
    const { resume } = AudioContext.prototype;
    /** @type {AudioContext | undefined} */
    let first;
    AudioContext.prototype.resume = function () {
      first ??= Object.defineProperty(this, "state", { value: "interrupted" });
      return this === first ? new Promise(() => {}) : resume.call(this);
    };
  });
  await tab.visit();
  await tab.click("Settings", "Done");
  const sound = await until("a sound plays", () => tab.page.evaluate(() => watched.sounds[0]));
  assert.equal(sound.state, "running");
});
