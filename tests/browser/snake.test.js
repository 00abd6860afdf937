// Both Snakes in the browser. A saved `body` is the way from the head to the tail.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fixture } from "./support/native.js";
import { difference, PHONE, Tab, until } from "./support/tab.js";

const COUNTDOWN_MS = 1800;
const WITH_KEYS = { viewport: PHONE.viewport, isTimeStopped: true };
const WITH_FINGERS = { ...PHONE, isTimeStopped: true };

/**
 * Hides the tab, which gets no frames from then on, and returns the board that this saved.
 * @param {Tab} tab
 * @param {string} game
 */
async function board(tab, game) {
  await tab.hide();
  return (await tab.saved(`${game}.game.json`)).board;
}

test("a key steers the snake, and a hidden tab pauses and saves it", async (t) => {
  const tab = await Tab.open(t, "#snake/1", WITH_KEYS);
  const { head } = (await tab.saved("snake.game.json")).board;
  await tab.pass(COUNTDOWN_MS);
  await tab.page.keyboard.press("ArrowUp");
  await tab.pass(600);
  const hidden = await board(tab, "snake");
  assert(hidden.head[1] < head[1], `from ${head} to ${hidden.head}`);
  assert.match(hidden.body, /^D/);

  await tab.show();
  await tab.pass(COUNTDOWN_MS + 600);
  await tab.rest();
  assert.deepEqual(await board(tab, "snake"), hidden);
});

test("a swipe steers the snake, and a reload in mid-game resumes it", async (t) => {
  const tab = await Tab.open(t, "#snake/1", WITH_FINGERS);
  const [field, { head }] = [await tab.locate("field"), (await tab.saved("snake.game.json")).board];
  await tab.pass(COUNTDOWN_MS);
  await tab.drag(field, { x: field.x, y: field.y + 80 });
  await tab.pass(600);
  await tab.reload();
  const resumed = await board(tab, "snake");
  assert(resumed.head[1] > head[1], `from ${head} to ${resumed.head}`);
  assert.match(resumed.body, /^U/);
});

test("one thumb turns the snake on the pad while the other holds a key of it", async (t) => {
  const tab = await Tab.open(t, "#snake/1", WITH_FINGERS);
  const [up, right] = [await tab.locate("up"), await tab.locate("right")];
  await tab.pass(COUNTDOWN_MS);
  await tab.touch("touchStart", up);
  await tab.pass(400);
  await tab.touch("touchStart", up, right);
  await tab.pass(600);
  assert.match((await board(tab, "snake")).body, /^LL/);
});

test("a swipe steers the snake while another finger rests on the screen's edge", async (t) => {
  const tab = await Tab.open(t, "#snake/1", WITH_FINGERS);
  const field = await tab.locate("field");
  const edge = { x: 2, y: field.y };
  await tab.pass(COUNTDOWN_MS);
  await tab.touch("touchStart", edge);
  await tab.touch("touchStart", edge, field);
  await tab.touch("touchMove", edge, { x: field.x, y: field.y + 60 });
  await tab.pass(600);
  assert.match((await board(tab, "snake")).body, /^UU/);
});

test("Snake with levels is steered by a swipe, loses a life at the wall, and exits to the launcher", async (t) => {
  const tab = await Tab.open(t, "#snake-levels/1", WITH_FINGERS);
  const field = await tab.locate("field");
  const aside = { x: field.x - field.width / 2 + 20, y: field.y - field.height / 2 + 20 };
  await tab.drag(aside, { x: aside.x, y: aside.y + 80 });
  await tab.pass(COUNTDOWN_MS + 400);
  assert.match((await board(tab, "snake-levels")).body, /^U/);

  const { lives } = await tab.saved("snake-levels.game.json");
  await tab.show();
  await tab.drag(aside, { x: aside.x, y: aside.y + 80 });
  await until("a life is lost", async () => {
    await tab.pass(600);
    return (await tab.saved("snake-levels.game.json")).lives === lives - 1;
  });
  await tab.click("Game", "Exit");
  await until("the launcher is back", () => tab.page.url() === tab.site.url);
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
