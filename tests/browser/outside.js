// The site of the crate that docs/adding-a-game.md makes. tests/outside/run builds it and runs this.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { DESKTOP, Tab } from "./support/tab.js";

test("another crate's game is played under its own name, with its own saves", async (t) => {
  // Igroteka's settings, on the same host, would make it speak Russian.
  const settings = { version: 1, lang: "ru", muted: false, reduced_motion: false, scale_percent: 100 };
  const tab = await Tab.open(t, "", DESKTOP, { "settings.json": settings });
  assert.equal(await tab.page.title(), "Firefly");
  const middle = await tab.locate("Firefly");
  const picture = PNG.sync.read(await tab.page.screenshot());
  const red = picture.data[4 * (Math.round(middle.y) * picture.width + Math.round(middle.x))];
  assert(red > 200, "the sprite is drawn");

  await tab.click("Firefly");
  await tab.page.getByText("Caught: 1").waitFor({ state: "attached" });
  await tab.reload();
  await tab.page.getByText("Caught: 1").waitFor({ state: "attached" });
  const keys = await tab.page.evaluate(() => Object.keys(localStorage));
  assert.deepEqual(
    keys.filter((key) => !key.startsWith("firefly/")),
    ["igroteka/settings.json"],
  );

  const file = (/** @type {string} */ path) => tab.site.files.get(path) ?? assert.fail(`no ${path}`);
  assert.equal(JSON.parse(String(file("manifest.json"))).name, "Firefly");
  assert.doesNotMatch(String(file("index.html")), /Igroteka|Игротека|@[A-Z_]+@/);
  const icon = PNG.sync.read(file("icon-192.png"));
  assert.deepEqual([icon.width, ...icon.data.subarray(0, 3)], [192, 25, 25, 112], "the icon is its own");
});
