// Whole games played as a blind player does: by the browser's own accessibility tree and the keyboard alone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { igroteka } from "./support/native.js";
import { Tab, until } from "./support/tab.js";

/** Small, since drawing without a GPU is slow. The cells and the foundations lie in a row above the piles. */
const UPRIGHT = { viewport: { width: 320, height: 568 }, reducedMotion: /** @type {const} */ ("reduce") };

/** @typedef {{name: string, spots: string[], hasFocus: boolean}} Group */

/** Each group with the names in it. @param {Tab} tab @returns {Promise<Group[]>} */
async function listen(tab) {
  await tab.nextFrame();
  const { nodes } = await tab.devtools.send("Accessibility.getFullAXTree");
  return nodes
    .filter(({ role }) => role?.value === "group")
    .map(({ name, childIds = [] }) => {
      const spots = childIds.flatMap((id) => nodes.find(({ nodeId }) => nodeId === id) ?? []);
      const properties = spots.flatMap((spot) => spot.properties ?? []);
      const hasFocus = properties.some((it) => it.name === "focused" && it.value.value);
      return { name: name?.value, spots: spots.map((spot) => spot.name?.value), hasFocus };
    });
}

/** Presses a key several times with no wait between, which spares frames. @param {Tab} tab @param {string} code */
function press(tab, code, times = 1) {
  const key = code === "Space" ? " " : code;
  const types = Array.from({ length: times }, () => /** @type {const} */ (["keyDown", "keyUp"])).flat();
  return Promise.all(types.map((type) => tab.devtools.send("Input.dispatchKeyEvent", { type, key, code })));
}

/** Such as `TH` for "10 of hearts". @param {string} name */
function codeOf(name) {
  const [rank, , suit] = name.toUpperCase().replace("10", "T").split(" ");
  return suit ? rank[0] + suit[0] : "";
}

/** @param {Group} place */
function isPile({ name }) {
  return name.startsWith("Pile");
}

/** @param {Group} place */
function columnOf({ name }) {
  return Number(name.at(-1)) + (name.startsWith("Foundation") ? 4 : 0);
}

/**
 * Takes the cursor from one place to another with the arrows.
 * @param {Tab} tab
 * @param {Group} from
 * @param {Group} to
 */
async function walk(tab, from, to) {
  const across = columnOf(to) - columnOf(from);
  if (isPile(to) && !isPile(from)) await press(tab, "ArrowDown");
  // Up first goes along the pile's cards.
  if (isPile(from) && !isPile(to)) await press(tab, "ArrowUp", from.spots.length);
  await press(tab, across > 0 ? "ArrowRight" : "ArrowLeft", Math.abs(across));
}

/**
 * The place that a solver's move of a card means.
 * @param {Group[]} table
 * @param {string} card
 * @param {string} target a pile's number, `C` or `F`
 */
function destination(table, card, target) {
  const wanted = { C: "Cell", F: "Foundation" }[target] ?? `Pile ${target}`;
  const places = table.filter(({ name }) => name.startsWith(wanted));
  const ofSuit = target === "F" && places.find(({ spots }) => codeOf(spots[0])[1] === card[1]);
  return ofSuit || (places.find(({ spots }) => spots[0] === "empty") ?? places[0]);
}

test("FreeCell is won", async (t) => {
  const tab = await Tab.open(t, "#freecell/25904", UPRIGHT);
  await press(tab, "ArrowLeft");
  const piles = (await listen(tab)).filter(isPile);
  const board = piles.map(({ spots }) => spots.map(codeOf).join(" ")).join("\n");
  const [verdict, , moves] = igroteka(["freecell", "solve", "-"], board).trim().split("\t");
  assert.equal(verdict, "winnable");

  for (const move of moves.split(" ")) {
    await tab.rest();
    const [table, card] = [await listen(tab), move.slice(0, 2)];
    const from = table.find(({ spots }) => spots.map(codeOf).includes(card));
    // Safe cards go home by themselves.
    if (!from || from.name.startsWith("Foundation")) continue;
    const [cursor, to] = [table.find(({ hasFocus }) => hasFocus), destination(table, card, move[4])];
    await walk(tab, cursor ?? assert.fail("nothing has the focus"), from);
    const depth = from.spots.map(codeOf).reverse().indexOf(card);
    await press(tab, "ArrowUp", depth);
    await press(tab, "Space");
    const name = from.spots.at(-1 - depth);
    assert.equal(await tab.page.getByRole("button", { pressed: true }).getAttribute("aria-label"), name);
    await walk(tab, from, to);
    await press(tab, "Space");
    const told = `${name} from ${from.name} to ${to.name}`;
    const heard = (await tab.announcements()).join("\n");
    assert(heard.includes(told), `${told} is not in: ${heard}`);
  }
  await until("the win is announced", async () => (await tab.announcements()).includes("You won!"));
});

test("a wall is built in the Bug, and the run's result is told, in Russian", async (t) => {
  const saves = { "bug.game.json": { version: 1, maze: "5x5", assisted: false } };
  const tab = await Tab.open(t, "#bug", { ...UPRIGHT, locale: "ru-RU" }, saves);
  await press(tab, "ArrowDown");
  await press(tab, "Space");
  const [field] = await listen(tab);
  const walls = field.spots.filter((name) => name.endsWith("стена"));
  assert.deepEqual([field.spots.length, walls], [25, [await tab.focus()]]);

  await press(tab, "Enter");
  await until("the steps are announced", async () => /\b8 шагов/.test((await tab.announcements()).join()));
});
