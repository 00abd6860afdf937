// Translations are fetched one at a time, and all are kept for playing offline.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, Tab, until } from "./support/tab.js";

/** The translations that the page itself has asked for. @param {Tab} tab */
async function fetched(tab) {
  const addresses = await tab.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  return addresses.flatMap((address) => address.match(/(\w+)\.txt$/)?.[1] ?? []);
}

/** @param {Tab} tab @param {string} tag @param {string} button one that it has in that language */
async function speaks(tab, tag, button) {
  await tab.control(button).waitFor();
  assert.equal(await tab.page.locator("html").getAttribute("lang"), tag);
}

test("the first frame needs only its own language, and English needs none", async (t) => {
  const portuguese = await Tab.open(t, "", { ...PHONE, locale: "pt-PT" });
  await speaks(portuguese, "pt-BR", "Idioma");
  assert.deepEqual(await fetched(portuguese), ["pt_BR"]);
  const unknown = await Tab.open(t, "", { ...PHONE, locale: "ja-JP" });
  await speaks(unknown, "en", "Language");
  assert.deepEqual(await fetched(unknown), []);
});

test("the language can be changed offline, and the next visit fetches only that one", async (t) => {
  const tab = await Tab.open(t, "", { ...PHONE, locale: "ru-RU" });
  await until("the site is kept", () => tab.page.evaluate(() => navigator.serviceWorker.controller !== null));
  tab.site.isReachable = false;
  await tab.click("Язык", "Deutsch");
  await tab.page.getByRole("dialog", { name: "Sprache" }).waitFor();
  await tab.reload();
  await speaks(tab, "de", "Sprache");
  assert.deepEqual(await fetched(tab), ["de"]);
});

test("a language that an earlier release stored is fetched, though the page knows nothing of it", async (t) => {
  const settings = { version: 1, lang: "ru", muted: false, reduced_motion: false, scale_percent: 100 };
  await speaks(await Tab.open(t, "", PHONE, { "settings.json": settings }), "ru", "Язык");
});

test("a language that does not load is reported, and can be chosen again", async (t) => {
  const tab = await Tab.blank(t, { ...PHONE, serviceWorkers: "block" });
  const whole = tab.site.files;
  tab.site.files = new Map([...whole].filter(([path]) => !path.endsWith("/ru.txt")));
  await tab.visit();
  await tab.click("Language", "Русский");
  await until("it is reported", async () => /did not load/.test((await tab.announcements()).join()));
  tab.site.files = whole;
  await tab.click("Русский");
  await tab.page.getByRole("dialog", { name: "Язык" }).waitFor();
  tab.faults = tab.faults.filter((fault) => !fault.includes("404"));
});
