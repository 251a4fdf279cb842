// What a game's cards are dealt from: a list of pictures or words, or the fields that its kind declares.

/** @import { Field, Path } from "../types.js" */
import { button } from "../controls/buttons.js";
import { checkbox, choiceField, commaList, group, storedText, textField } from "../controls/fields.js";
import { dropZone, fileButton, LISTS, PHOTOS } from "../controls/files.js";
import { questionView } from "../controls/problems.js";
import { tableView } from "../controls/table.js";
import { h } from "../core/dom.js";
import { capitalised, fileName, labelled } from "../core/labels.js";
import { set, written } from "../core/save-queue.js";
import { kindOf, pack, state } from "../core/state.js";
import { takeItems } from "./dropped-files.js";
import { builtInSource, editItems, itemsOf, itemTiles, linkNote } from "./items.js";
import { choosePictureSet, chooseWordList, searchPictures, THEME_SET } from "./library.js";
import { addWords, wordBox } from "./typed-words.js";

const COLUMNS = [
  { key: "column", role: "label", label: "On the cards" },
  { key: "clue", role: "clue", label: "Caller’s clue" },
  { key: "detail", role: "detail", label: "Second line" },
];
const TABLE = /\.(csv|tsv|xlsx|xlsm|xls|ods|docx|rtf)$/i;

/**
 * @param {number} index
 * @param {string} change The words for choosing a built-in source.
 * @param {(index: number) => void} choose
 */
function listView(index, change, choose) {
  const game = pack().games[index];
  const { kind, source } = game.effective;
  const question = questionView(["games", index, kind]);
  const list = question ? null : itemsOf(index);
  const builtIn = kindOf(game).lists_pictures && source === THEME_SET.name ? THEME_SET : builtInSource(index);
  const name = builtIn?.label ?? (source ? fileName(source) : "Your list");
  const count =
    list && `, ${(list.total - list.items.filter(({ out }) => out).length).toLocaleString("en")} chosen`;
  const other = button(change, () => choose(index), { class: "link" });
  return [h("p.source", {}, name, count, " · ", other), question ?? itemTiles(index)];
}

/** @param {number} index */
function tableOf(index) {
  return TABLE.test(pack().games[index].effective.source ?? "") && tableView({ game: index }, COLUMNS);
}

/** @param {number} index */
function picturesView(index) {
  return [
    listView(index, "change set", choosePictureSet),
    h(
      "div.row",
      {},
      button("Find more pictures", () => searchPictures(index), { class: "button small" }),
      button("Caption or remove", () => editItems(index), { class: "button small" }),
    ),
    tableOf(index),
    dropZone(
      h("p", {}, h("b", {}, "Drop your own photos here")),
      h(
        "p",
        {},
        "or ",
        fileButton("choose photos", takeItems, { accept: `${PHOTOS},.zip`, multiple: true }),
        " or ",
        fileButton("a folder", takeItems, { webkitdirectory: true }),
      ),
    ),
  ];
}

/** @param {number} index */
function wordsView(index) {
  const typed = storedText(wordBox(index));
  const add = (/** @type {boolean} */ replace) => () => addWords(index, replace);
  const off = !typed.text().trim();
  return [
    listView(index, "use a ready list", chooseWordList),
    tableOf(index),
    h("textarea", {
      rows: 3,
      "aria-label": "Your words",
      placeholder: "Type or paste your words, one on each line",
      ...typed.props(),
    }),
    !off && h("p.help", {}, "These are not on the cards yet."),
    !off && linkNote(index, "Adding to it"),
    h(
      "div.row",
      {},
      button("Add to the list", add(false), { class: "button small primary", off }),
      button("Replace the list", add(true), { class: "button small", off }),
      button("Edit", () => editItems(index), { class: "button small" }),
    ),
    dropZone(
      h("p", {}, "Drop a spreadsheet here, or ", fileButton("choose a file", takeItems, { accept: LISTS })),
    ),
  ];
}

/**
 * @param {Path} path
 * @param {Field[]} fields
 * @param {Record<string, string>} labels
 */
function fieldsView(path, fields, labels) {
  /** @type {(field: Field) => string[]} */
  const tickedIn = ({ key, ticks, usual }) => (ticks.length ? [written([...path, key]) ?? usual].flat() : []);
  const allTicked = fields.flatMap(tickedIn);
  return fields.map((field) => {
    const at = [...path, field.key];
    if (!field.ticks.length) {
      const needed = field.used_by.length === 0 || field.used_by.some((name) => allTicked.includes(name));
      return (
        (needed || Boolean(written(at))) &&
        textField(at, field.label, { placeholder: field.example, parse: commaList })
      );
    }
    const ticked = tickedIn(field);
    /** @param {string} name The last tick stays. */
    const toggle = (name) => {
      const next = ticked.includes(name) ? ticked.filter((other) => other !== name) : [...ticked, name];
      set(at, next.length ? next : ticked);
    };
    const boxes = labelled(field.ticks, labels).map(({ name, label }) =>
      checkbox(label, ticked.includes(name), () => toggle(name)),
    );
    return h("div.row", {}, boxes);
  });
}

/** @param {number} index */
export function contentsView(index) {
  const game = pack().games[index];
  const { name, listed, lists_pictures: pictures, labels } = kindOf(game);
  const { fields } = game.effective;
  const path = ["games", index, name];
  const label = capitalised(name);
  if (listed) return group(label, [path], pictures ? picturesView(index) : wordsView(index));
  if (fields.length) return group(label, [path], fieldsView(path, fields, labels));
  const { choices, help } = state.catalogue.keys.game[name];
  if (choices) return choiceField(path, label, labelled(choices, labels));
  return textField(path, label, { help: help?.replaceAll("`", ""), parse: commaList });
}
