// What the page takes from the browser: gamepads, the clipboard, the share sheet and the date.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, Tab, until } from "./support/tab.js";

const [A, B] = [0, 1];

/**
 * Sets the one gamepad's state, and waits until the page has read it. With no button it is unplugged.
 * @param {Tab} tab
 * @param {number | null} button the one that is down, or -1
 * @param {number[]} axes
 */
function setPad(tab, button, axes = [0, 0]) {
  return tab.page.evaluate(
    ({ button, axes }) => {
      const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === button }));
      const gamepad = /** @type {Gamepad} */ (/** @type {unknown} */ ({ index: 0, buttons, axes }));
      return new Promise((wasRead) => {
        const isNew = navigator.getGamepads().every((pad) => !pad);
        navigator.getGamepads = () => (wasRead(null), [button === null ? null : gamepad]);
        if (isNew) dispatchEvent(new Event("gamepadconnected"));
        if (button === null) dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad }));
      });
    },
    { button, axes },
  );
}

test("a gamepad leaves a game and opens one, and its drift draws no frame", async (t) => {
  const tab = await Tab.open(t, "#orchard", PHONE);
  await setPad(tab, B);
  await until("the launcher shows", () => !tab.page.url().includes("#"));
  await setPad(tab, -1);
  await tab.rest();
  const frames = await tab.page.evaluate(() => watched.frames);
  for (const drift of [0.2, -0.4, 0.3]) await setPad(tab, -1, [drift, drift]);
  await tab.rest();
  assert.equal(await tab.page.evaluate(() => watched.frames), frames);

  await setPad(tab, -1, [0, 1]);
  await setPad(tab, -1);
  const heard = await tab.page.locator("#mirror").ariaSnapshot();
  await setPad(tab, A);
  await setPad(tab, null);
  await until("A has opened something", async () => (await tab.page.locator("#mirror").ariaSnapshot()) !== heard);
});

test("a refused copy is shown, to copy by hand", async (t) => {
  const tab = await Tab.open(t, "#bug/buglab/4x4/0000");
  await tab.page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("denied"));
    document.execCommand = () => false;
  });
  await tab.page.keyboard.press("Control+c");
  await tab.page.getByRole("dialog", { name: /by hand/ }).waitFor({ state: "attached" });
  assert.doesNotMatch((await tab.announcements()).join(), /copied/i);
});

test("a date that is corrected by a century freezes nothing", async (t) => {
  const tab = await Tab.open(t, "#orchard", PHONE);
  await tab.page.evaluate(() => {
    const later = Date.now() + 3e12;
    Date.now = () => later;
  });
  await tab.page.keyboard.press("Escape");
  await tab.click("Settings");
  await tab.page.getByRole("dialog").waitFor({ state: "attached" });
});
