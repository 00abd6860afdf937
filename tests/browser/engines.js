// A little of every game in Firefox and WebKit. tests/browser/engines runs this.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Site } from "./support/site.js";
import { until } from "./support/until.js";
import { Driver } from "./support/webdriver.js";

const [ENTER, UP, RIGHT] = ["\uE007", "\uE013", "\uE014"];
/** In any game, one of these soon changes what is saved. */
const PLAY = ["d", `${ENTER}${RIGHT} ${RIGHT}${ENTER}${RIGHT}${ENTER}`, `${UP}...`, `h.${ENTER}`];
const ENGINES = [
  {
    name: "Firefox",
    command: ["geckodriver", "--websocket-port=0"],
    capabilities: { "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } },
  },
  { name: "WebKit", command: ["WebKitWebDriver"], capabilities: {} },
];

/**
 * Loads the page afresh.
 * @param {Driver} browser
 * @param {string} url
 */
async function load(browser, url) {
  await browser.visit("about:blank");
  await browser.visit(url);
  await until("the page plays", () => browser.evaluate(() => document.body?.dataset.state === "playing"));
}

/** All that is stored, once the game has been made to save. @param {Driver} browser */
function saves(browser) {
  return browser.evaluate(() => {
    for (const type of ["blur", "focus"]) dispatchEvent(new Event(type));
    return `${document.body.dataset.state} ${JSON.stringify(Object.entries(localStorage).sort())}`;
  });
}

/** The cards, as a screen reader is told of them. @param {Driver} browser */
function table(browser) {
  return browser.evaluate(() => {
    const names = [...document.querySelectorAll("#mirror [aria-label]")].map((it) => it.getAttribute("aria-label"));
    return names.filter((name) => / of (spades|hearts|clubs|diamonds)/i.test(name ?? "")).join("; ");
  });
}

for (const { name, command, capabilities } of ENGINES) {
  test(`${name} plays and saves every game, and resumes one offline`, async (t) => {
    const [site, browser] = [await Site.start(t), await Driver.start(t, command, capabilities)];
    await load(browser, site.url);
    await browser.evaluate(() => {
      const { createBuffer } = BaseAudioContext.prototype;
      BaseAudioContext.prototype.createBuffer = function (...sizes) {
        document.body.dataset.sound = this.state;
        return createBuffer.apply(this, sizes);
      };
    });
    for (const game of (process.env.GAMES ?? "").split("\n").reverse()) {
      await browser.evaluate((link) => (location.hash = link), `${game}/1`);
      await until(`${game} opens`, async () => (await browser.evaluate(() => location.hash)) === `#${game}`);
      const before = await saves(browser);
      let presses = 0;
      await until(`${game} saves a move`, async () => {
        await browser.press(PLAY[presses++ % PLAY.length]);
        const after = await saves(browser);
        assert.match(after, /^playing/);
        return after !== before;
      });
    }
    assert(await browser.evaluate(() => document.body.dataset.sound), "no sound was made");

    await browser.evaluate(() => (location.hash = "klondike"));
    const dealt = await until("the cards show", () => table(browser));
    await until("a click turns a card", async () => {
      const stock = await browser.evaluate(() => {
        const box = document.querySelector("[aria-label^=Stock]")?.getBoundingClientRect();
        return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      });
      if (stock) await browser.click(stock);
      return (await table(browser)) !== dealt;
    });
    await saves(browser);
    const played = await table(browser);
    await until("the site is kept", () => browser.evaluate(() => navigator.serviceWorker.controller !== null));
    site.isReachable = false;
    await load(browser, `${site.url}#klondike`);
    await until("the game is as it was left", async () => (await table(browser)) === played);
  });
}
