// The player's pictures, which the browser decodes. Each sample is red in one quarter and blue elsewhere.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import { PNG } from "pngjs";
import { fixture } from "./support/native.js";
import { Tab, until } from "./support/tab.js";

const HEAD = "snake-levels.head.png";

/** @param {import("node:test").TestContext} t */
async function picturesTab(t) {
  const tab = await Tab.open(t, "#snake-levels/1", { viewport: { width: 800, height: 600 }, isTimeStopped: true });
  await tab.click("Game", "Settings", "Pictures");
  return tab;
}

/**
 * @param {Tab} tab
 * @param {string} name
 * @param {Buffer} file
 */
async function choose(tab, name, file) {
  await tab.pass(600);
  await tab.upload(await tab.locate("Head: choose a file"), name, file);
}

/** @param {string} name */
function sample(name) {
  return readFileSync(fixture(`pictures/${name}`));
}

/** Waits for the head's picture, removes it, and gives its quarters in reading order. @param {Tab} tab */
async function takeQuarters(tab) {
  const stored = await until("the picture is stored", async () => (await tab.saves())[HEAD]);
  await tab.page.evaluate((key) => localStorage.removeItem(key), `igroteka/${HEAD}`);
  const { width, height, data } = PNG.sync.read(Buffer.from(stored.replace("base64:", ""), "base64"));
  assert.deepEqual([width, height], [128, 128]);
  const middles = [32 * 128 + 32, 32 * 128 + 96, 96 * 128 + 32, 96 * 128 + 96];
  return middles.map((at) => (data[4 * at] > 200 ? "r" : data[4 * at + 2] > 200 ? "b" : "?")).join("");
}

test("WebP and a 50-megapixel photo are read, and a camera's turn is made", async (t) => {
  const tab = await picturesTab(t);
  for (const [name, quarters] of [
    ["lossy.webp", "rbbb"],
    ["turned.png", "brbb"],
    ["50-megapixels.jpg", "rbbb"],
    ["phone.jpg", "brbb"],
  ]) {
    await choose(tab, name, sample(name));
    assert.equal(await takeQuarters(tab), quarters, name);
  }
});

test("each refusal has its own cause", async (t) => {
  const huge = sample("palette.png");
  huge.writeUInt32BE(6000, 16);
  huge.writeUInt32BE(6000, 20);
  huge.writeUInt32BE(crc32(huge.subarray(12, 29)), 29);
  const tab = await picturesTab(t);
  for (const [file, cause] of /** @type {[Buffer, string][]} */ ([
    [huge, "6000×6000 is more than 25 megapixels"],
    [Buffer.from("just some text"), "it is not a PNG"],
    [sample("plain.jpg").subarray(0, 100), "damaged or cut short"],
    [PNG.sync.write(new PNG({ width: 2, height: 2 })), "wholly transparent"],
  ])) {
    await choose(tab, "picture.png", file);
    await tab.page.getByRole("dialog").getByText(cause).waitFor();
    await tab.page.keyboard.press("Escape");
  }
});

test("the download holds no decoder for what the browser reads", async (t) => {
  const { site } = await Tab.blank(t);
  const [, program] = [...site.files].find(([path]) => path.endsWith(".wasm")) ?? assert.fail("no program");
  // Each decoder holds the name of a part of its files: PNG's, JPEG's, GIF's and WebP's.
  const names = ["IHDR", "JFIF", "NETSCAPE", "VP8L"].filter((name) => program.includes(name));
  assert.deepEqual(names, ["IHDR"]);
});
