// Reads what a tab has stored. docs/save-formats.md describes the text.

import { inflateSync } from "node:zlib";

/** @typedef {{saves(): Promise<Record<string, string>>}} Tab */
/** @type {Record<string, string>} */
const ESCAPES = { t: "\t", n: "\n", r: "\r" };
const [UNFINISHED, WON] = ["0", "3"];
const DAY = 86_400;

/** One file's cells, by the names of their lines. @param {string} text @returns {Record<string, string[]>} */
function columns(text) {
  const packed = text.match(/^packed (.*)$/m);
  const lines = (packed ? String(inflateSync(Buffer.from(packed[1], "base64"))) : text).split("\n");
  const unescape = (/** @type {string} */ cell) => cell.replace(/\\(.)/g, (_, letter) => ESCAPES[letter] ?? letter);
  return Object.fromEntries(
    lines.map((line) => line.split("\t").map(unescape)).map(([name, ...cells]) => [name, cells]),
  );
}

/**
 * The latest version of each attempt, with its fields as text, and the values by their keys.
 * @param {Tab} tab
 * @param {string} owner a game's id
 */
export async function journal(tab, owner) {
  const isPart = new RegExp(`^${owner}\\.(journal|archive-[^.]*)$`);
  /** @type {Record<string, Record<string, string>>} */
  const attempts = {};
  /** @type {Record<string, string>} */
  const values = {};
  // The archive comes first in this order, so the latest records replace its.
  for (const [, text] of Object.entries(await tab.saves())
    .filter(([name]) => isPart.test(name))
    .sort()) {
    const all = columns(text);
    let begun = 0;
    all.begun.forEach((gap, index) => {
      begun += Number(gap);
      const attempt = Object.fromEntries(Object.entries(all).map(([name, cells]) => [name, cells[index]]));
      const day = new Date((Math.floor((begun + Number(attempt.updated)) / DAY) + Number(attempt.day)) * DAY * 1000);
      const id = begun.toString(16).replace(/^0$/, "") + attempt.random.padStart(5, "0");
      attempts[id] = { ...attempt, day: attempt.day && day.toISOString().slice(0, 10) };
    });
    all.key.forEach((key, index) => (values[key] = all.text[index]));
  }
  /** @param {string | undefined} key */
  const find = (key) => attempts[key?.split("-")[0] ?? ""];
  const wins = Object.values(attempts).filter((attempt) => attempt.outcome === WON).length;
  return { attempts: Object.values(attempts), values, find, current: find(values["here/current"]), wins };
}

/** The state of the unfinished game on the table, or null. @param {Tab} tab @param {string} game */
export async function state(tab, game) {
  const { current } = await journal(tab, game);
  return current?.outcome === UNFINISHED ? JSON.parse(current.state) : null;
}

/** The options that have been chosen. @param {Tab} tab @param {string} owner a game's id */
export async function options(tab, owner = "settings.shared") {
  const chosen = Object.entries((await journal(tab, owner)).values).filter(([key]) => key.startsWith("profile/"));
  return Object.fromEntries(chosen.map(([key, json]) => [key.slice("profile/".length), JSON.parse(json)]));
}

/** The deal on a patience's table, or null. @param {Tab} tab @param {string} game */
export async function table(tab, game) {
  const { values, find } = await journal(tab, game);
  const place = JSON.parse(values["here/table"] ?? "{}").current;
  const attempt = find(place?.attempt);
  if (!attempt) return place ? { made: 0, moves: "", won: false, helped: false, ...place } : null;
  const { variant, log, outcome, help, day } = attempt;
  return { ...JSON.parse(attempt.state), variant, day, moves: log.trim(), won: outcome === WON, helped: help !== "0" };
}
