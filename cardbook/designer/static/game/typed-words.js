// The box in which a game's words are typed, before they are added to its list.

import { choose } from "../controls/dialog.js";
import { editFromBox } from "../controls/pasted-cells.js";
import { kindOf, pack } from "../core/state.js";
import { keepText, textIn } from "../core/stored-text.js";

const LONGEST_QUOTE = 80;

/** @param {number} game */
export const wordBox = (game) => `words ${game}`;

/**
 * @param {number} game
 * @param {boolean} replace
 */
export const addWords = (game, replace) =>
  editFromBox(wordBox(game), [{ op: "add_items", game, text: textIn(wordBox(game)), replace }]);

/**
 * Asks about any words that are still in a box, so that no pack is made without them by mistake.
 * @returns {Promise<boolean>} False if the user backs out.
 */
export async function addTypedText() {
  for (const [game, one] of pack().games.entries()) {
    const { listed, lists_pictures: pictures } = kindOf(one);
    const words = textIn(wordBox(game))
      .trim()
      .replace(/\s*\n\s*/g, ", ");
    if (!listed || pictures || !words) continue;
    const quote = words.length > LONGEST_QUOTE ? `${words.slice(0, LONGEST_QUOTE)}…` : words;
    const way = await choose("Your words are not on the cards yet", `In ${one.label} you typed “${quote}”.`, {
      replace: "Use only these words",
      add: "Add them to the list",
      skip: "Leave them out",
    });
    if (!way || (way !== "skip" && !(await addWords(game, way === "replace")))) return false;
  }
  return true;
}

/**
 * Keeps each box with its game, after games have been moved, copied or removed.
 * @param {import("../types.js").Edit} edit
 * @param {number} count How many games there were.
 */
export function moveWordBoxes({ op, path, to }, count) {
  const texts = Array.from({ length: count }, (_, game) => textIn(wordBox(game)));
  if (op === "move") texts.splice(to, 0, ...texts.splice(path[1], 1));
  if (op === "copy") texts.splice(path[1] + 1, 0, "");
  if (op === "remove") texts.splice(path[1], 1);
  for (let game = 0; game <= count; game++) keepText(wordBox(game), texts[game] ?? "");
}
