// The native build, to compare with and to ask where things are. tests/browser/run builds it.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const BUILT = process.env.NATIVE ?? "";

/** @typedef {{x: number, y: number}} Point */
/** @typedef {Point & {name: string, width: number, height: number}} Thing x and y are its middle */

/**
 * Runs a command of the native program and returns what it prints.
 * @param {string[]} words
 */
export function igroteka(words, input = "") {
  return execFileSync(join(BUILT, "igroteka"), words, { input, encoding: "utf8" });
}

/**
 * Writes a maze of The Bug in another format.
 * @param {string} format
 * @param {string} maze
 */
export function convert(format, maze) {
  return igroteka(["bug", "convert", "--to", format, "-"], maze).trim();
}

/**
 * All that is on the screen, back to front, after these lines of support/scout.rs.
 * @param {string[]} script
 * @returns {Thing[]}
 */
export function scout(script) {
  const scene = execFileSync(join(BUILT, "examples/browser-scout"), { input: script.join("\n"), encoding: "utf8" });
  return scene
    .trimEnd()
    .split("\n")
    .map((line) => {
      const words = line.split(" ");
      const [left, top, width, height] = words.map(Number);
      return { name: words.slice(4).join(" "), x: left + width / 2, y: top + height / 2, width, height };
    });
}

/** @param {string} path inside tests/fixtures */
export function fixture(path) {
  return join(ROOT, "tests/fixtures", path);
}
