// What a puzzle is made from: the theme's pictures, a built-in set or list, or the user's own.

/** @import { GameKind, Path, Written } from "../types.js" */
import { iconButton } from "../controls/buttons.js";
import { group, textField } from "../controls/fields.js";
import { dropZone, fileButton, LISTS, PHOTOS, upload } from "../controls/files.js";
import { h, inputOf } from "../core/dom.js";
import { counted, fileName } from "../core/labels.js";
import { edit, set, undoOrRedo } from "../core/save-queue.js";
import { builtInFor, kindThatLists, listedKinds, lookUp, redraw, toast } from "../core/state.js";

const LABEL = "Words or pictures";

/** The entry and key of a list that the user has asked to type, which may still be empty. */
let typing = "";

/** @param {Written} item */
const nameOf = (item) => `${item?.label ?? item?.image ?? item?.file ?? item}`;

/** @param {Written} item */
const isFile = (item) => /[\\/]/.test(`${item?.image ?? item}`);

/**
 * @param {Path} entry
 * @param {string} key
 * @param {Written} value It replaces the other key, since a puzzle has only one of them.
 */
const useItems = (entry, key, value) =>
  edit(
    ...listedKinds().map(({ name }) => ({
      op: "set",
      path: [...entry, name],
      value: name === key ? value : null,
    })),
  );

/** @param {Written} item */
const lineOf = (item) => (item?.clue ? `${nameOf(item)}: ${item.clue}` : nameOf(item));

/**
 * A line is a word with its clue after a colon or a tab, or else words with commas between.
 * @param {string} text
 * @param {Written[]} before An item that is still there keeps the keys that its line does not show.
 */
function itemsIn(text, before) {
  return text.split("\n").flatMap((line) => {
    const unchanged = before.find((item) => lineOf(item) === line.trim());
    if (unchanged) return [unchanged];
    const [, word, clue] = /^([^:\t]*[^:\s]) *(?::(?!\d)|\t)(.*)$/.exec(line.trim()) ?? [];
    if (!word) return line.split(",").flatMap((part) => part.trim() || []);
    const old = before.find((item) => item?.label === word);
    return [{ ...old, label: word, clue: clue.trim() || undefined }];
  });
}

/**
 * @param {Path} entry
 * @param {File[]} files Photos join the entry's own pictures, and a list replaces its words.
 */
export async function takeItemFiles(entry, files) {
  const uploads = await upload(files, ["picture", "list"]);
  if (!uploads.length) return;
  const photos = uploads.filter(({ kind }) => kind === "picture").map(({ path }) => path);
  const key = kindThatLists(photos.length > 0).name;
  const had = lookUp([...entry, key]);
  typing = "";
  if (photos.length)
    await useItems(entry, key, [...new Set([...(Array.isArray(had) ? had : []), ...photos])]);
  else await useItems(entry, key, uploads[0].path);
  const text = photos.length
    ? `Added ${counted(photos.length, "file")}.`
    : `Using ${fileName(uploads[0].path)}.`;
  toast(text, { undo: () => undoOrRedo("undo") });
}

/**
 * @param {Path} entry
 * @param {GameKind} kind
 */
function ownList(entry, kind) {
  const path = [...entry, kind.name];
  const words = !kind.lists_pictures;
  /** @type {Written[]} */
  const items = [lookUp(path) ?? []].flat();
  const files = words ? [] : items.filter(isFile);
  const typed = items.filter((item) => !files.includes(item));
  const saved = typed.map(lineOf).join("\n");
  /** @param {Written} file */
  const without = (file) => (items.length > 1 ? items.filter((item) => item !== file) : null);
  /** @param {string} text */
  const parse = (text) => [...itemsIn(text, typed), ...files];
  /** @param {Event} event An emptied box has just removed the whole key, but the photos must stay. */
  const oninput = (event) => {
    typing = `${path}`;
    const text = inputOf(event).value;
    if (files.length && !text.trim()) set(path, files, { typing: true, shown: text });
  };
  return [
    h(
      "div",
      { oninput },
      textField(path, words ? "Your words, one on each line" : "Built-in pictures, one on each line", {
        lines: words ? 6 : 3,
        saved,
        parse,
        placeholder: words ? "water\nice cream: Cold and sweet" : "rocket\nmoon",
        help: words ? "If a word needs a clue, put it after a colon." : "",
      }),
    ),
    files.map((file) =>
      h(
        "p.file",
        {},
        h("span", {}, fileName(nameOf(file))),
        iconButton("cross", `Remove ${fileName(nameOf(file))}`, () =>
          set(path, without(file), { shown: saved }),
        ),
      ),
    ),
  ];
}

/** @param {Path} entry */
export function itemsField(entry) {
  const kinds = listedKinds();
  const paths = kinds.map(({ name }) => [...entry, name]);
  const kind =
    kinds.find(({ name }) => lookUp([...entry, name])) ??
    kinds.find(({ name }) => typing === `${entry},${name}`);
  const key = kind?.name;
  const value = key && lookUp([...entry, key]);
  const own = Boolean(key) && (!value || Array.isArray(value));
  const chosen = key ? (own ? key : `${key} ${nameOf(value)}`) : "";
  const known = !kind || own || builtInFor(kind).some(({ name }) => name === value);
  /** @param {Event} event */
  const onchange = async (event) => {
    const [, to, name] = /^(\w*) ?(.*)$/.exec(inputOf(event).value) ?? [];
    typing = to && !name ? `${entry},${to}` : "";
    if (value || name) await useItems(entry, to, name || null);
    if (Array.isArray(value)) toast(`Your own ${key} are gone.`, { undo: () => undoOrRedo("undo") });
    redraw();
  };
  /** @type {(label: string, from: GameKind) => import("../core/dom.js").Content} */
  const builtIn = (label, from) =>
    h(
      "optgroup",
      { label },
      builtInFor(from).map((one) => h("option", { value: `${from.name} ${one.name}` }, one.label)),
    );
  /** @param {File[]} files */
  const take = (files) => takeItemFiles(entry, files);
  return group(
    LABEL,
    paths,
    h(
      "select",
      { "aria-label": LABEL, value: chosen, onchange },
      h("option", { value: "" }, "Those that suit the theme"),
      kinds.map(({ name }) => h("option", { value: name }, `My own ${name}…`)),
      !known && h("option", { value: chosen }, fileName(nameOf(value))),
      builtIn("Sets of pictures", kindThatLists(true)),
      builtIn("Lists of words", kindThatLists(false)),
    ),
    kind && own && ownList(entry, kind),
    (own || !known) &&
      dropZone(
        !kind?.lists_pictures
          ? h("p", {}, "Drop a list here, or ", fileButton("choose a file", take, { accept: LISTS }))
          : h(
              "p",
              {},
              "Drop photos here, or ",
              fileButton("choose photos", take, { accept: PHOTOS, multiple: true }),
            ),
      ),
  );
}
