// Spider in the browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { table } from "./support/journal.js";
import { PHONE, Tab, until } from "./support/tab.js";

test("the hint is the native one, a row is dealt by touch, and a reload resumes", async (t) => {
  const tab = await Tab.open(t, "#spider/1/suits1", PHONE);
  const native = await tab.locate("Hint", "hint source");
  await tab.click("Hint");
  const hint = await until("the hint comes", async () =>
    (await tab.announcements()).find((text) => text.startsWith("Hint:")),
  );
  const [, pile] = /from Pile (\d+)/.exec(hint) ?? assert.fail(hint);
  assert(Math.abs((await tab.locate(`Pile(${Number(pile) - 1})`)).x - native.x) < 2, hint);

  await tab.clickAt(await tab.locate("Stock"));
  await tab.reload();
  await tab.clickAt(await tab.locate("Stock"));
  const current = async () => await table(tab, "spider");
  await until("two rows are dealt", async () => (await current()).moves === "D D");
  assert.equal((await current()).variant, "suits1");
});

test("the table is not drawn over and over while the solver thinks", async (t) => {
  const tab = await Tab.open(t, "#spider/1/suits4", { ...PHONE, reducedMotion: "reduce" });
  const frames = () => tab.page.evaluate(() => watched.frames);
  const before = await frames();
  await tab.click("Hint");
  await until("the hint comes", async () => (await tab.announcements()).some((text) => text.startsWith("Hint:")));
  await tab.rest();
  const drawn = (await frames()) - before;
  assert(drawn < 10, `${drawn} frames`);
});
