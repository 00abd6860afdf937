// Saves when things go wrong: no storage, no room, damage and lost graphics.

import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { journal, state, table } from "./support/journal.js";
import { convert, fixture, igroteka } from "./support/native.js";
import { DESKTOP, difference, PHONE, Tab, until } from "./support/tab.js";

const STILL_PHONE = { ...PHONE, isTimeStopped: true };
const STILL_DESKTOP = { ...DESKTOP, isTimeStopped: true };
const JOURNAL = "bug.journal";

/** Builds a wall in The Bug, one cell further down each time. @param {Tab} tab */
async function build(tab) {
  await tab.page.keyboard.press("ArrowDown");
  await tab.page.keyboard.press("Space");
}

/** How many walls the saved maze has, if there is one. @param {Tab} tab */
async function savedWalls(tab) {
  const save = await state(tab, "bug");
  return save && JSON.parse(convert("json", save.maze)).walls.length;
}

/** Waits for the sign that saving fails. @param {Tab} tab */
function seeSign(tab) {
  return tab.page.getByText("Progress is not being saved").waitFor({ state: "attached" });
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
  const tab = await Tab.open(t, "#klondike/1", { ...STILL_PHONE, reducedMotion: "reduce" });
  await tab.clickAt(await tab.locate("Stock"));
  await resetGraphics(tab);
  assert.equal((await table(tab, "klondike")).moves, "D");
  const restored = await tab.look();
  await tab.reload();
  assert.equal(difference(restored, await tab.look()), 0);
});

test("with storage blocked, a sign stays, play goes on after lost graphics, and closing asks first", async (t) => {
  const tab = await Tab.blank(t, STILL_DESKTOP);
  await tab.page.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  await tab.visit("#bug");
  await build(tab);
  await seeSign(tab);
  await resetGraphics(tab);
  await tab.page.getByRole("button", { name: /: wall$/ }).waitFor({ state: "attached" });
  assert(await tab.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true }))));
});

test("with storage full, the old save stays whole, and saving resumes once there is room", async (t) => {
  const tab = await Tab.open(t, "#bug", STILL_DESKTOP);
  await build(tab);
  const before = (await tab.saves())[JOURNAL];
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
  await seeSign(tab);
  assert.equal((await tab.saves())[JOURNAL], before);
  await tab.page.evaluate(() => localStorage.removeItem("filler"));
  await build(tab);
  assert.equal(await savedWalls(tab), 3);
});

test("a damaged save is kept under another name, and the game starts fresh", async (t) => {
  const damaged = { [JOURNAL]: "journal 1\nbegun", "bug.profile.json": "base64:???" };
  const tab = await Tab.open(t, "#bug", DESKTOP, damaged);
  const saves = await tab.saves();
  assert.equal(saves[`${JOURNAL}.kept-1`], damaged[JOURNAL]);
  assert(saves["bug.profile.json.kept-1"]);
  await tab.page.keyboard.press("Escape");
  await build(tab);
  await until("the new maze is saved", async () => (await savedWalls(tab)) === 1);
});

test("a tab in which nothing was done keeps the other's play, and shows it on coming back", async (t) => {
  const first = await Tab.open(t, "#bug", STILL_DESKTOP);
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
  assert.equal((await journal(first, "bug")).attempts.length, 1);
});

// The Android tests also turn this file into itself, so it can go round all three.
test("a progress file from the desktop comes back the same", async (t) => {
  const folder = mkdtempSync(join(tmpdir(), "progress-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const [original, fromDesktop] = [fixture("shell/progress-2.txt"), join(folder, "desktop.txt")];
  igroteka(["progress", "load", original, "--data-dir", folder]);
  igroteka(["progress", "save", fromDesktop, "--data-dir", folder]);

  const tab = await Tab.open(t, "");
  const [picker] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.click("Settings", "Load progress")]);
  await picker.setFiles(fromDesktop);
  await tab.page.getByRole("dialog", { name: "Progress is loaded" }).waitFor({ state: "attached" });
  await tab.reload();
  // The file has brought its language.
  await tab.control("Настройки").waitFor({ state: "attached" });
  const [download] = await Promise.all([
    tab.page.waitForEvent("download"),
    tab.click("Настройки", "Сохранить прогресс в файл"),
  ]);
  assert.match(download.suggestedFilename(), /^igroteka-progress-\d{4}-\d\d-\d\d\.txt$/);
  assert.equal(readFileSync(await download.path(), "utf8"), readFileSync(original, "utf8"));
});

for (const version of ["1.0", "1.1"]) {
  test(`the saves of release ${version} and an old progress file give the desktop's figures`, async (t) => {
    const [desktop, browser] = [0, 1].map(() => mkdtempSync(join(tmpdir(), "progress-")));
    t.after(() => [desktop, browser].forEach((folder) => rmSync(folder, { recursive: true })));
    const [release, file] = [fixture(`release-${version}`), fixture("shell/progress-1-two-devices.json")];
    cpSync(release, desktop, { recursive: true });
    igroteka(["progress", "load", file, "--data-dir", desktop]);

    const saves = readdirSync(release).map((name) => [name, readFileSync(join(release, name), "utf8")]);
    const tab = await Tab.open(t, "", DESKTOP, Object.fromEntries(saves));
    await tab.control("Настройки").waitFor({ state: "attached" });
    const [picker] = await Promise.all([
      tab.page.waitForEvent("filechooser"),
      tab.click("Настройки", "Загрузить прогресс"),
    ]);
    await picker.setFiles(file);
    await tab.page.getByRole("dialog", { name: "Прогресс загружен" }).waitFor({ state: "attached" });
    await tab.reload();
    await tab.control("Настройки").waitFor({ state: "attached" });
    const [download] = await Promise.all([
      tab.page.waitForEvent("download"),
      tab.click("Настройки", "Сохранить прогресс в файл"),
    ]);
    igroteka(["progress", "load", await download.path(), "--data-dir", browser]);
    const [expected, actual] = [desktop, browser].map((folder) => igroteka(["progress", "show", "--data-dir", folder]));
    assert.match(expected, /^klondike\t/m);
    assert.equal(actual, expected);
  });
}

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
