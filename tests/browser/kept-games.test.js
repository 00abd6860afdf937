// No patience is lost by playing another. Links, reloads and New game all lead back to it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { journal, table } from "./support/journal.js";
import { DESKTOP, Tab, until } from "./support/tab.js";

const STOCK = { x: 80, y: 110 };

/** @param {Tab} tab */
async function current(tab) {
  return await table(tab, "klondike");
}

/**
 * Waits until the game on the table has these fields.
 * @param {Tab} tab
 * @param {Record<string, unknown>} fields
 */
function expectGame(tab, fields) {
  return until(`the table has ${JSON.stringify(fields)}`, async () => {
    const game = await current(tab);
    return Object.entries(fields).every(([name, value]) => game?.[name] === value);
  });
}

/**
 * @param {Tab} tab
 * @param {number} times
 */
async function draw(tab, times) {
  for (let click = 0; click < times; click++) await tab.clickAt(STOCK);
}

/**
 * Follows a link, as a click on one does.
 * @param {Tab} tab
 * @param {number} deal
 */
async function follow(tab, deal) {
  await tab.page.evaluate((hash) => (location.hash = hash), `#klondike/${deal}`);
  await expectGame(tab, { deal });
}

/** @param {Tab} tab */
async function playDailyDeal(tab) {
  await tab.click("Menu", "New game…", "Today's deal", "Play");
  await until("the daily deal is dealt", async () => (await current(tab))?.day);
  return current(tab);
}

test("two linked deals and the daily one are all kept, and a move in one spares the others", async (t) => {
  const tab = await Tab.open(t, "#klondike/7", DESKTOP);
  await draw(tab, 8);
  await follow(tab, 123);
  await draw(tab, 3);
  const { deal } = await playDailyDeal(tab);
  await draw(tab, 6);

  await follow(tab, 7);
  await draw(tab, 1);
  await expectGame(tab, { deal: 7, made: 9 });
  await tab.reload();
  await tab.click("Menu", "My games", "Deal 123");
  await expectGame(tab, { deal: 123, made: 3 });
  await playDailyDeal(tab);
  await expectGame(tab, { deal, made: 6 });
});

test("the daily deal resumes after a new game, and is counted once", async (t) => {
  const tab = await Tab.open(t, "#klondike", DESKTOP);
  const { deal } = await playDailyDeal(tab);
  await draw(tab, 3);
  await tab.click("New game");
  await expectGame(tab, { made: 0 });
  await playDailyDeal(tab);
  await draw(tab, 1);
  await expectGame(tab, { deal, made: 4 });
  assert.equal((await journal(tab, "klondike")).attempts.length, 1);
});

test("Undo after Restart brings back the restarted game", async (t) => {
  const tab = await Tab.open(t, "#klondike/7", DESKTOP);
  await draw(tab, 1);
  await follow(tab, 123);
  await draw(tab, 3);
  await tab.click("Menu", "Restart");
  await expectGame(tab, { deal: 123, made: 0 });
  await tab.click("Undo");
  await expectGame(tab, { deal: 123, made: 3 });
});

test("draw three keeps an unplayed daily deal the daily deal", async (t) => {
  const tab = await Tab.open(t, "#klondike", DESKTOP);
  const { day } = await playDailyDeal(tab);
  await tab.click("Menu", "New game…", "Three", "Play");
  await expectGame(tab, { day, variant: "draw3" });
  assert.equal(String((await current(tab)).deal).slice(0, 8), day.replaceAll("-", ""));
});
