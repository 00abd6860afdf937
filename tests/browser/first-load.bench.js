// A first visit from a slow phone: how much is downloaded before the first frame, and when that comes.
// Run it with `tests/browser/run first-load.bench.js`.

import { test } from "node:test";
import { PHONE, Tab } from "./support/tab.js";

const VISITS = 3;
/** Lighthouse's "slow 4G": 1.6 Mbit/s, and 150 ms there and back. */
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const CPU_SLOWDOWN = 4;

for (let visit = 1; visit <= VISITS; visit++) {
  test(`first load ${visit}`, async (t) => {
    const tab = await Tab.blank(t, { ...PHONE, deviceScaleFactor: 2 });
    tab.site.compress();
    await tab.devtools.send("Network.enable");
    await tab.devtools.send("Network.emulateNetworkConditions", NETWORK);
    await tab.devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
    await tab.page.goto(tab.site.url);
    // The page says "playing" and draws its first frame in one task, so this runs after both.
    const shown = await tab.page.waitForFunction(() => document.body.dataset.state === "playing" && performance.now());
    const seconds = Number(await shown.jsonValue()) / 1000;
    const bytes = await tab.page.evaluate(() => {
      const loads = performance.getEntries().filter((entry) => entry instanceof PerformanceResourceTiming);
      return loads.reduce((sum, { transferSize }) => sum + transferSize, 0);
    });
    t.diagnostic(`${Math.round(bytes / 1000)} KB, first frame after ${seconds.toFixed(1)} s`);
  });
}
