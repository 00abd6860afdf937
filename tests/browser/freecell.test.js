// FreeCell in the browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { table } from "./support/journal.js";
import { PHONE, Tab, until } from "./support/tab.js";
import { after, win } from "./support/wins.js";

test("a card is dragged to a cell by touch, and a reload resumes", async (t) => {
  const tab = await Tab.open(t, "#freecell/1", PHONE);
  await tab.drag(await tab.locate("card 3D"), await tab.locate("Cell(2)"));
  await tab.reload();
  await tab.drag(await tab.locate("card 2C"), await tab.locate("Cell(0)"));
  const moves = async () => (await table(tab, "freecell")).moves;
  await until("the aces go home", async () => (await moves()) === "3D>y 2C>w AC>a* AS>b* 2C>a*");
});

test("the browser's solver plays out a game that the native one began", async (t) => {
  const moves = win("freecell", 617);
  const lastShift = moves.findLastIndex((move) => !/>[a-d]/.test(move));
  const tab = await Tab.open(t, "#freecell", PHONE, after("freecell", 617, "", moves.slice(0, lastShift)));
  await tab.click("Menu", "Show me");
  await until("the game is won", async () => (await table(tab, "freecell")).won);
  assert.equal((await table(tab, "freecell")).deal, 617);
});
