// Solving the Bug's puzzles.

import { until } from "./until.js";

/** Taps the cells that the hints name, until gold is won. @param {import("./tab.js").Tab} tab */
export async function followHints(tab) {
  const hinted = tab.page.getByRole("button", { name: /: open.*, hinted$/ });
  const gold = tab.page.getByRole("dialog", { name: "Gold, with hints" });
  await tab.control("Hint").waitFor({ state: "attached" });
  await until("gold is won", async () => {
    await tab.click("Hint");
    await tab.click((await hinted.getAttribute("aria-label")) ?? "");
    await hinted.waitFor({ state: "detached" });
    await tab.rest();
    return gold.count();
  });
}
