// A game's levels: the style's easier cards for children, none, or a list of one's own.

/** @import { Game, Path, Prize, Written } from "../types.js" */
import { button } from "../controls/buttons.js";
import {
  commaList,
  fold,
  group,
  radios,
  select,
  selectField,
  switchField,
  textField,
} from "../controls/fields.js";
import { declaredFields } from "../controls/schema-fields.js";
import { h } from "../core/dom.js";
import { capitalised, labelled, labelOf } from "../core/labels.js";
import { set, undoOrRedo, written } from "../core/save-queue.js";
import { kindOf, lookUp, pack, state, toast } from "../core/state.js";
import { turnTo } from "../screens/preview.js";
import { audienceField, audienceOf } from "./audience.js";
import { addEntry, entryCard } from "./entry-list.js";

const OWN = ["players", "ages", "grid", "show", "numbers", "pictures", "adapt", "prizes", "cards_per_player"];
const NEW_LEVEL = { ages: "7-9", adapt: "true", grid: "3x3" };
const AS_THE_GAME = "As the game";
const WAYS = [
  {
    name: "usual",
    label: "Under 7s",
    description: "Give their ages under Players. You are told there if a child’s card is no easier.",
  },
  { name: "none", label: "Nobody", description: "Everyone has the same kind of card." },
  {
    name: "own",
    label: "I’ll choose",
    description: "Each player gets the first level that fits them, or else the game’s own card.",
  },
];

/** The level and the player that the preview last turned to. */
let followed = "";

/**
 * @param {Path} level
 * @param {number | undefined} player Someone who has it.
 */
function follow(level, player) {
  if (!player || followed === `${level} ${player}`) return;
  followed = `${level} ${player}`;
  turnTo("cards", Number(level[1]) + 1, { player });
}

/**
 * A level needs a pattern for every prize or for none, so choosing one writes them all.
 * @param {Path} path
 * @param {Game} game
 * @param {string[] | undefined} inEffect The level's patterns, if someone has it.
 */
function patternFields(path, game, inEffect) {
  /** @type {Prize[]} */
  const prizes = game.effective.prizes;
  const chosen = [written(path) ?? []].flat();
  const choices = [{ name: "", label: "The usual" }, ...state.catalogue.patterns];
  const fields = prizes.map(({ label }, index) => {
    /** @param {string} name */
    const choose = (name) => {
      const all = prizes.map((prize, at) =>
        at === index ? name : (chosen[at] ?? inEffect?.[at] ?? prize.name),
      );
      set(path, name ? all : null);
    };
    const value = chosen[index]?.pattern ?? chosen[index]?.name ?? chosen[index] ?? "";
    return h("label.pair", {}, h("span", {}, capitalised(label)), select(choices, `${value}`, choose, {}));
  });
  return group("Its pattern for each prize", [path], fields);
}

/**
 * @param {Path} level
 * @param {Game} game
 */
function levelFields(level, game) {
  const { keys, pictures } = state.catalogue;
  const { shows, idle } = game.effective.level_choices;
  const card = game.effective.level_cards[Number(level.at(-1)) + 1];
  follow(level, card?.player);
  /** @param {string} key */
  const at = (key) => [...level, key];
  const numbered = !idle.includes("numbers");
  const placeholder = AS_THE_GAME;
  const usual = { name: "", label: AS_THE_GAME };
  return [
    audienceField(level, false),
    textField(at("grid"), "Card size, such as 3x3", { placeholder }),
    numbered && textField(at("numbers"), "Numbers, such as 1-20", { placeholder, parse: commaList }),
    shows.length > 0 &&
      selectField(at("show"), labelOf("show"), [usual, ...labelled(shows, kindOf(game).labels)]),
    numbered &&
      Boolean(written(at("show")) === "pictures" || written(at("pictures"))) &&
      selectField(at("pictures"), "Pictures for the numbers", [
        { name: "", label: "The usual" },
        ...pictures,
      ]),
    switchField(at("adapt"), "Keep the game fair", "It may get a larger card, or another pattern to win."),
    fold("Patterns and more", () => [
      patternFields(at("prizes"), game, card?.prizes),
      textField(at("cards_per_player"), labelOf("cards_per_player"), {
        numeric: true,
        placeholder: "The usual",
      }),
      declaredFields(level, keys.level, [...OWN, ...idle]),
    ]),
  ];
}

/**
 * @param {Path} path
 * @param {Written[]} levels
 * @param {Game} game
 */
function ownLevels(path, levels, game) {
  const cards = levels.map((level, at) =>
    entryCard(path, at, {
      title: `Level ${at + 1}`,
      summary: [audienceOf([...path, at]) || "nobody yet", level?.grid].filter(Boolean).join(" · "),
      body: () => levelFields([...path, at], game),
    }),
  );
  return [
    h("ol", {}, cards),
    button("+ Add a level", () => addEntry(path, NEW_LEVEL, levels.length), { class: "button add" }),
  ];
}

/** @param {number} index */
export function levelsView(index) {
  const path = ["games", index, "levels"];
  const game = pack().games[index];
  const { style } = game.effective;
  const saved = lookUp(path);
  const levels = written(path) ?? null;
  const way =
    levels === null ? "usual" : typeof levels === "object" && [levels].flat().length ? "own" : "none";
  const usual = state.catalogue.styles.find(({ name }) => name === style)?.levels ?? [];
  /** @param {string} name */
  const choose = (name) => {
    set(path, { usual: null, none: "none", own: usual.length ? usual : [NEW_LEVEL] }[name]);
    if (way === "own") toast("Your own levels are gone.", { undo: () => undoOrRedo("undo") });
  };
  return fold("Easier cards for children", () =>
    group(
      "Who gets an easier card?",
      [path],
      radios("levels", "segments", WAYS, way, choose),
      h("p.help", {}, WAYS.find(({ name }) => name === way)?.description),
      way === "own" && Array.isArray(saved) && ownLevels(path, saved, game),
    ),
  );
}
