// How long a hint takes in FreeCell and Spider, at positions all along won games.
// Run it with `tests/browser/run hints.bench.js`.

import { test } from "node:test";
import { table } from "./support/journal.js";
import { DESKTOP, Tab, until } from "./support/tab.js";
import { after, win } from "./support/wins.js";

const DEALS = [1, 2];
/** Undoing makes the solver start afresh. */
const UNDONE_BETWEEN_HINTS = 10;

/**
 * The milliseconds from a press of H to the hint, and those that the page's script worked for.
 * @param {Tab} tab
 */
async function timeHint(tab) {
  const working = async () => {
    const { metrics } = await tab.devtools.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "ScriptDuration")?.value ?? NaN);
  };
  const watcher = await tab.page.evaluateHandle(() => ({
    /** @type {Promise<number>} */
    waited: new Promise((resolve) => {
      addEventListener(
        "keydown",
        ({ timeStamp }) => {
          const observer = new MutationObserver(() => resolve(performance.now() - timeStamp));
          observer.observe(document.querySelector("[role=log]") ?? document, { childList: true });
        },
        { capture: true, once: true },
      );
    }),
  }));
  const before = await working();
  await tab.page.keyboard.press("h");
  const waited = await watcher.evaluate((it) => it.waited);
  return { waited, worked: (await working()) - before };
}

/** @param {number[]} times */
function summary(times) {
  const sorted = times.toSorted((one, other) => one - other);
  const [median, ninth] = [0.5, 0.9].map((share) => Math.round(sorted[Math.round((sorted.length - 1) * share)]));
  return `median ${median} ms, 90% within ${ninth} ms`;
}

for (const suits of [0, 1, 2, 4]) {
  const [game, variant] = suits
    ? /** @type {const} */ (["spider", `suits${suits}`])
    : /** @type {const} */ (["freecell", ""]);
  test(`${game} ${variant}`, async (t) => {
    const times = [];
    for (const deal of DEALS) {
      const moves = win(game, deal, suits).slice(0, -1);
      const tab = await Tab.open(t, `#${game}`, DESKTOP, after(game, deal, variant, moves));
      await tab.devtools.send("Performance.enable", { timeDomain: "threadTicks" });
      await tab.click("Hint");
      for (let made = moves.length - UNDONE_BETWEEN_HINTS; made >= 0; made -= UNDONE_BETWEEN_HINTS) {
        for (let undone = 0; undone < UNDONE_BETWEEN_HINTS; undone++) await tab.page.keyboard.press("Control+z");
        await until("the moves are undone", async () => (await table(tab, game))?.made === made);
        await tab.rest();
        times.push(await timeHint(tab));
      }
    }
    t.diagnostic(`${times.length} hints: ${summary(times.map(({ waited }) => waited))}`);
    t.diagnostic(`CPU time of the script: ${summary(times.map(({ worked }) => worked))}`);
  });
}
