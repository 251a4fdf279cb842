// Chooses a game's style. The server remembers the old style's keys, in case it comes back.

import { group, radios } from "../controls/fields.js";
import { draftOf, inEffect, save, undoOrRedo } from "../core/save-queue.js";
import { kindOf, pack, state, toast } from "../core/state.js";

/**
 * @param {number} game
 * @param {string} style
 */
function restyle(game, style) {
  const { values } = pack().games[game];
  const kind = kindOf(pack().games[game]);
  const edits = [{ op: "style", game, style }];
  save({ action: "edit", edits, draft: draftOf(["games", game, "style"]), shown: style });
  if (kind.listed && Array.isArray(values[kind.name])) {
    toast(`Its ${kind.name} are off the cards.`, { undo: () => undoOrRedo("undo") });
  }
}

/** @param {number} game */
export function styleField(game) {
  const path = ["games", game, "style"];
  const tiles = radios("style", "tiles styles", state.catalogue.styles, inEffect(path), (style) =>
    restyle(game, style),
  );
  return group("What is on the cards?", [path], tiles);
}
