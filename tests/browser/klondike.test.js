// Klondike in the browser. A save is a deal's number and its moves, such as `D 7D>6 AS>a`.

import assert from "node:assert/strict";
import { test } from "node:test";
import { journal, table } from "./support/journal.js";
import { igroteka } from "./support/native.js";
import { DESKTOP, difference, LANDSCAPE, PHONE, Tab, until } from "./support/tab.js";

const STILL_PHONE = { ...PHONE, isTimeStopped: true };

/** The native solver's win of a deal, as a save writes moves. @param {string} deal */
function solve(deal) {
  const [verdict, , win] = igroteka(["klondike", "solve", "-"], igroteka(["klondike", "deal", deal]))
    .trim()
    .split("\t");
  assert.equal(verdict, "winnable");
  const suits = [...new Set(win.match(/.(?=:.F)/g))];
  return win
    .replaceAll(
      /(.)(.):.(.)/g,
      (_, rank, suit, to) => `${rank}${suit}>${to === "F" ? "abcd"[suits.indexOf(suit)] : to}`,
    )
    .split(" ");
}

const WIN = solve("1");

/**
 * @param {string[]} moves
 * @param {string} deal
 */
function after(moves, deal = "1") {
  const flags = `"played":${moves.length > 0},"won":false,"helped":false`;
  const play = `"deal":${deal},"draw":1,"stage":3,"moves":"${moves.join(" ")}","made":${moves.length},"milliseconds":0`;
  return { "klondike.game.json": `{"version":1,"current":{${play},${flags}},"earlier":[],"later":[]}` };
}

/** @param {Tab} tab */
async function current(tab) {
  return await table(tab, "klondike");
}

/**
 * Where to take hold of a move's card, and where to let it go.
 * @param {Tab} tab
 * @param {string} move
 */
async function ends(tab, move) {
  const [name, target] = move.split(">");
  const place = /\d/.test(target) ? `Pile(${Number(target) - 1})` : `Foundation(${"abcd".indexOf(target)})`;
  const [card, slot] = [await tab.locate(`card ${name}`), await tab.locate(place)];
  return [
    { x: card.x, y: card.y - card.height / 2 + 8 },
    { x: slot.x, y: slot.y },
  ];
}

/**
 * @param {Tab} tab
 * @param {string} move
 */
async function make(tab, move) {
  const [from, to] = await ends(tab, move);
  await tab.drag(from, to);
}

/** @param {Tab} tab */
async function wins(tab) {
  return (await journal(tab, "klondike")).wins;
}

test("a card is dragged by mouse, and a reload resumes, also after New game", async (t) => {
  const tab = await Tab.open(t, "#klondike/1", DESKTOP);
  assert.equal(tab.page.url(), `${tab.site.url}#klondike`);
  await make(tab, WIN[0]);
  await tab.reload();
  await make(tab, WIN[1]);
  assert.equal((await current(tab)).moves, WIN.slice(0, 2).join(" "));

  await tab.click("New game");
  await until("another deal is found", async () => (await current(tab)).deal !== 1);
  const { deal } = await current(tab);
  await tab.reload();
  assert.equal((await current(tab)).deal, deal);
});

test("a card is dragged by touch at density 3, and an offline reload resumes", async (t) => {
  const tab = await Tab.open(t, "#klondike", { ...PHONE, deviceScaleFactor: 3 }, after([]));
  const [first, last] = [await tab.locate("Pile(0)"), await tab.locate("Pile(6)")];
  assert(last.x - first.x + first.width > 0.95 * PHONE.viewport.width, "the piles fill the width");
  await make(tab, WIN[0]);
  await until("the worker is in charge", () => tab.page.evaluate(() => navigator.serviceWorker.controller !== null));
  tab.site.isReachable = false;
  await tab.reload();
  await make(tab, WIN[1]);
  assert.equal((await current(tab)).moves, WIN.slice(0, 2).join(" "));
});

test("a deal's number gives the cards that it gives natively", async (t) => {
  // A win names every card, and replays only where each lies as it did for the native solver.
  for (const deal of ["1", "18446744073709551614"]) {
    const moves = solve(deal);
    const tab = await Tab.open(t, `#klondike/${deal}`, STILL_PHONE, after(moves.slice(0, -1), deal));
    await make(tab, moves[moves.length - 1]);
    assert.equal(await wins(tab), 1);
  }
});

test("a cancelled touch, a second finger or a turn of the phone never strands a card", async (t) => {
  const tab = await Tab.open(t, "#klondike", PHONE, after([]));
  const [untouched, [from, to]] = [await tab.look(), await ends(tab, WIN[0])];
  const [corner, aside] = [
    { x: 180, y: 480 },
    { x: from.x + 5, y: 450 },
  ];
  const interruptions = [
    () => tab.touch("touchCancel"),
    async () => {
      await tab.touch("touchStart", aside, corner);
      await tab.letGo();
    },
    async () => {
      await tab.resize(LANDSCAPE);
      await tab.letGo();
      await tab.resize(PHONE.viewport);
    },
  ];
  for (const interrupt of interruptions) {
    await tab.hold(from, aside);
    assert(difference(untouched, await tab.look()) > 0, "the card is in hand");
    await interrupt();
    await tab.rest();
    assert.equal(difference(untouched, await tab.look()), 0);
  }
  await tab.drag(from, to);
  assert.equal((await current(tab)).moves, WIN[0]);
});

test("turning the phone during auto-finish counts one win", async (t) => {
  const tab = await Tab.open(t, "#klondike", STILL_PHONE, after(WIN.slice(0, -12)));
  await tab.click("Finish");
  for (let turns = 0; !(await current(tab)).won; turns++) {
    assert(turns < 100, "the finish has stopped");
    await tab.resize(turns % 2 ? PHONE.viewport : LANDSCAPE);
    await until("the finish goes on", async () => {
      const { made } = await current(tab);
      await tab.pass(200);
      const now = await current(tab);
      return now.made > made || now.won;
    });
  }
  await tab.reload();
  assert.equal(await wins(tab), 1);
});

test("a double tap makes the winning move, and turning the phone on it counts one win", async (t) => {
  const tab = await Tab.open(t, "#klondike", STILL_PHONE, after(WIN.slice(0, -1)));
  const [card] = await ends(tab, WIN[WIN.length - 1]);
  await tab.clickAt(card);
  await tab.clickAt(card);
  await tab.resize(LANDSCAPE);
  await tab.pass(600);
  await tab.resize(PHONE.viewport);
  await tab.reload();
  assert.deepEqual([(await current(tab)).moves, await wins(tab)], [WIN.join(" "), 1]);
});

test("a hint arrives, and then the table is idle again", async (t) => {
  const tab = await Tab.open(t, "#klondike", PHONE, after([]));
  const card = await tab.locate("Hint", "hint source");
  const around = { ...card, width: card.width + 6, height: card.height + 6 };
  const before = await tab.look(around);
  await tab.click("Hint");
  await until("the hint is given", async () => (await current(tab)).helped);
  await tab.rest();
  assert(difference(before, await tab.look(around)) > 0.02, "the card that is hinted natively is marked");
});

test("a game that two tabs both win counts once", async (t) => {
  const one = await Tab.open(t, "#klondike", STILL_PHONE, after(WIN.slice(0, -1)));
  const [other, [from, to]] = [await one.another("#klondike"), await ends(one, WIN[WIN.length - 1])];
  for (const tab of [one, other]) await tab.drag(from, to);
  await one.reload();
  assert.equal(await wins(one), 1);
});
