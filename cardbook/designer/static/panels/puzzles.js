// The pack's puzzles: one switch, and then a list of entries. The kinds and their keys come from the catalogue.

/** @import { Key, Path, PuzzleKind, Written } from "../types.js" */
import { button } from "../controls/buttons.js";
import { closeDialog, openDialog } from "../controls/dialog.js";
import { checkbox, group, radios, select, selectField, storedText, textField } from "../controls/fields.js";
import { picture } from "../controls/pictures.js";
import { declaredField } from "../controls/schema-fields.js";
import { h } from "../core/dom.js";
import { labelOf } from "../core/labels.js";
import { draftOf, edit, save, set, shown, undoOrRedo, written } from "../core/save-queue.js";
import { listedKinds, pack, showError, state, toast } from "../core/state.js";
import { turnTo, viewedPlayer } from "../screens/preview.js";
import { audienceField, audienceOf } from "./audience.js";
import { addEntry, entryCard, openIn } from "./entry-list.js";
import { itemsField, takeItemFiles } from "./puzzle-items.js";

const PATH = ["puzzles"];
const SWITCH = "puzzles switch";

/** @returns {Record<string, Written>[]} */
const entries = () => pack().values.puzzles ?? [];

/**
 * @param {string} name
 * @returns {PuzzleKind} A mistyped kind has only the keys that every puzzle has.
 */
const kindOf = (name) =>
  state.catalogue.puzzles.find((kind) => kind.name === name) ?? {
    name,
    label: name || "Puzzle",
    sizes: [],
    takes_items: false,
    keys: {},
  };

export const puzzlesSummary = () =>
  [...new Set(entries().map(({ kind }) => kindOf(kind).label))].join(", ") || "None";

/** @param {File[]} files They go to the open entry. */
export async function takePuzzleFiles(files) {
  const index = openIn(PATH);
  if (index >= 0 && kindOf(entries()[index].kind).takes_items) await takeItemFiles([...PATH, index], files);
  else showError("First open a puzzle that is made from words or pictures.");
}

/** The entry that the preview last turned to, with the places of its pages, and whose page it was. */
let followed = { entry: "", player: 0 };

/** Turns the preview to the open entry's first puzzle, when it opens or moves, or for another player. */
function followOpenEntry() {
  const index = openIn(PATH);
  // With every entry closed, the preview needs only to show some puzzle.
  if (!pack().sound || (index < 0 && followed.entry && entries().length)) return;
  const places = pack().puzzle_pages[Math.max(index, 0)] ?? [];
  const entry = places.length ? JSON.stringify([index, places]) : "";
  const moved = entry !== followed.entry;
  if (!moved && followed.player === viewedPlayer()) return;
  const place = places.find(({ player }) => player === viewedPlayer()) ?? (moved ? places[0] : undefined);
  if (place) turnTo("puzzles", place.game, place);
  followed = { entry, player: viewedPlayer() };
}

/**
 * @param {Path} entry
 * @param {PuzzleKind} from
 */
function kindField(entry, from) {
  const path = [...entry, "kind"];
  /** @param {string} name The old kind's size and keys go with it. A typed list is never dropped unasked. */
  const choose = (name) => {
    const items = listedKinds()
      .map((kind) => kind.name)
      .filter((key) => typeof written([...entry, key]) === "string");
    const dropped = ["size", ...Object.keys(from.keys), ...(kindOf(name).takes_items ? [] : items)];
    const edits = [
      { op: "set", path, value: name },
      ...dropped.map((key) => ({ op: "set", path: [...entry, key], value: null })),
    ];
    save({ action: "edit", edits, draft: draftOf(path), shown: name });
  };
  return group(
    "Kind",
    [path],
    select(state.catalogue.puzzles, written(path), choose, { "aria-label": "Kind" }),
    h("p.help", {}, from.description),
  );
}

/** @param {Path} path */
function difficultyField(path) {
  const { least = 1, most = 1 } = state.catalogue.keys.puzzle.difficulty;
  const steps = Array.from({ length: most - least + 1 }, (_, at) => `${least + at}`);
  const choices = [{ name: "", label: "By age" }, ...steps.map((name) => ({ name, label: name }))];
  return group(
    "Difficulty",
    [path],
    radios("difficulty", "segments", choices, written(path) ?? "", (name) => set(path, name)),
    h("p.help", {}, `${least} is the easiest. Someone with no age counts as an adult.`),
  );
}

/**
 * @param {Path} path
 * @param {Key} key A switch has a third state here, since its default depends on the puzzle.
 */
function kindsOwnField(path, key) {
  if (key.type !== "switch") return declaredField(path, key);
  const choices = [
    { name: "", label: "The usual" },
    { name: "true", label: "Yes" },
    { name: "false", label: "No" },
  ];
  return selectField(path, labelOf(`${path.at(-1)}`), choices, key.help);
}

/**
 * @param {Path} entry
 * @param {PuzzleKind} kind
 */
function entryFields(entry, kind) {
  const sizes = kind.sizes.map((side) => ({ name: `${side}`, label: `${side} × ${side}` }));
  return [
    kindField(entry, kind),
    difficultyField([...entry, "difficulty"]),
    h(
      "div.pair",
      {},
      textField([...entry, "count"], "How many each?", { numeric: true, placeholder: "1" }),
      sizes.length > 0 &&
        selectField([...entry, "size"], "Size", [{ name: "", label: "By difficulty" }, ...sizes]),
    ),
    Object.entries(kind.keys).map(([name, key]) => kindsOwnField([...entry, name], key)),
    kind.takes_items && itemsField(entry),
    audienceField(entry, true),
  ];
}

function chooseNewPuzzle() {
  /** @param {string} kind */
  const add = (kind) => {
    closeDialog();
    return addEntry(PATH, { kind }, entries().length);
  };
  const tiles = () =>
    state.catalogue.puzzles.map(({ name, label, description, picture: src }) =>
      button([picture(src), h("span", {}, h("b", {}, label), h("small", {}, description))], () => add(name), {
        class: "option",
      }),
    );
  openDialog({ title: "Add a puzzle", wide: true, body: () => h("div.options", {}, tiles()) });
}

async function removeGames() {
  await edit(...pack().games.map(() => ({ op: "remove", path: ["games", 0] })));
  if (!pack().games.length) toast("Removed the games.", { undo: () => undoOrRedo("undo") });
}

function switchView() {
  const on = entries().length > 0;
  const earlier = storedText("earlier puzzles");
  /** @param {boolean} checked Turning them on again brings back the list. */
  const toggle = (checked) => {
    if (!checked && on) earlier.keep(JSON.stringify(entries()));
    const value = checked ? JSON.parse(earlier.text() || '"auto"') : null;
    save({ action: "edit", edits: [{ op: "set", path: PATH, value }], draft: SWITCH, shown: checked });
  };
  const alone = pack().games.length === 0;
  return h(
    "div.field.switch",
    {},
    checkbox("Puzzle pages in each player’s book", shown(SWITCH, on), toggle, { disabled: alone && on }),
    h(
      "p.help",
      {},
      alone
        ? "This pack has no games, so it is a book of puzzles."
        : [
            "They go between the games, and suit each player’s age. ",
            on && button("Have puzzles only", removeGames, { class: "link" }),
          ],
    ),
  );
}

export function puzzlesPanel() {
  const list = entries();
  followOpenEntry();
  const cards = list.map(({ kind: name, count = 1, difficulty }, at) => {
    const kind = kindOf(name);
    const who = audienceOf([...PATH, at]) || "everyone";
    return entryCard(PATH, at, {
      image: picture(kind.picture),
      title: kind.label,
      summary: `${count} each for ${who}${difficulty ? ` · difficulty ${difficulty}` : ""}`,
      body: () => entryFields([...PATH, at], kind),
      removable: list.length > 1 || pack().games.length > 0,
    });
  });
  // A new panel means that the user has come back from another page.
  const mounted = () => {
    followed.entry = "";
    followOpenEntry();
  };
  return [
    h("h2", { mounted }, "Puzzles"),
    switchView(),
    list.length > 0 && [
      h("ol", {}, cards),
      button("+ Add a puzzle", chooseNewPuzzle, { class: "button add" }),
    ],
  ];
}
