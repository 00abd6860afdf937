// A new player's first deal, won on a phone by single taps alone. The hints say which card to tap.

import assert from "node:assert/strict";
import { test } from "node:test";
import { CALM_PHONE, Tab, until } from "./support/tab.js";

/**
 * Taps a point, and waits until a screen reader is told something new that starts like this.
 * @param {Tab} tab
 * @param {import("./support/native.js").Point} at
 * @param {RegExp} news
 */
async function tapAndListen(tab, at, news) {
  await tab.page.evaluate(() => document.querySelector("[role=log]")?.replaceChildren());
  await tab.clickAt(at);
  return until(`${news} is announced`, async () => {
    const texts = await tab.page.evaluate(() =>
      [...document.querySelectorAll("[role=log] p")].map((p) => p.textContent),
    );
    return texts.some((text) => news.test(text ?? "")) ? texts.join("\n") : "";
  });
}

/**
 * The middle of what shows of a card, or of a place's top card. Of two alike, it is the upper.
 * @param {Tab} tab
 * @param {{card?: string, place?: string}} wanted
 */
async function find(tab, wanted) {
  const at = await tab.page.evaluate(({ card, place }) => {
    const group = `[role=group]${place ? `[aria-label="${place}"]` : ""}`;
    const spots = document.querySelectorAll(`${group} > ${card ? `[aria-label="${card}"]` : "*"}`);
    const box = [...spots].at(-1)?.getBoundingClientRect();
    return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }, wanted);
  return at ?? assert.fail(`nothing shows of ${JSON.stringify(wanted)}`);
}

for (const game of ["klondike", "freecell", "spider", "pyramid"]) {
  test(`the first deal of ${game} is won by single taps`, async (t) => {
    const tab = await Tab.open(t, `#${game}`, CALM_PHONE);
    // The deal is chosen at random, and every run should play the same one.
    await tab.page.addInitScript(() => {
      Math.random = () => 0.25;
    });
    await tab.reload();
    await tab.page.evaluate(() => {
      navigator.storage.persist = async () => Boolean((document.body.dataset.persistence = "asked"));
    });
    const hasAskedToPersist = () => tab.page.evaluate(() => "persistence" in document.body.dataset);
    await tab.click("Play");
    await tab.rest();
    // Finish comes in the place of Hint.
    const hintButton = await tab.locate("Hint");
    for (let moves = 0; ; moves++) {
      assert(moves < 400, "the hints go in circles");
      if (moves === 5) assert(!(await hasAskedToPersist()), "Firefox's question would cover the cards");
      const hint = await tapAndListen(tab, hintButton, /^Hint: |^You won!/);
      if (hint.includes("You won!")) break;
      const [, card, place] = /^Hint: ([^.]+?) (?:from ([^.]+?) to|with) /m.exec(hint) ?? [];
      const at = await find(tab, card && !hint.includes("draw from") ? { card, place } : { place: "Stock" });
      const outcome = await tapAndListen(tab, at, /./);
      assert.doesNotMatch(outcome, /not allowed/, hint);
      if (outcome.includes("You won!")) break;
    }
    await until("the next game has the focus", async () => (await tab.focus()) === "Next game");
    await until("the win has the saves kept", hasAskedToPersist);
  });
}
