// A game's pictures or words, one by one: leave out, caption, remove.

/** @import { Item, Items } from "../types.js" */
import { button, iconButton } from "../controls/buttons.js";
import { doneButton, openDialog } from "../controls/dialog.js";
import { checkbox } from "../controls/fields.js";
import { picture } from "../controls/pictures.js";
import { get } from "../core/api.js";
import { h, inputOf } from "../core/dom.js";
import { Fetched } from "../core/fetched.js";
import { fileName } from "../core/labels.js";
import { edit, save, saved, saving, shown } from "../core/save-queue.js";
import { announce, builtInFor, inPack, kindOf, pack, redraw } from "../core/state.js";

const MOST_TILES = 15;
const MOST_WORDS = 11;
const ROWS_AT_A_TIME = 120;

/** @type {Fetched<Items>} */
const items = new Fetched(30);
/** The pending change to each item, kept until the list has been fetched again. */
const asked = new Map();

/** @param {number} index */
export function itemsOf(index) {
  const { version, games } = pack();
  const subject = `${index} ${games[index]?.effective.kind}`;
  const list = items.get(subject, version, () => get(inPack(`games/${index}/items`)));
  if (items.fresh && !saving.queue.length) asked.clear();
  return list;
}

/** @param {number} index */
export function builtInSource(index) {
  const game = pack().games[index];
  return builtInFor(kindOf(game)).find(({ name }) => name === game.effective.source);
}

/** A removal renumbers the items after it, so they cannot be edited until the list is reloaded. */
const renumbering = () => asked.has("removal");

/**
 * @param {number} game
 * @param {Item} item
 * @param {"out" | "label"} part
 */
function partOf(game, item, part) {
  const draft = `item ${game} ${item.id} ${part}`;
  const stored = part === "label" && item.picture && !item.captioned ? "" : item[part];
  /** @param {string | boolean} value */
  const change = (value) => {
    if (renumbering()) return redraw();
    asked.set(draft, value);
    const edits = [{ op: part === "out" ? "leave_out" : "caption", game, item: item.id, [part]: value }];
    // An emptied field is not saved: the user is probably about to retype it.
    if (!item.picture && !`${value}`.trim()) edits.pop();
    save({ action: "edit", edits, draft, shown: value, typing: part === "label" ? draft : undefined });
  };
  return { draft, change, value: shown(draft, asked.get(draft) ?? stored) };
}

/** @param {number} game */
export function itemTiles(game) {
  const list = itemsOf(game);
  const words = !kindOf(pack().games[game]).lists_pictures;
  const most = words ? MOST_WORDS : MOST_TILES;
  const first = list?.items.slice(0, list.total > most + 1 ? most : most + 1) ?? [];
  const more = (list?.total ?? 0) - first.length;
  const tiles = first.map((item) => {
    const { value: out, change } = partOf(game, item, "out");
    return button(picture(item.picture) ?? item.label, () => change(!out), {
      class: "item",
      off: !list?.editable,
      "aria-label": item.label,
      "aria-pressed": !out,
      title: `${item.label}: tap to ${out ? "put it back" : "leave it out"}`,
    });
  });
  const rest =
    more > 0 &&
    button(`+${more}`, () => editItems(game), { class: "item more", "aria-label": `+${more} more` });
  return h("div", { class: words ? "item-words" : "item-tiles" }, tiles, rest);
}

/**
 * @param {number} game
 * @param {Item} item
 * @param {number} at
 */
function itemRow(game, item, at) {
  const out = partOf(game, item, "out");
  const label = partOf(game, item, "label");
  const remove = async () => {
    await saved();
    if (renumbering()) return;
    asked.set("removal", true);
    await edit({ op: "remove_item", game, item: item.id });
    announce(`Removed ${item.label}.`);
  };
  return h(
    "li.item-row",
    { key: "row", class: out.value ? "out" : "" },
    checkbox([picture(item.picture), h("span.unseen", {}, `Use ${item.label}`)], !out.value, (used) =>
      out.change(!used),
    ),
    h(
      "div",
      {},
      h("input", {
        value: label.value,
        dir: "auto",
        placeholder: item.picture && "Add a caption",
        "aria-label": `${item.picture ? "Caption" : "Word"} ${at + 1}`,
        "data-draft": label.draft,
        oninput: (/** @type {Event} */ event) => label.change(inputOf(event).value),
      }),
      (item.detail || item.clue) && h("small", {}, [item.detail, item.clue].filter(Boolean).join(" · ")),
    ),
    iconButton("cross", `Remove ${item.label}`, remove),
  );
}

/**
 * Warns that editing the list will disconnect it from the user's file or folder.
 * @param {number} game
 * @param {string} doing
 */
export function linkNote(game, doing) {
  const { source } = pack().games[game].effective;
  if (!source || builtInSource(game)) return null;
  const outcome =
    "copies the whole list into the pack, and later changes there will no longer reach the cards";
  return h("p.problem", {}, `This list comes from ${fileName(source)}. ${doing} here ${outcome}.`);
}

/** @param {number} game */
export function editItems(game) {
  let most = ROWS_AT_A_TIME;
  const showMore = () => {
    most += ROWS_AT_A_TIME;
    redraw();
  };
  const body = () => {
    const list = itemsOf(game);
    if (!list) return h("p", {}, "Reading the list…");
    if (!list.editable) return h("p", {}, "This list cannot be changed here. Change its file, or the YAML.");
    return [
      h("p.help", {}, "Untick one to leave it out for now. Changes are saved as you make them."),
      linkNote(game, "Retyping or removing one"),
      h(
        "ul.item-rows",
        {},
        list.items.slice(0, most).map((item, at) => itemRow(game, item, at)),
      ),
      list.items.length > most && button("Show more", showMore),
    ];
  };
  const words = !kindOf(pack().games[game]).lists_pictures;
  openDialog({ title: words ? "The words" : "The pictures", wide: true, body, actions: doneButton });
}
