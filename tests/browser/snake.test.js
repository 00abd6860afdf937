// The Snakes in the browser. A saved `body` is the way from the head to the tail.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { journal, state } from "./support/journal.js";
import { fixture } from "./support/native.js";
import { difference, LANDSCAPE, PHONE, Tab, until } from "./support/tab.js";

const COUNTDOWN_MS = 1800;
const ADVENTURE_STEP_MS = 250;
const SIDEWAYS = { ...PHONE, viewport: LANDSCAPE, isTimeStopped: true };

/**
 * Hides the tab, which gets no frames from then on, and returns the game that this saved.
 * @param {Tab} tab
 * @param {string} game
 */
async function saved(tab, game) {
  await tab.hide();
  return (await state(tab, game)) ?? JSON.parse((await journal(tab, game)).values["here/not-begun"]);
}

/**
 * Swipes from the middle of the screen, the way of a letter on the field. An upright phone has the field turned.
 * @param {Tab} tab
 * @param {string} letter
 */
async function swipe(tab, letter) {
  const { width, height } = tab.page.viewportSize() ?? LANDSCAPE;
  const way = ("URDL".indexOf(letter) + (height > width ? 1 : 0)) % 4;
  const from = { x: width / 2, y: height / 2 };
  await tab.drag(from, { x: from.x + [0, 60, 0, -60][way], y: from.y + [-60, 0, 60, 0][way] });
}

test("a key steers the snake, and a hidden tab pauses and saves it", async (t) => {
  const tab = await Tab.open(t, "#snake/1", { viewport: LANDSCAPE, isTimeStopped: true });
  await tab.page.keyboard.press("ArrowUp");
  await tab.pass(600);
  const hidden = await saved(tab, "snake");
  assert.match(hidden.board.body, /^D/);

  await tab.show();
  await tab.pass(COUNTDOWN_MS + 600);
  await tab.rest();
  assert.deepEqual(await saved(tab, "snake"), hidden);
});

for (const viewport of [PHONE.viewport, LANDSCAPE]) {
  test(`swipes alone play all three Snakes at ${viewport.width}x${viewport.height}`, async (t) => {
    const tab = await Tab.open(t, "#snake/1", { ...SIDEWAYS, viewport });
    const expectLargeField = async () => {
      const field = await tab.locate("field");
      assert(field.width * field.height > (viewport.width * viewport.height) / 2);
    };
    for (const game of ["snake", "snake-levels"]) {
      await tab.visit(`#${game}/1`);
      await expectLargeField();
      await swipe(tab, "D");
      await tab.pass(200);
      await swipe(tab, "R");
      await tab.pass(200);
      assert.match((await saved(tab, game)).board.body, /^LU/);
      await tab.show();
    }

    await tab.visit("#snake-adventure");
    await expectLargeField();
    await tab.click("Play");
    const route = readFileSync(fixture("snake-adventure/routes.txt"), "utf8").split(/\s/)[1];
    // Each swipe comes between two steps.
    let lead = ADVENTURE_STEP_MS / 2;
    for (const [leg] of route.matchAll(/(.)\1*/g)) {
      await swipe(tab, leg[0]);
      await tab.pass(leg.length * ADVENTURE_STEP_MS - lead);
      lead = 0;
    }
    await until("three stars", async () => (await journal(tab, "snake-adventure")).values["best/first-bites"] === "3");
  });
}

test("one thumb turns the snake on the pad while the other holds a key of it", async (t) => {
  const tab = await Tab.open(t, "#snake/1", SIDEWAYS);
  await tab.click("Menu", "Arrow buttons", "Close");
  const [up, right] = [await tab.locate("up"), await tab.locate("right")];
  await tab.touch("touchStart", up);
  await tab.pass(400);
  await tab.touch("touchStart", up, right);
  await tab.pass(800);
  assert.match((await saved(tab, "snake")).board.body, /^LL/);
});

test("a swipe steers the snake while another finger rests on the screen's edge", async (t) => {
  const tab = await Tab.open(t, "#snake/1", SIDEWAYS);
  const field = await tab.locate("field");
  const edge = { x: 2, y: field.y };
  await tab.touch("touchStart", edge);
  await tab.touch("touchStart", edge, field);
  await tab.touch("touchMove", edge, { x: field.x, y: field.y + 60 });
  await tab.pass(600);
  assert.match((await saved(tab, "snake")).board.body, /^UU/);
});

test("a phone's photo becomes the snake's head, and outlives a reload", async (t) => {
  const tab = await Tab.open(t, "#snake-levels/1", { viewport: { width: 800, height: 600 }, isTimeStopped: true });
  const path = ["Game", "Settings", "Pictures"];
  const button = await tab.locate(...path, "Head: choose a file");
  await tab.click(...path);
  await tab.upload(button, "фото.jpg", readFileSync(fixture("pictures/phone.jpg")));
  const stored = await until("the picture is stored", async () => (await tab.saves())["snake-levels.head.png"]);
  assert.equal(Buffer.from(stored.replace("base64:", ""), "base64").subarray(1, 4).toString(), "PNG");

  await tab.reload();
  const withPhoto = await tab.look();
  assert.equal((await tab.saves())["snake-levels.head.png"], stored);
  await tab.page.evaluate(() => localStorage.removeItem("igroteka/snake-levels.head.png"));
  await tab.reload();
  assert(difference(withPhoto, await tab.look()) > 0);
});
