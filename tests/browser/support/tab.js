// A browser tab with the games in it, and a player's hands and eyes.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { scout } from "./native.js";
import { Site } from "./site.js";
import { PATIENCE_MS, until } from "./until.js";
import { watch } from "./watch.js";

/** @typedef {import("./native.js").Point} Point */
/**
 * Where `isTimeStopped`, the game's time passes only by `Tab.pass`, so a busy machine changes nothing.
 * @typedef {import("playwright-core").BrowserContextOptions & {isTimeStopped?: boolean}} Device
 */

export const DESKTOP = { viewport: { width: 1000, height: 700 } };
/** Drawing without a GPU is slow, so only the tests that are about density have a high one. */
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** The smallest phone, with no animations, for tests that make many moves. */
export const CALM_PHONE = {
  ...PHONE,
  viewport: { width: 320, height: 568 },
  reducedMotion: /** @type {const} */ ("reduce"),
};
export const LANDSCAPE = { width: 640, height: 360 };
const CONTROL_ROLES = /** @type {const} */ (["button", "switch", "menuitem", "slider", "textbox"]);
/** Two clicks that are nearer than this may be taken for a double click. */
const SAME_SPOT = 25;
const KEY_PREFIX = "igroteka/";

/** The headless shell has no window of its own to draw, which saves a second in each test. */
const FIND_CHROMIUM = "command -v chromium-headless-shell || command -v chromium || command -v chromium-browser";
const LAUNCH = {
  executablePath: process.env.CHROMIUM ?? execSync(FIND_CHROMIUM).toString().trim(),
  args: ["--disable-gpu", "--enable-unsafe-swiftshader", "--disable-quic"],
};
const browser = await chromium.launch(LAUNCH);
after(() => browser.close());

export { until };

export class Tab {
  /** Errors in the console and requests to other sites. Any that are left fail the test. @type {string[]} */
  faults = [];
  #lastClick = { x: -Infinity, y: -Infinity };

  /**
   * @param {Site} site
   * @param {import("playwright-core").Page} page
   * @param {import("playwright-core").CDPSession} devtools
   * @param {Device} device
   */
  constructor(site, page, devtools, device) {
    this.site = site;
    this.page = page;
    this.devtools = devtools;
    this.device = device;
    // With a listener from the start, no file picker can open before the browser has heard of it.
    page.on("filechooser", () => {});
    page.on("pageerror", (error) => this.faults.push(String(error.stack)));
    page.on("console", (message) => {
      // miniquad logs a panic as plain text.
      if (["error", "log"].includes(message.type()) || /^WebGL: INVALID|GL_INVALID/.test(message.text()))
        this.faults.push(message.text());
    });
    page.on("request", (request) => {
      if (
        !request
          .url()
          .replace(/^blob:.*/, site.url)
          .startsWith(site.url)
      )
        this.faults.push(`request to ${request.url()}`);
    });
  }

  /**
   * An empty tab in a new browser profile, with a host of its own.
   * @param {import("node:test").TestContext} t
   * @param {Device} device
   * @param {Record<string, unknown>} saves
   */
  static async blank(t, device = DESKTOP, saves = {}) {
    const site = await Site.start(t);
    const localStorage = Object.entries(saves).map(([name, save]) => {
      return { name: KEY_PREFIX + name, value: typeof save === "string" ? save : JSON.stringify(save) };
    });
    const origins = localStorage.length ? [{ origin: new URL(site.url).origin, localStorage }] : [];
    const context = await browser.newContext({ locale: "en-GB", ...device, storageState: { cookies: [], origins } });
    context.setDefaultTimeout(PATIENCE_MS);
    await context.addInitScript(watch, device.isTimeStopped ?? false);
    const page = await context.newPage();
    const tab = new Tab(site, page, await context.newCDPSession(page), device);
    t.after(async () => {
      const faults = [...tab.faults];
      await context.close();
      assert.deepEqual(faults, []);
    });
    return tab;
  }

  /**
   * @param {import("node:test").TestContext} t
   * @param {string} link
   * @param {Device} device
   * @param {Record<string, unknown>} saves
   */
  static async open(t, link, device = DESKTOP, saves = {}) {
    return (await Tab.blank(t, device, saves)).visit(link);
  }

  /** Another tab of the same browser. @param {string} link */
  async another(link) {
    const context = this.page.context();
    const page = await context.newPage();
    const other = new Tab(this.site, page, await context.newCDPSession(page), this.device);
    other.faults = this.faults;
    return other.visit(link);
  }

  async visit(link = "") {
    await this.page.goto(this.site.url + link);
    await this.reaches("playing");
    if (!this.device.isTimeStopped) await this.rest();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.reaches("playing");
    if (!this.device.isTimeStopped) await this.rest();
  }

  /** Goes Back until the launcher shows. */
  async leave() {
    await until("the launcher shows", async () => {
      await this.page.keyboard.press("Escape");
      await this.nextFrame();
      return (await this.page.locator("#mirror-title").textContent()) === "Igroteka";
    });
  }

  /** Waits until a screen reader can find this text. @param {string} text */
  see(text) {
    return this.page.locator("#mirror").getByText(text).first().waitFor({ state: "attached" });
  }

  /** Waits until the clipboard holds such a text, and returns it. @param {RegExp} pattern */
  copied(pattern) {
    return until(`${pattern} is copied`, async () => {
      const text = await this.page.evaluate(() => navigator.clipboard.readText());
      return pattern.test(text) ? text : "";
    });
  }

  /** @param {string} state */
  reaches(state) {
    return until(
      `the page is ${state}`,
      async () => (await this.page.evaluate(() => document.body?.dataset.state)) === state,
    );
  }

  /** Waits until nothing moves and no job is left. */
  rest() {
    return until("frames stop", () => this.page.evaluate(() => watched.awaited.size === 0));
  }

  /**
   * Lets stopped time pass, in frames that are too short to count as stalls.
   * @param {number} milliseconds
   */
  pass(milliseconds) {
    return this.page.evaluate(async (left) => {
      // Input that is waiting for a frame must get it before any time passes.
      await new Promise(requestAnimationFrame);
      for (; left > 0; left -= 200) {
        watched.time += Math.min(left, 200);
        await new Promise(requestAnimationFrame);
      }
    }, milliseconds);
  }

  /** Has the game pause and save, as switching to another tab does. */
  async hide() {
    await this.page.evaluate(() => watched.setHidden(true));
  }

  async show() {
    await this.page.evaluate(() => watched.setHidden(false));
  }

  /** @param {{width: number, height: number}} size */
  async resize(size) {
    await this.page.setViewportSize(size);
    const width = Math.round(size.width * (this.device.deviceScaleFactor ?? 1));
    await until(
      "the canvas follows",
      async () => (await this.page.evaluate(() => document.querySelector("canvas")?.width)) === width,
    );
  }

  /** @returns {Promise<Record<string, string>>} */
  async saves() {
    const items = await this.page.evaluate(() => Object.entries(localStorage));
    return Object.fromEntries(
      items.filter(([key]) => key.startsWith(KEY_PREFIX)).map(([key, text]) => [key.slice(KEY_PREFIX.length), text]),
    );
  }

  /** A JSON save, or null. @param {string} name */
  async saved(name) {
    return JSON.parse((await this.saves())[name] ?? "null");
  }

  /**
   * What the native program shows for this tab's address, saves and size, after some clicks.
   * @param {string[]} clicks
   */
  async scene(...clicks) {
    const { width, height } = this.page.viewportSize() ?? DESKTOP.viewport;
    const saves = Object.entries(await this.saves()).filter(([name]) => /\.(journal|archive-[^.]*)$/.test(name));
    return scout([
      `size ${width} ${height}`,
      ...saves.map(([name, text]) => `save ${name} ${JSON.stringify(text)}`),
      ...(this.device.hasTouch ? ["touch"] : []),
      `open ${new URL(this.page.url()).hash.slice(1)}`,
      ...clicks.map((name) => `${this.device.hasTouch ? "tap" : "click"} ${name}`),
      ...(clicks.includes("Hint") ? ["settle"] : []),
    ]);
  }

  /** The control with this name in the page's accessibility tree. @param {string} name */
  control(name) {
    const byRole = CONTROL_ROLES.map((role) => this.page.getByRole(role, { name, exact: true }));
    return byRole.reduce((one, other) => one.or(other)).last();
  }

  /** What a screen reader has been told to say, lately. */
  announcements() {
    return this.page.getByRole("log").getByRole("paragraph").allTextContents();
  }

  /** The name of what has the page's focus. */
  focus() {
    return this.page.evaluate(() => document.activeElement?.ariaLabel);
  }

  /** Lets any input that is waiting for a frame have it. */
  nextFrame() {
    return this.page.evaluate(async () => {
      if (watched.awaited.size > 0 && !document.hidden) await new Promise(requestAnimationFrame);
    });
  }

  /** Where a control is, if there is one with this name. @param {string} name */
  async #place(name) {
    await this.nextFrame();
    const box = (await this.control(name).count()) > 0 && (await this.control(name).boundingBox());
    return box && { ...box, name, x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /**
   * The topmost thing with the last of these names, once those before it have been clicked.
   * @param {string[]} names
   */
  async locate(...names) {
    const control = names.length === 1 && (await this.#place(names[0]));
    if (control) return control;
    const scene = await this.scene(...names.slice(0, -1));
    const thing = scene.findLast(({ name }) => name === names.at(-1));
    assert(thing, `no "${names.at(-1)}" among ${[...new Set(scene.map(({ name }) => name))].join(", ")}`);
    return thing;
  }

  /** Clicks or taps these things in turn. @param {string[]} names */
  async click(...names) {
    for (const [index, name] of names.entries()) {
      const place = await this.#place(name);
      await this.clickAt(place ? await this.#aimAt(place) : await this.locate(...names.slice(0, index + 1)));
    }
  }

  /**
   * Gives a control the focus if it may be scrolled away, or if its click could count as a double one.
   * @param {import("./native.js").Thing} place
   */
  async #aimAt(place) {
    const control = this.control(place.name);
    const isNearLast = Math.hypot(place.x - this.#lastClick.x, place.y - this.#lastClick.y) < SAME_SPOT;
    const isInDialog = (await this.page.getByRole("dialog").count()) > 0;
    const isField = await control.evaluate((it) => it.matches("input, [role=textbox]"));
    if (isField || !(isNearLast || isInDialog)) return place;
    await control.focus();
    return this.locate(place.name);
  }

  /**
   * Clicks a button that opens the file picker, and chooses a file.
   * @param {Point} button
   * @param {string} name
   * @param {Buffer} buffer
   */
  async upload(button, name, buffer) {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.clickAt(button)]);
    await picker.setFiles({ name, mimeType: "application/octet-stream", buffer });
  }

  /** @param {Point} at */
  clickAt({ x, y }) {
    this.#lastClick = { x, y };
    return this.device.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y);
  }

  /**
   * @param {"touchStart" | "touchMove" | "touchEnd" | "touchCancel"} type
   * @param {Point[]} fingers all that are down, or none to lift them
   */
  touch(type, ...fingers) {
    return this.devtools.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: fingers.map(({ x, y }, id) => ({ x, y, id })),
    });
  }

  /**
   * Presses at one point and moves to another, without letting go.
   * @param {Point} from
   * @param {Point} to
   */
  async hold(from, to) {
    if (this.device.hasTouch) {
      await this.touch("touchStart", from);
      await this.touch("touchMove", { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
      await this.touch("touchMove", to);
    } else {
      await this.page.mouse.move(from.x, from.y);
      await this.page.mouse.down();
      await this.page.mouse.move(to.x, to.y, { steps: 2 });
    }
  }

  letGo() {
    return this.device.hasTouch ? this.touch("touchEnd") : this.page.mouse.up();
  }

  /**
   * @param {Point} from
   * @param {Point} to
   */
  async drag(from, to) {
    await this.hold(from, to);
    await this.letGo();
  }

  /** The screen, or one thing on it, in physical pixels. @param {import("./native.js").Thing} [thing] */
  async look(thing) {
    const clip = thing && {
      x: thing.x - thing.width / 2,
      y: thing.y - thing.height / 2,
      width: thing.width,
      height: thing.height,
    };
    return PNG.sync.read(await this.page.screenshot({ clip, caret: "initial" }));
  }
}

/**
 * The share of pixels that plainly differ.
 * @param {PNG} one
 * @param {PNG} other
 */
export function difference(one, other) {
  assert.deepEqual([one.width, one.height], [other.width, other.height]);
  let differing = 0;
  for (let at = 0; at < one.data.length; at += 4) {
    if ([0, 1, 2].some((part) => Math.abs(one.data[at + part] - other.data[at + part]) > 12)) differing++;
  }
  return differing / (one.width * one.height);
}
