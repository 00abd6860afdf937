// The Bug in the browser, and with it files, the clipboard, typing and background jobs.

import assert from "node:assert/strict";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { followHints } from "./support/bug.js";
import { journal, state } from "./support/journal.js";
import { convert, igroteka } from "./support/native.js";
import { CALM_PHONE, DESKTOP, difference, PHONE, Tab, until } from "./support/tab.js";

const FROM_FILE = "9x12|3x1|3x2";
const PASTED = "6x14|2x1|2x2|4x3|4x4";
const SMALL_FIELD = { "bug.game.json": { version: 1, maze: "5x5", assisted: false } };
const WITH_CLIPBOARD = { ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] };

/**
 * @param {Tab} tab
 * @param {string} maze
 */
function holds(tab, maze) {
  const wanted = convert("line", maze);
  return until(
    `the field is ${maze}`,
    async () => convert("line", (await state(tab, "bug"))?.maze ?? "5x5") === wanted,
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
  const isRecord = async () => "record/6x14/clockwise/loaded" in (await journal(tab, "bug")).values;
  await until("the run is a record", isRecord);
  await tab.page.getByText(`Current record: ${parseInt(igroteka(["bug", "score", "-"], PASTED))}`).waitFor();

  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.page.keyboard.press("Control+s")]);
  assert.match(download.suggestedFilename(), /\.json$/);
  const expected = { ...JSON.parse(convert("json", PASTED)), rule: "clockwise" };
  assert.deepEqual(JSON.parse(await text(await download.createReadStream())), expected);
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
  const tab = await Tab.open(t, "#bug", PHONE, SMALL_FIELD);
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
  const tab = await Tab.open(t, "#bug", { ...PHONE, isTimeStopped: true }, SMALL_FIELD);
  const middle = await tab.locate("field");
  await tab.hold({ x: middle.x - 100, y: middle.y }, { x: middle.x + 100, y: middle.y });
  await tab.touch("touchCancel");
  await tab.clickAt(middle);
  await tab.clickAt(middle);
  await holds(tab, "5x5|3x3");
});

test("a newcomer solves a chapter by touch, and makes a puzzle that a friend solves from its link", async (t) => {
  const tab = await Tab.open(t, "#bug", { ...CALM_PHONE, permissions: WITH_CLIPBOARD.permissions });
  await tab.page.getByText("takes as long as possible").waitFor();
  await tab.click("Try the puzzles", "The turn 1");
  await tab.click("Column 4, row 1: open, 1 visit");
  await tab.page.getByText("The star is yours").waitFor();
  for (let number = 2; number <= 6; number++) {
    await tab.click("Next");
    await tab.page.getByText(`The turn ${number}`).first().waitFor({ state: "attached" });
    await followHints(tab);
  }
  await until("the medals are saved", async () => (await journal(tab, "bug")).wins === 6);
  await tab.reload();
  await tab.click("All puzzles");
  await tab.page.getByText("Gold: 6 of 36").waitFor({ state: "attached" });

  await tab.click("Make a puzzle");
  await tab.click("Walls +");
  await tab.page.getByText("Proved").first().waitFor({ state: "attached" });
  await tab.click("Share");
  const message = await tab.copied(/#bug\/puzzle\//);
  const friend = await Tab.open(t, message.slice(message.indexOf("#bug/")), CALM_PHONE);
  await followHints(friend);
});

test("a link opens a maze under its rule, and Share copies that link again", async (t) => {
  const link = "#bug/buglab/3x4/860";
  const tab = await Tab.open(t, link, WITH_CLIPBOARD);
  await holds(tab, "3x4|2x1|4x2|1x3");
  await tab.page.getByText("3×4 · Buglab · 3 walls").waitFor();
  await tab.click("Share", "Copy link");
  await until(
    "the link is copied",
    async () => (await tab.page.evaluate(() => navigator.clipboard.readText())) === tab.site.url + link,
  );
});
