// The Bug in the browser, and with it files, the clipboard, typing and background jobs.

import assert from "node:assert/strict";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { convert, igroteka } from "./support/native.js";
import { DESKTOP, difference, PHONE, Tab, until } from "./support/tab.js";

const FROM_FILE = "9x12|3x1|3x2";
const PASTED = "6x14|2x1|2x2|4x3|4x4";
const WITH_CLIPBOARD = { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] };

/**
 * @param {Tab} tab
 * @param {string} maze
 */
function holds(tab, maze) {
  const wanted = convert("line", maze);
  return until(
    `the field is ${maze}`,
    async () => convert("line", (await tab.saved("bug.game.json"))?.maze ?? "5x5") === wanted,
  );
}

test("a file is loaded, a line is pasted and run, and the JSON is downloaded", async (t) => {
  const tab = await Tab.open(t, "#bug", { ...WITH_CLIPBOARD, isTimeStopped: true });
  await tab.upload(await tab.locate("Load from a file"), "лабиринт.json", Buffer.from(convert("json", FROM_FILE)));
  await holds(tab, FROM_FILE);

  await tab.page.evaluate((line) => navigator.clipboard.writeText(line), PASTED);
  await tab.page.keyboard.press("Control+v");
  await holds(tab, PASTED);

  await tab.click("Start", "Finish");
  const record = await until("the run is a record", async () => (await tab.saved("bug.profile.json")).records[0]);
  assert.equal(record.score, parseInt(igroteka(["bug", "score", "-"], PASTED)));

  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.page.keyboard.press("Control+s")]);
  assert.match(download.suggestedFilename(), /\.json$/);
  assert.deepEqual(JSON.parse(await text(await download.createReadStream())), JSON.parse(convert("json", PASTED)));
});

test("the Copy and Paste buttons use the clipboard, and Ctrl+V in a field pastes once", async (t) => {
  const tab = await Tab.open(t, "#bug", WITH_CLIPBOARD);
  await tab.page.evaluate((line) => navigator.clipboard.writeText(line), PASTED);
  await tab.click("Load from a line", "Paste");
  await tab.page.evaluate(() => navigator.clipboard.readText());
  await tab.clickAt(await tab.locate("Load from a line", "Load"));
  await holds(tab, PASTED);

  await tab.page.evaluate(() => navigator.clipboard.writeText("7"));
  await tab.click("Width");
  await tab.page.keyboard.press("Control+v");
  await tab.page.keyboard.press("Enter");
  const narrower = PASTED.replace("6x14", "6x7");
  await holds(tab, narrower);

  await tab.click("Copy the current field");
  const line = convert("line", narrower);
  await until(
    "the line is copied",
    async () => (await tab.page.evaluate(() => navigator.clipboard.readText())) === line,
  );
});

test("with no clipboard API, Paste asks for the text", async (t) => {
  const tab = await Tab.blank(t);
  await tab.page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await tab.visit("#bug");
  const load = await tab.locate("Load from a line", "Load");
  const answered = tab.page.waitForEvent("dialog").then((dialog) => dialog.accept(PASTED));
  await tab.click("Load from a line", "Paste");
  await answered;
  await tab.clickAt(load);
  await holds(tab, PASTED);
});

test("a dropped file is loaded, and one that is too large is refused", async (t) => {
  const tab = await Tab.open(t, "#bug");
  await tab.page.evaluate((line) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([line], "поле.txt"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, FROM_FILE);
  await holds(tab, FROM_FILE);

  const panel = await tab.locate("red panel");
  const before = await tab.look(panel);
  await tab.upload(await tab.locate("Load from a file"), "large.txt", Buffer.from(PASTED.padEnd(5 << 20)));
  await until("the refusal shows", async () => difference(before, await tab.look(panel)) > 0);
  await holds(tab, FROM_FILE);
});

test("a field raises a phone's keyboard, which composes, corrects and erases text", async (t) => {
  const tab = await Tab.open(t, "#bug", PHONE);
  const isKeyboardUp = () => tab.page.evaluate(() => document.activeElement?.id === "typing");
  const path = ["Settings", "Load from a line"];
  const field = await tab.locate(...path, "20x20|2x1|3x4");
  await tab.click(...path);
  assert(!(await isKeyboardUp()));
  await tab.clickAt(field);
  assert(await isKeyboardUp());
  // The player puts the keyboard away, and then wants it back.
  await tab.page.locator("#typing").blur();
  await tab.clickAt(field);
  assert(await isKeyboardUp());
  const box = await tab.page.locator("#typing").boundingBox();
  assert(box && Math.abs(box.y + box.height / 2 - field.y) < 1, "the browser's field lies over the game's");

  for (const word of ["9", "9ч", "9х13"]) {
    await tab.devtools.send("Input.imeSetComposition", {
      text: word,
      selectionStart: word.length,
      selectionEnd: word.length,
    });
  }
  await tab.page.keyboard.insertText("9х12");
  await tab.page.keyboard.insertText("|3x1|3x55");
  await tab.page.evaluate(() => document.execCommand("delete"));
  await tab.page.keyboard.press("Backspace");
  await tab.page.keyboard.type("2\n");
  await holds(tab, FROM_FILE);
  assert(!(await isKeyboardUp()));
});

test("a double tap builds a wall, and a cancelled stroke builds none", async (t) => {
  const saves = { "bug.game.json": { version: 1, maze: "5x5", assisted: false } };
  const tab = await Tab.open(t, "#bug", { ...PHONE, isTimeStopped: true }, saves);
  const middle = await tab.locate("field");
  await tab.hold({ x: middle.x - 100, y: middle.y }, { x: middle.x + 100, y: middle.y });
  await tab.touch("touchCancel");
  await tab.clickAt(middle);
  await tab.clickAt(middle);
  await holds(tab, "5x5|3x3");
});

test("a newcomer is shown the goal and wins gold in the first puzzle, which a reload keeps", async (t) => {
  const tab = await Tab.open(t, "#bug", PHONE);
  await tab.page.getByText("takes as long as possible").waitFor();
  await tab.click("Try the puzzles", "The turn 1");
  await tab.page.getByText("Steps: 5", { exact: true }).waitFor();
  await tab.click("Column 4, row 1: open, 1 visit");
  await tab.page.getByText("Gold: 15, won").waitFor();
  await until("the medal is saved", async () => (await tab.saved("bug.puzzles.json"))?.puzzles[0]?.best === 15);
  await tab.reload();
  await tab.page.getByText("Steps: 15", { exact: true }).waitFor();
});

test("a link opens a maze under its rule, and Share copies that link again", async (t) => {
  const link = "#bug/buglab/3x4/860";
  const tab = await Tab.open(t, link, WITH_CLIPBOARD);
  await holds(tab, "3x4|2x1|4x2|1x3");
  await tab.page.getByText("3×4 · Buglab · 3 walls").waitFor();
  await tab.click("Share", "Copy a link");
  await until(
    "the link is copied",
    async () => (await tab.page.evaluate(() => navigator.clipboard.readText())) === tab.site.url + link,
  );
});
