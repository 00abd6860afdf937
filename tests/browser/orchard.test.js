// Orchard in the browser. Its save lists the buttons of each step: `R24 RJ10` is Right, then Right with Jump.

import assert from "node:assert/strict";
import { test } from "node:test";
import { state } from "./support/journal.js";
import { LANDSCAPE, PHONE, Tab } from "./support/tab.js";

/** Pauses, and returns what was held, in order. @param {Tab} tab */
async function moves(tab) {
  await tab.hide();
  return (await state(tab, "orchard")).moves;
}

test("two thumbs run and jump at once", async (t) => {
  const tab = await Tab.open(t, "#orchard", { ...PHONE, viewport: LANDSCAPE, isTimeStopped: true });
  const play = "Play: Meadow";
  const [right, jump] = [await tab.locate(play, "pad Right"), await tab.locate(play, "pad Up")];
  await tab.click(play);
  await tab.touch("touchStart", right);
  await tab.pass(200);
  await tab.touch("touchStart", right, jump);
  await tab.pass(200);
  await tab.touch("touchCancel");
  await tab.pass(200);
  assert.match(await moves(tab), /^R\d+ RJ\d+ -\d+$/);
});

for (const [layout, key] of [
  ["Russian", "в"],
  ["Dvorak", "e"],
]) {
  test(`keys are held and let go by their place under a ${layout} layout`, async (t) => {
    const tab = await Tab.open(t, "#orchard", { viewport: LANDSCAPE, isTimeStopped: true });
    await tab.page.keyboard.press("Enter");
    for (const type of /** @type {const} */ (["keyDown", "keyUp"])) {
      await tab.devtools.send("Input.dispatchKeyEvent", { type, key, code: "KeyD" });
      await tab.pass(200);
    }
    assert.match(await moves(tab), /^R\d+ -\d+$/);
  });
}
