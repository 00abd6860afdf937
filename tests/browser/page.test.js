// The page around the games: loading, the address, language, size, sound and graphics.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { options } from "./support/journal.js";
import { DESKTOP, difference, PHONE, Tab, until } from "./support/tab.js";

/**
 * @param {Tab} tab
 * @param {string} link
 * @param {RegExp} title
 */
async function isAt(tab, link, title) {
  await until(
    `the tab is at "${link}"`,
    async () => tab.page.url() === tab.site.url + link && title.test(await tab.page.title()),
  );
}

test("a bar shows how far the download has come", async (t) => {
  const tab = await Tab.blank(t, PHONE);
  let finish = () => {};
  tab.site.slowness = new Promise((resolve) => (finish = () => resolve(null)));
  await tab.page.goto(tab.site.url);
  const bar = tab.page.getByRole("progressbar");
  await until("the bar is at half", () =>
    bar.evaluate((it) => it instanceof HTMLProgressElement && Math.abs(it.position - 0.5) < 0.01),
  );
  finish();
  await bar.waitFor({ state: "hidden" });
  await tab.reaches("playing");
});

test("a failed download is told, and Reload tries again", async (t) => {
  const tab = await Tab.blank(t, PHONE);
  const whole = tab.site.files;
  for (const missing of [".wasm", "/storage.js"]) {
    tab.site.files = new Map([...whole].filter(([path]) => !path.endsWith(missing)));
    await tab.page.goto(tab.site.url);
    await tab.page.getByText("The games did not load").waitFor();
  }
  tab.site.files = whole;
  await tab.page.getByRole("button", { name: "Reload" }).click();
  await tab.page.locator("[data-state=playing]").waitFor();
  tab.faults = tab.faults.filter((fault) => !fault.includes("404"));
});

test("a browser with no WebGL is told so in its language", async (t) => {
  const tab = await Tab.blank(t, { ...PHONE, locale: "ru-RU" });
  await tab.page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await tab.page.goto(tab.site.url);
  await tab.reaches("no-webgl");
  assert.match(await tab.page.locator("main").innerText(), /^Игротека\s+Играм нужен WebGL[^A-Z]*$/);
});

test("a browser with no depth textures plays with no complaint", async (t) => {
  const tab = await Tab.blank(t, PHONE);
  await tab.page.addInitScript(() => {
    const { prototype } = WebGLRenderingContext;
    prototype.getExtension = new Proxy(prototype.getExtension, {
      apply: (real, context, [name]) => (name === "WEBGL_depth_texture" ? null : real.call(context, name)),
    });
  });
  /** @type {string[]} */
  const boxes = [];
  tab.page.on("dialog", (box) => boxes.push(box.message()) && box.dismiss());
  await tab.page.goto(`${tab.site.url}#snake`);
  await isAt(tab, "#snake", /^Snake$/);
  assert.deepEqual(boxes, []);
});

test("the browser's language holds until the player picks another", async (t) => {
  const tab = await Tab.open(t, "", { ...PHONE, locale: "ru-RU" });
  assert.equal(await tab.page.title(), "Игротека");
  await tab.click("Язык");
  await tab.click("English");
  await isAt(tab, "", /^Igroteka$/);
  await tab.reload();
  assert.equal(await tab.page.title(), "Igroteka");
});

test("the address follows the game, and Back returns to the launcher", async (t) => {
  const tab = await Tab.open(t, "", PHONE);
  await tab.click("Orchard");
  await isAt(tab, "#orchard", /Orchard/);
  await tab.page.goBack();
  await isAt(tab, "", /^Igroteka$/);
  await tab.page.goForward();
  await isAt(tab, "#orchard", /Orchard/);

  const entries = await tab.page.evaluate(() => history.length);
  await tab.page.keyboard.press("Escape");
  await isAt(tab, "", /^Igroteka$/);
  await tab.page.goto(`${tab.site.url}#Orchard/7`);
  await isAt(tab, "#orchard", /Orchard/);
  await tab.reload();
  assert.equal(await tab.page.evaluate(() => history.length), entries);
  await tab.page.goto(`${tab.site.url}#no-such-game`);
  await isAt(tab, "", /^Igroteka$/);
});

test("Back from a game that a link opened returns to the launcher", async (t) => {
  const tab = await Tab.open(t, "?from=friend#orchard", PHONE);
  await isAt(tab, "?from=friend#orchard", /Orchard/);
  await tab.page.keyboard.press("q");
  await tab.page.goBack();
  await isAt(tab, "?from=friend", /^Igroteka$/);
});

test("no entry is added to the history without a gesture, since Safari's Back would skip it", async (t) => {
  const tab = await Tab.blank(t, PHONE);
  await tab.page.addInitScript(() => {
    // To the browser, each of the test's own looks at the page is a gesture too.
    const activation = { isActive: false };
    Object.defineProperty(navigator, "userActivation", { value: activation });
    addEventListener("keydown", () => (activation.isActive = true), { capture: true });
  });
  await tab.visit("#orchard/7");
  await isAt(tab, "#orchard", /Orchard/);
  const entries = await tab.page.evaluate(() => history.length);
  await tab.page.keyboard.press("q");
  assert.equal(await tab.page.evaluate(() => history.length), entries + 1);
  await tab.page.goBack();
  await isAt(tab, "", /^Igroteka$/);
});

test("Back closes a dialog or a menu, and only then leaves", async (t) => {
  const tab = await Tab.open(t, "", { ...PHONE, isTimeStopped: true });
  const popup = tab.page.getByRole("dialog").or(tab.page.getByRole("menu"));
  /** @param {string} link @param {string[]} clicks */
  const closesByBack = async (link, ...clicks) => {
    await tab.click(...clicks);
    await popup.waitFor();
    await tab.page.evaluate(() => history.back());
    await popup.waitFor({ state: "detached" });
    await isAt(tab, link, /./);
  };
  await closesByBack("", "Settings");
  await tab.visit("#snake-levels");
  await closesByBack("#snake-levels", "Menu");
  await closesByBack("#snake-levels", "Menu", "Settings");
  await tab.page.goBack();
  await isAt(tab, "", /^Igroteka$/);
});

test("an idle page draws nothing", async (t) => {
  const tab = await Tab.open(t, "", PHONE);
  await tab.look();
  const frames = await tab.page.evaluate(() => watched.frames);
  await sleep(1500);
  assert.equal(await tab.page.evaluate(() => watched.frames), frames);
});

test("the very first tap is heard, and no sound device is opened before it", async (t) => {
  // Or on a busy machine the sound would be dropped for coming late.
  const tab = await Tab.blank(t, { ...PHONE, isTimeStopped: true });
  let devices = 0;
  tab.devtools.on("WebAudio.contextCreated", () => devices++);
  await tab.devtools.send("WebAudio.enable");
  await tab.visit();
  const button = await tab.locate("Settings");
  assert.equal(devices, 0);
  await tab.clickAt(button);
  const sound = await until("a sound plays", () => tab.page.evaluate(() => watched.sounds[0]));
  assert.equal(sound.state, "running");
  assert(sound.peak > 0.02 && sound.peak < 1, `peak ${sound.peak}`);
});

test("the canvas has a pixel for each of the screen's", async (t) => {
  for (const deviceScaleFactor of [1, 2.625]) {
    const tab = await Tab.open(t, "", { ...PHONE, deviceScaleFactor });
    const size = await tab.page
      .locator("canvas")
      .evaluate((it) => ["width", "height"].map((side) => Number(it.getAttribute(side))));
    assert.deepEqual(size, [360 * deviceScaleFactor, 640 * deviceScaleFactor]);
  }
});

test("a larger screen enlarges the desktop's layout, and a smaller one shrinks the phone's", async (t) => {
  const tab = await Tab.open(t, "", DESKTOP);
  for (const { width, height, zoom } of [
    { width: 1000, height: 700, zoom: 1.5 },
    { width: 568, height: 320, zoom: 0.75 },
  ]) {
    await tab.resize({ width, height });
    const [button, wasMuted] = [await tab.locate("Sound"), (await options(tab)).muted ?? false];
    await tab.resize({ width: width * zoom, height: height * zoom });
    await tab.clickAt({ x: button.x * zoom, y: button.y * zoom });
    assert.equal((await options(tab)).muted, !wasMuted);
  }
});

test("controls keep clear of a notch", async (t) => {
  const tab = await Tab.open(t, "", PHONE);
  const button = await tab.locate("Sound");
  await tab.devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 50, bottom: 20 } });
  await tab.look();
  await tab.clickAt(button);
  assert.deepEqual(await options(tab), {});
  await tab.clickAt({ x: button.x, y: button.y + 50 });
  assert.equal((await options(tab)).muted, true);
});

test("fingers never scroll, zoom or select", async (t) => {
  const tab = await Tab.open(t, "", PHONE);
  const spot = { x: 180, y: 30, gestureSourceType: /** @type {const} */ ("touch") };
  await tab.devtools.send("Input.synthesizeTapGesture", { ...spot, tapCount: 2 });
  await tab.devtools.send("Input.synthesizeTapGesture", { ...spot, duration: 900 });
  await tab.touch("touchStart", { x: 170, y: 30 }, { x: 190, y: 50 });
  for (let gap = 20; gap < 160; gap += 20)
    await tab.touch("touchMove", { x: 170 - gap, y: 30 }, { x: 190 + gap, y: 50 + gap });
  await tab.touch("touchEnd");
  await tab.drag({ x: 5, y: 600 }, { x: 5, y: 100 });
  const state = await tab.page.evaluate(() => [visualViewport?.scale, visualViewport?.pageTop, String(getSelection())]);
  assert.deepEqual(state, [1, 0, ""]);
});

test("sixty resizes leave the text intact and memory flat", async (t) => {
  const tab = await Tab.open(t, "", { viewport: { width: 400, height: 300 } });
  const before = await tab.look();
  const memory = [];
  // Below the smallest layout, each size has a scale of its own, and so needs new glyphs. The
  // first round may still meet a size that needs a sharper atlas.
  for (let round = 0; round < 2; round++) {
    for (let count = 1; count <= 90; count += 3) {
      await tab.resize({ width: 301 + 2 * count - round, height: 200 + count });
    }
    memory.push(await tab.page.evaluate(() => wasm_memory.buffer.byteLength));
  }
  await tab.resize({ width: 400, height: 300 });
  await tab.rest();
  assert.equal(difference(before, await tab.look()), 0);
  assert(memory[1] - memory[0] <= 256 << 10, `memory grew: ${memory}`);
});
