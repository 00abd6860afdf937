// What a screen reader finds in the page, and the system's wish for less motion.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { options } from "./support/journal.js";
import { igroteka } from "./support/native.js";
import { DESKTOP, PHONE, Tab, until } from "./support/tab.js";

const STILL_PHONE = { ...PHONE, isTimeStopped: true };

/** What axe-core finds wrong, with all of its rules on. @param {Tab} tab */
async function violations(tab) {
  await tab.nextFrame();
  const results = /** @type {axe.AxeResults} */ (await tab.page.evaluate(`window.axe || ${axe.source}; axe.run()`));
  return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/**
 * Presses something as a screen reader does: with a click, but no pointer.
 * @param {Tab} tab
 * @param {string} name
 */
function activate(tab, name) {
  return tab.control(name).dispatchEvent("click");
}

test("axe-core finds nothing in the launcher, in any game, in a dialog, a menu or a field", async (t) => {
  const tab = await Tab.open(t, "", { ...DESKTOP, isTimeStopped: true });
  assert.deepEqual(await violations(tab), []);
  await activate(tab, "Settings");
  assert.deepEqual(await violations(tab), []);
  for (const id of igroteka(["list"]).match(/^\S+/gm) ?? assert.fail("no games")) {
    await tab.visit(`#${id}`);
    await until(`${id} is open`, async () => (await tab.page.title()) !== "Igroteka");
    assert.deepEqual(await violations(tab), [], id);
  }
  for (const [link, control] of [
    ["#snake-levels", "Game"],
    ["#bug", "Width"],
  ]) {
    await tab.visit(link);
    await activate(tab, control);
    assert.deepEqual(await violations(tab), [], control);
  }
});

test("axe-core finds nothing while the games load", async (t) => {
  const tab = await Tab.blank(t, PHONE);
  tab.site.slowness = new Promise(() => {});
  await tab.page.goto(tab.site.url);
  assert.deepEqual(await violations(tab), []);
});

test("the page's focus follows the program's, and the program's follows a screen reader", async (t) => {
  const tab = await Tab.open(t, "", PHONE);
  await tab.page.keyboard.press("Tab");
  await until("the first offer has the focus", async () => (await tab.focus()) === "Play Klondike");

  await tab.control("Settings").focus();
  await tab.page.keyboard.press("Enter");
  const dialog = tab.page.getByRole("dialog", { name: "Settings" });
  await dialog.and(tab.page.locator(":focus")).waitFor();
  assert.equal(await tab.control("Klondike").count(), 0, "nothing under the dialog is on offer");

  await dialog.getByRole("switch", { name: "Sound", checked: true }).dispatchEvent("click");
  await dialog.getByRole("switch", { name: "Sound", checked: false }).waitFor();
  assert.deepEqual([await tab.focus(), (await options(tab)).muted], ["Sound", true]);

  await activate(tab, "Русский");
  await tab.page.getByRole("button", { name: "Русский", pressed: true }).waitFor();
  assert.equal(await tab.page.locator("html").getAttribute("lang"), "ru");
});

test("a field has a name and a value", async (t) => {
  const tab = await Tab.open(t, "#bug", DESKTOP);
  const width = tab.page.getByRole("textbox", { name: "Width" });
  await width.focus();
  assert.equal(await tab.focus(), "Width");
  await tab.page.keyboard.type("12\n");
  await until("the field has its value", async () => (await width.textContent()) === "12");
});

test("the system's reduced motion holds until the player chooses", async (t) => {
  const tab = await Tab.open(t, "", { ...STILL_PHONE, reducedMotion: "reduce" });
  /** @param {boolean} checked */
  const shows = (checked) => tab.page.getByRole("switch", { name: /motion/i, checked }).waitFor();
  await tab.click("Settings");
  await shows(true);
  await tab.page.emulateMedia({ reducedMotion: "no-preference" });
  await shows(false);
  await tab.page.emulateMedia({ reducedMotion: "reduce" });
  await shows(true);

  await tab.page.getByRole("switch", { name: /motion/i }).dispatchEvent("click");
  await tab.reload();
  await tab.click("Settings");
  await shows(false);
});
