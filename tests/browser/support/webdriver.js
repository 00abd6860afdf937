// A browser that is driven by plain WebDriver, for the engines that Playwright cannot drive as installed.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { until } from "./until.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

export class Driver {
  #address = "";

  /**
   * @param {import("node:test").TestContext} t
   * @param {string[]} command
   * @param {object} capabilities
   */
  static async start(t, [program, ...options], capabilities) {
    const [driver, port] = [new Driver(), await freePort()];
    const child = spawn(program, [...options, `--port=${port}`], { stdio: "ignore" });
    t.after(() => driver.#send("DELETE", "").finally(() => child.kill()));
    driver.#address = `http://127.0.0.1:${port}`;
    await until(`${program} answers`, () => driver.#send("GET", "/status").catch(() => false));
    const { sessionId } = await driver.#send("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
    driver.#address += `/session/${sessionId}`;
    await driver.#send("POST", "/window/rect", { width: 520, height: 720 });
    return driver;
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  async #send(method, path, body) {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(this.#address + path, { method, headers, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  /** @param {string} url */
  visit(url) {
    return this.#send("POST", "/url", { url });
  }

  /**
   * Runs a function in the page.
   * @template T
   * @param {(...values: any[]) => T} work
   * @param {unknown[]} args
   * @returns {Promise<T>}
   */
  evaluate(work, ...args) {
    return this.#send("POST", "/execute/sync", { script: `return (${work})(...arguments)`, args });
  }

  /** @param {string} keys as WebDriver writes them. A dot lets the game run for a second. */
  press(keys) {
    const actions = [...keys].flatMap((value) => {
      const pause = { type: "pause", duration: value === "." ? 1000 : 20 };
      return value === "." ? [pause] : [{ type: "keyDown", value }, pause, { type: "keyUp", value }];
    });
    return this.#send("POST", "/actions", { actions: [{ type: "key", id: "keys", actions }] });
  }

  /** @param {{x: number, y: number}} at */
  click({ x, y }) {
    const actions = [
      { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    return this.#send("POST", "/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }
}
