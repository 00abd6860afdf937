// The service worker: installing, and moving from one release to the next.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, Tab, until } from "./support/tab.js";

/**
 * The same site under another release's name.
 * @param {Map<string, Buffer>} files
 * @param {string} release
 */
function renamed(files, release) {
  const rename = (/** @type {string} */ text) => text.replaceAll(/release-\d+/g, release);
  return new Map(
    [...files].map(([path, file]) => [
      rename(path),
      /\.(html|js)$/.test(path) ? Buffer.from(rename(String(file))) : file,
    ]),
  );
}

/** Reloads, and names the releases whose files the page used. @param {Tab} tab */
async function releasesInUse(tab) {
  await tab.reload();
  const addresses = await tab.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  return [...new Set(addresses.join().match(/release-\d+/g))];
}

/** Has the browser look for a new worker, and waits until that one has taken over or failed. @param {Tab} tab */
function update(tab) {
  return tab.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (registration.installing || registration.waiting || registration.active?.state !== "activated") {
      await new Promise((resolve) => setTimeout(resolve, 25));
    }
  });
}

test("the browser finds the manifest and its icons in order", async (t) => {
  const tab = await Tab.open(t, "", PHONE);
  const { errors, manifest } = await tab.devtools.send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.startUrl, manifest.display], [[], tab.site.url, "kStandalone"]);
  const { installabilityErrors } = await tab.devtools.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  for (const { url } of manifest.icons ?? []) assert(tab.site.files.has(url.slice(tab.site.url.length)), url);
});

test("a half-published release is never used, and a whole one replaces the old", async (t) => {
  const tab = await Tab.blank(t, PHONE);
  const [first, second, third] = ["release-1", "release-2", "release-3"].map((name) => renamed(tab.site.files, name));
  tab.site.files = first;
  await tab.visit();
  await update(tab);

  const withOldPage = new Map([...second, ...[...first].filter(([path]) => path === "index.html")]);
  const withoutProgram = new Map([...second].filter(([path]) => !path.endsWith(".wasm")));
  for (tab.site.files of [withOldPage, withoutProgram]) {
    await update(tab);
    assert.deepEqual(await releasesInUse(tab), ["release-1"]);
  }

  for (tab.site.files of [second, third]) {
    await until("the new release is in use", async () => {
      await update(tab);
      const releases = await releasesInUse(tab);
      assert.equal(releases.length, 1);
      return tab.site.files.has(`${releases[0]}/main.js`);
    });
  }
  assert.deepEqual(await tab.page.evaluate(async () => (await caches.keys()).join().match(/release-\d+/g)), [
    "release-2",
    "release-3",
  ]);
  tab.site.isReachable = false;
  await tab.visit("index.html?source=home#orchard");
  assert.deepEqual(await releasesInUse(tab), ["release-3"]);
  assert.match(await tab.page.evaluate(async () => (await fetch("licenses.txt")).text()), /Manrope/);
});
