// Full screen, and the menu that all games share.

import { test } from "node:test";
import { PHONE, Tab, until } from "./support/tab.js";

/**
 * @param {Tab} tab
 * @param {boolean} isOn
 */
function becomesFullScreen(tab, isOn) {
  return until(
    isOn ? "the page fills the screen" : "the page is back in its window",
    async () => (await tab.page.evaluate(() => document.fullscreenElement !== null)) === isOn,
  );
}

test("F11 and Alt+Enter go full screen and back", async (t) => {
  const tab = await Tab.open(t, "#klondike/1");
  for (const key of ["F11", "Alt+Enter"]) {
    for (const isOn of [true, false]) {
      await tab.page.keyboard.press(key);
      await becomesFullScreen(tab, isOn);
    }
  }
});

test("the menu's switch goes full screen by touch, and follows the browser back", async (t) => {
  const tab = await Tab.open(t, "", PHONE);
  await tab.click("Settings", "Full screen");
  await becomesFullScreen(tab, true);
  await tab.page.getByRole("switch", { name: "Full screen", checked: true }).waitFor({ state: "attached" });
  await tab.page.evaluate(() => document.exitFullscreen());
  await tab.page.getByRole("switch", { name: "Full screen", checked: false }).waitFor({ state: "attached" });
});
