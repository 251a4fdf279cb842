// One game's choices, the everyday ones first.

import {
  checkbox,
  choiceField,
  fold,
  group,
  radios,
  selectField,
  switchField,
  textField,
} from "../controls/fields.js";
/** @import { Path } from "../types.js" */
import { declaredFields } from "../controls/schema-fields.js";
import { h, inputOf } from "../core/dom.js";
import { capitalised, choicesOf, labelled, labelOf } from "../core/labels.js";
import { draftOf, inEffect, set, shown, written } from "../core/save-queue.js";
import { kindOf, lookUp, pack, redraw, state } from "../core/state.js";
import { levelsView } from "../panels/levels.js";
import { contentsView } from "./contents.js";
import { gameActions } from "./game-list.js";
import { prizesView } from "./prizes.js";
import { styleField } from "./style.js";

const OWN = [
  "style",
  "name",
  "colour",
  "grid",
  "captions",
  "show",
  "fit",
  "play",
  "prizes",
  "plan",
  "levels",
  "wording",
  "free",
  "cards_per_player",
];
const WORDINGS = ["plain", "family", "traditional"];
const GRIDS = ["2x2", "3x3", "4x4", "5x5"];

/** @type {Record<string, string>} */
const ABOUT = {
  chance: "Pure luck, so two players may win on the same call.",
  one: "The calls are arranged so that each prize has one winner.",
  turns: "One winner for each prize, and the wins are shared out over the games.",
  staggered: "Every player finishes, each on a different call.",
  together: "Everyone finishes on the same call.",
  called: "One person calls, and the others mark their cards.",
  spot: "Nobody calls: tick what you see.",
  mingle: "Nobody calls: find someone for each square, and write their name.",
  "fill-in": "Players write their own squares first.",
};

/**
 * @param {string} key
 * @param {string[]} names
 */
const described = (key, names = []) =>
  choicesOf(key, names).map((choice) => ({ ...choice, description: ABOUT[choice.name] }));

/** The game whose size is being typed, although one of the usual sizes may match it. */
let typingGrid = -1;

/** @param {number} index */
function gridField(index) {
  const path = ["games", index, "grid"];
  const grid = inEffect(path);
  const other = typingGrid === index || !GRIDS.includes(grid);
  /** @param {string} name */
  const choose = (name) => {
    typingGrid = name === "other" ? index : -1;
    if (name !== "other") set(path, name);
    redraw();
  };
  const sizes = [
    ...GRIDS.map((name) => ({ name, label: name.replace("x", " × ") })),
    { name: "other", label: "Other" },
  ];
  /** @param {string} text */
  const parse = (text) => {
    typingGrid = index;
    return text.trim();
  };
  return group(
    "Card size",
    [path],
    radios("grid", "segments", sizes, other ? "other" : grid, choose),
    other && textField(path, "Rows x columns, such as 3x4", { parse }),
  );
}

/** @param {number} index */
function winnersField(index) {
  const path = ["games", index, "plan", "winners"];
  const winners = inEffect(path);
  const choices = described("winners", state.catalogue.keys.plan.winners.choices);
  const caution = winners === "chance" ? "" : " Not for games played for money.";
  return group(
    "Who wins?",
    [path.slice(0, -1)],
    radios("winners", "segments", choices, winners, (name) => set(path, name)),
    h("p.help", {}, ABOUT[winners], caution),
  );
}

/** @param {Path} path */
function colourField(path) {
  const swatches = state.catalogue.colours.map(({ name, hex }) => ({
    name,
    label: capitalised(name),
    view: h("span.swatch", { title: capitalised(name), css: { background: hex } }),
  }));
  const choices = [
    { name: "", label: "The theme’s", view: h("span.swatch.none", { title: "The theme’s" }) },
    ...swatches,
  ];
  return group(
    "The game’s colour",
    [path],
    radios("colour", "swatches", choices, written(path) ?? "", (name) => set(path, name)),
  );
}

/** @param {Path} path */
function freeField(path) {
  const on = shown(draftOf(path), undefined) ?? lookUp(path, "effective");
  /** @param {boolean} checked */
  const choose = (checked) => set(path, checked ? "centre" : "none", { shown: checked });
  /** @param {Event} event With no words of its own, the square is still free. */
  const oninput = (event) => inputOf(event).value.trim() || lookUp([...path, "picture"]) || choose(true);
  const words =
    on && h("div", { oninput }, textField([...path, "text"], "Its words", { placeholder: "Free" }));
  return group(labelOf("free"), [path], checkbox("The middle square is free", Boolean(on), choose), words);
}

/** @param {number} index */
export function gamePanel(index) {
  const { keys, kinds } = state.catalogue;
  const game = pack().games[index];
  const { shows, labels, lists_pictures: pictures } = kindOf(game);
  /** @param {string} key */
  const at = (key) => ["games", index, key];
  const called = (inEffect(at("play")) ?? "called") === "called";
  // A hall ticket's numbers and size go together, and are seldom changed.
  const ticket = game.effective.hall_ticket;
  const cardsEach = () => textField(at("cards_per_player"), labelOf("cards_per_player"), { numeric: true });
  const cardFields = () => [
    contentsView(index),
    shows.length > 0 && choiceField(at("show"), labelOf("show"), labelled(shows, labels)),
    gridField(index),
  ];
  return [
    h("div.panel-head", {}, h("h2", {}, `Game ${index + 1}`), gameActions(index)),
    textField(at("name"), "Name", { placeholder: "Optional" }),
    styleField(index),
    ticket ? cardsEach() : cardFields(),
    called && winnersField(index),
    prizesView(index),
    levelsView(index),
    fold("Colour, rules and more", () => [
      choiceField(at("play"), labelOf("play"), described("play", keys.game.play.choices)),
      colourField(at("colour")),
      ticket ? cardFields() : cardsEach(),
      pictures && switchField(at("captions"), labelOf("captions")),
      pictures && choiceField(at("fit"), labelOf("fit"), choicesOf("fit", keys.game.fit.choices ?? [])),
      called &&
        textField([...at("plan"), "length"], labelOf("length"), {
          placeholder: "Any, or a range such as 12-16",
        }),
      called &&
        selectField(at("wording"), labelOf("wording"), [
          { name: "", label: "The usual" },
          ...choicesOf("wording", WORDINGS),
        ]),
      freeField(at("free")),
      declaredFields(["games", index, "plan"], keys.plan, ["winners", "length"]),
      declaredFields(["games", index], keys.game, [...OWN, ...Object.keys(kinds), "leave_out"]),
    ]),
  ];
}
