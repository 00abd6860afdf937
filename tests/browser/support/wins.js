// Games of FreeCell and Spider that the native solver has won, as saves.

import assert from "node:assert/strict";
import { igroteka } from "./native.js";

const PILES = "1234567890";

/**
 * The moves of a win as a save writes them. A save tells a card's copies apart by their order in the deal, and
 * names the cell or the foundation, so the cards have to be followed from move to move.
 * @param {"freecell" | "spider"} game
 * @param {number} deal
 * @param {number} [suits]
 */
export function win(game, deal, suits) {
  const line = igroteka([game, "deal", String(deal), ...(suits ? ["--suits", String(suits)] : [])]);
  const [verdict, , moves] = igroteka(
    [game, "solve", "--limit-ms", ...(suits ? ["5000"] : ["600000", "--quick"]), "-"],
    line,
  )
    .trim()
    .split("\t");
  assert.equal(verdict, "winnable");

  const faces = line.trim().split(" ");
  const cards = faces.map((face, index) => face + (faces.slice(0, index).filter((it) => it === face).length || ""));
  const [width, dealt] = suits ? [10, 54] : [8, 52];
  const stock = cards.splice(dealt);
  const piles = Array.from({ length: width }, (_, pile) => cards.filter((_, index) => index % width === pile));
  const cells = ["", "", "", ""];
  const homes = [...new Set(moves.match(/.(?=:.F)/g))];

  return moves.split(" ").map((move) => {
    if (move === "D") {
      stock.splice(0, width).forEach((card, pile) => piles[pile].push(card));
      return move;
    }
    const [face, from, to] = [move.slice(0, 2), move[3], move[4]];
    const source = piles[PILES.indexOf(from)];
    const run = source ? source.splice(source.findLastIndex((card) => card.startsWith(face))) : [face];
    if (!source) cells[cells.indexOf(face)] = "";
    if (to === "F") return `${face}>${"abcd"[homes.indexOf(face[1])]}`;
    if (to === "C") {
      cells[cells.indexOf("")] = face;
      return `${face}>${"wxyz"[cells.indexOf(face)]}`;
    }
    piles[PILES.indexOf(to)].push(...run);
    if (suits) piles.forEach(clearSuit);
    return `${run[0]}>${to}`;
  });
}

/** @param {string[]} pile */
function clearSuit(pile) {
  const run = pile.slice(-13);
  if (run.length === 13 && run.every((card, index) => card.startsWith("KQJT98765432A"[index] + run[0][1])))
    pile.length -= 13;
}

/**
 * The saves of a game after some moves.
 * @param {string} game
 * @param {number} deal
 * @param {string} variant
 * @param {string[]} moves
 */
export function after(game, deal, variant, moves) {
  const play = { deal, variant, moves: moves.join(" "), made: moves.length, milliseconds: 0 };
  const current = { ...play, played: true, won: false, helped: false };
  return { [`${game}.game.json`]: { version: 2, current, earlier: [], later: [] } };
}
