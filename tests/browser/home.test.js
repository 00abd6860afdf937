// The first screen on a phone, over several days: today's challenges, the streak and a shared result.

import assert from "node:assert/strict";
import { test } from "node:test";
import { followHints } from "./support/bug.js";
import { CALM_PHONE, Tab } from "./support/tab.js";

const CHALLENGE = "Challenge: Confuse the Bug";

/** Comes back to the first screen at noon on a day. @param {Tab} tab @param {string} day */
async function visitOn(tab, day) {
  await tab.page.addInitScript((day) => {
    Date.now = () => Math.round(new Date(`${day}T12:00`).getTime() + performance.now());
  }, day);
  await tab.page.goto("about:blank");
  await tab.visit("?from=mail");
}

/** Waits until a screen reader finds this note on a control. @param {Tab} tab @param {string} name @param {string} note */
function expectNote(tab, name, note) {
  return tab
    .control(name)
    .and(tab.page.locator(`[aria-description="${note}"]`))
    .waitFor({ state: "attached" });
}

test("a challenge is ticked, the streak grows, a missed day is made up, and a friend gets the score to beat", async (t) => {
  const tab = await Tab.blank(t, { ...CALM_PHONE, permissions: ["clipboard-read", "clipboard-write"] });
  for (const [day, streak] of [
    ["2030-03-01", "1 day in a row"],
    ["2030-03-02", "2 days in a row"],
    ["2030-03-04", "1 day in a row"],
  ]) {
    await visitOn(tab, day);
    assert.equal(await tab.control(CHALLENGE).getAttribute("aria-description"), null);
    await tab.click(CHALLENGE);
    await followHints(tab);
    await tab.leave();
    await expectNote(tab, CHALLENGE, "solved");
    await expectNote(tab, "Calendar", streak);
  }

  await tab.click("Calendar", "3 March 2030", CHALLENGE);
  await followHints(tab);
  await tab.click("Share");
  const message = await tab.copied(/#bug\//);
  await tab.leave();
  await expectNote(tab, "Calendar", "4 days in a row");

  const [, steps, link] = /(\d+) steps.*(#bug\/\S+)/s.exec(message) ?? assert.fail(message);
  assert(message.includes(tab.site.url + link), `the link has no query: ${message}`);
  const friend = await Tab.blank(t, CALM_PHONE);
  await visitOn(friend, "2030-03-05");
  await friend.visit(link);
  await friend.see("3 March 2030");
  await friend.see(`Friend’s score: ${steps}`);
});
