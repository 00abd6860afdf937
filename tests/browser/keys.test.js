// Keys of other layouts, the menus by keyboard, a phone's keyboard and a hasty finger.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, PHONE, Tab, until } from "./support/tab.js";

test("plus and minus are the keys that type them", async (t) => {
  const saves = { "bug.game.json": { version: 1, maze: "15x15", assisted: false } };
  const tab = await Tab.open(t, "#bug", { viewport: { width: 640, height: 360 }, isTimeStopped: true }, saves);
  const cell = tab.page.getByRole("button", { name: /^Column/ }).first();
  /** @param {string} key @param {string} code */
  const cellAfter = async (key, code) => {
    for (const type of /** @type {const} */ (["keyDown", "keyUp"])) {
      await tab.devtools.send("Input.dispatchKeyEvent", { type, key, code });
    }
    await tab.nextFrame();
    return (await cell.boundingBox())?.width ?? NaN;
  };
  const whole = await cellAfter("q", "KeyQ");
  for (const [layout, plus, minus] of [
    ["German", "BracketRight", "Slash"],
    ["French", "Equal", "Digit6"],
    ["Swedish", "Minus", "Slash"],
  ]) {
    assert((await cellAfter("+", plus)) > whole, `${layout} plus zooms in`);
    assert.equal(await cellAfter("-", minus), whole, `${layout} minus zooms out`);
  }
});

test("F10 and Tab both open the menus, which offer no key that the browser keeps", async (t) => {
  const tab = await Tab.open(t, "#snake-levels", { ...DESKTOP, isTimeStopped: true });
  const menu = tab.page.getByRole("menu", { name: "Game" });
  for (const key of ["F10", "Tab"]) {
    await tab.page.keyboard.press(key);
    const items = await menu.evaluate((it) => it.innerHTML);
    assert(items.includes("Ctrl+X") && !items.includes("Ctrl+N"), items);
    await tab.page.keyboard.press("Escape");
    await menu.waitFor({ state: "detached" });
  }
});

test("a number field raises a keyboard of digits, and a text field the usual one", async (t) => {
  const tab = await Tab.open(t, "#bug", DESKTOP);
  const keyboard = () => tab.page.locator("input:focus").getAttribute("inputmode");
  await tab.click("Width");
  assert.equal(await keyboard(), "numeric");
  await tab.click("Load from a line");
  assert.equal(await keyboard(), "text");
});

test("the Space that opens a dialog is not typed into its field", async (t) => {
  const tab = await Tab.open(t, "#bug", DESKTOP);
  await tab.control("Load from a line").focus();
  await tab.page.keyboard.press("Space");
  await tab.page.keyboard.type("5x5");
  const field = tab.page.getByRole("dialog").getByRole("textbox", { includeHidden: true });
  await tab.nextFrame();
  assert.equal(await field.textContent(), "5x5");
});

test("a double tap on a dialog's button presses nothing beneath it", async (t) => {
  const tab = await Tab.open(t, "", { ...PHONE, isTimeStopped: true });
  await tab.click("Settings");
  const button = await tab.locate("Done");
  // Its middle lies between two games.
  const done = { x: button.x + button.width / 4, y: button.y };
  await tab.clickAt(done);
  await tab.clickAt(done);
  assert.deepEqual([await tab.page.title(), await tab.page.getByRole("dialog").count()], ["Igroteka", 0]);
  await tab.pass(600);
  await tab.clickAt(done);
  await until("a later tap opens the game that lies there", async () => (await tab.page.title()) !== "Igroteka");
});
