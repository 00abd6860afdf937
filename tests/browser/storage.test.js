// Saves when things go wrong: no storage, no room, damage and lost graphics.

import assert from "node:assert/strict";
import { test } from "node:test";
import { convert } from "./support/native.js";
import { difference, PHONE, Tab, until } from "./support/tab.js";

const STILL_PHONE = { ...PHONE, isTimeStopped: true };
const MAZE = "bug.game.json";

/** Builds a wall in The Bug, one cell further down each time. @param {Tab} tab */
async function build(tab) {
  await tab.page.keyboard.press("ArrowDown");
  await tab.page.keyboard.press("Space");
}

/** How many walls the saved maze has, if there is one. @param {Tab} tab */
async function savedWalls(tab) {
  const save = await tab.saved(MAZE);
  return save && JSON.parse(convert("json", save.maze)).walls.length;
}

/** Says whether a passing message was on the screen, and lets it pass. @param {Tab} tab */
async function wasTold(tab) {
  const before = await tab.look();
  await tab.page.evaluate(() => (watched.time += 60_000));
  await tab.page.keyboard.press("q");
  await tab.rest();
  return difference(before, await tab.look()) > 0.03;
}

/** Takes the WebGL context away and gives it back, as a phone short of memory does. @param {Tab} tab */
async function resetGraphics(tab) {
  const extension = await tab.page.evaluateHandle(() =>
    document.querySelector("canvas")?.getContext("webgl")?.getExtension("WEBGL_lose_context"),
  );
  await extension.evaluate((it) => it?.loseContext());
  await tab.page.getByText("The browser has reset its graphics").waitFor();
  await extension.evaluate((it) => it?.restoreContext());
  await tab.reaches("playing");
}

test("lost graphics come back, with the game where it was", async (t) => {
  const tab = await Tab.open(t, "#snake/1", STILL_PHONE);
  const start = await tab.saved("snake.game.json");
  await tab.pass(2200);
  await resetGraphics(tab);
  assert.notDeepEqual(await tab.saved("snake.game.json"), start);
  const restored = await tab.look();
  await tab.reload();
  assert.equal(difference(restored, await tab.look()), 0);
});

test("with storage blocked, the player is told once and plays on, even across lost graphics", async (t) => {
  const usual = await Tab.open(t, "#bug", STILL_PHONE);
  const blocked = await Tab.blank(t, STILL_PHONE);
  await blocked.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await blocked.visit("#bug");
  for (const tab of [usual, blocked]) {
    await build(tab);
    assert.equal(await wasTold(tab), tab === blocked);
    await build(tab);
    assert(!(await wasTold(tab)));
    await resetGraphics(tab);
    await wasTold(tab);
  }
  assert.equal(difference(await usual.look(), await blocked.look()), 0);
});

test("with storage full, the old save stays whole, and saving resumes once there is room", async (t) => {
  const tab = await Tab.open(t, "#bug", STILL_PHONE);
  await build(tab);
  const before = await tab.saved(MAZE);
  await tab.page.evaluate(() => {
    for (let [size, filler] = [1 << 23, ""]; size > 0; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Half as much may still fit.
      }
    }
  });
  await build(tab);
  assert(await wasTold(tab));
  assert.deepEqual(await tab.saved(MAZE), before);
  await tab.page.evaluate(() => localStorage.removeItem("filler"));
  await build(tab);
  assert.equal(await savedWalls(tab), 3);
});

test("a damaged save is kept under another name, and the game starts fresh", async (t) => {
  const damaged = { [MAZE]: '{"version":1,"maze":"5x', "bug.profile.json": "base64:???" };
  const tab = await Tab.open(t, "#bug", PHONE, damaged);
  const saves = await tab.saves();
  assert.equal(saves[`${MAZE}.kept-1`], damaged[MAZE]);
  assert(saves["bug.profile.json.kept-1"]);
  await tab.page.keyboard.press("Escape");
  await build(tab);
  await until("the new maze is saved", async () => (await savedWalls(tab)) === 1);
});

test("a tab in which nothing was done keeps the other's play, and shows it on coming back", async (t) => {
  const first = await Tab.open(t, "#bug", STILL_PHONE);
  await build(first);
  await first.hide();
  const second = await first.another("#bug");
  await second.page.keyboard.press("ArrowRight");
  await build(second);
  await until("the second wall is saved", async () => (await savedWalls(second)) === 2);
  await second.page.close();
  await until("the first tab's storage has it", async () => (await savedWalls(first)) === 2);
  await first.show();
  await first.page.keyboard.press("ArrowDown");
  await build(first);
  await until("the third wall joins the other two", async () => (await savedWalls(first)) === 3);
  assert(!Object.keys(await first.saves()).some((name) => name.includes(".other-")));
});

test("a progress file is downloaded, and brings a maze to another browser", async (t) => {
  const old = await Tab.open(t, "#bug");
  await build(old);
  await until("the wall is saved", async () => (await savedWalls(old)) === 1);
  await old.page.goBack();
  await old.control("Settings").waitFor({ state: "attached" });
  const [download] = await Promise.all([
    old.page.waitForEvent("download"),
    old.click("Settings", "Save my progress to a file"),
  ]);
  assert.match(download.suggestedFilename(), /^igroteka-progress-\d{4}-\d\d-\d\d\.json$/);

  const fresh = await Tab.open(t, "");
  const [picker] = await Promise.all([
    fresh.page.waitForEvent("filechooser"),
    fresh.click("Settings", "Load progress"),
  ]);
  await picker.setFiles(await download.path());
  await fresh.page.getByRole("dialog", { name: "Progress is loaded" }).waitFor({ state: "attached" });
  assert.deepEqual(await fresh.saved(MAZE), await old.saved(MAZE));
});

test("persistent storage is asked for, and the player is warned until it is granted", async (t) => {
  const tab = await Tab.blank(t);
  await tab.page.addInitScript(() => {
    navigator.storage.persist = () => new Promise((answer) => addEventListener("grant", () => answer(true)));
  });
  await tab.visit("");
  await tab.click("Settings", "Save my progress to a file");
  await tab.page.getByRole("dialog", { name: "Progress is saved" }).waitFor({ state: "attached" });
  const warning = tab.page.getByText("may erase it");
  assert.equal(await warning.count(), 1);
  await tab.page.evaluate(() => dispatchEvent(new Event("grant")));
  await warning.waitFor({ state: "detached" });
});
