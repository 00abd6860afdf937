// A plain static host for dist/web, in a sub-folder, that a test can alter or switch off.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

const BUILT = process.env.SITE_FOLDER ?? fileURLToPath(new URL("../../../dist/web", import.meta.url));
const FOLDER = "/some/folder/";
/** @type {Record<string, string>} Like many hosts, this one has not heard of WebAssembly. */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".png": "image/png",
};

export class Site {
  url = "";
  /** Each file by its path. @type {Map<string, Buffer>} */
  files = new Map();
  isReachable = true;
  #isCompressed = false;
  /** The program's second half is held back until this settles. @type {Promise<unknown>} */
  slowness = Promise.resolve();
  #server = createServer((request, response) => this.#answer(request, response));

  /** @param {import("node:test").TestContext} t */
  static async start(t) {
    const site = new Site();
    for (const path of readdirSync(BUILT, { recursive: true, encoding: "utf8" })) {
      if (statSync(join(BUILT, path)).isFile()) site.files.set(path, readFileSync(join(BUILT, path)));
    }
    await new Promise((listening) => site.#server.listen(0, "127.0.0.1", () => listening(null)));
    const { port } = /** @type {import("node:net").AddressInfo} */ (site.#server.address());
    site.url = `http://127.0.0.1:${port}${FOLDER}`;
    t.after(() => site.#server.close().closeAllConnections());
    return site;
  }

  /** Sends everything gzipped from now on, as a real host would. */
  compress() {
    for (const [path, file] of this.files) this.files.set(path, gzipSync(file, { level: 9 }));
    this.#isCompressed = true;
  }

  /**
   * @param {import("node:http").IncomingMessage} request
   * @param {import("node:http").ServerResponse} response
   */
  async #answer(request, response) {
    if (!this.isReachable) return void response.destroy();
    const path = new URL(request.url ?? "", this.url).pathname.replace(/\/$/, "/index.html");
    const file = path.startsWith(FOLDER) && this.files.get(path.slice(FOLDER.length));
    if (!file) return void response.writeHead(404).end();
    // With the browser's own cache out of play, only the service worker can help offline.
    response.writeHead(200, {
      "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
      "Content-Encoding": this.#isCompressed ? "gzip" : "identity",
      "Cache-Control": "no-store",
    });
    response.write(file.subarray(0, file.length >> 1));
    if (path.endsWith(".wasm")) await this.slowness;
    response.end(file.subarray(file.length >> 1));
  }
}
