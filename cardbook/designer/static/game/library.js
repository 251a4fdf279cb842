// The built-in picture sets, word lists and single pictures.

/** @import { Content } from "../core/dom.js" */
import { button } from "../controls/buttons.js";
import { closeDialog, doneButton, openDialog } from "../controls/dialog.js";
import { picture } from "../controls/pictures.js";
import { get } from "../core/api.js";
import { h, inputOf } from "../core/dom.js";
import { Fetched } from "../core/fetched.js";
import { counted } from "../core/labels.js";
import { edit, undoOrRedo } from "../core/save-queue.js";
import { pack, redraw, state, toast } from "../core/state.js";

export const THEME_SET = { name: "theme", label: "The set that suits the theme" };

/**
 * @param {number} game
 * @param {{ name: string }} source
 * @param {Content} content
 */
function sourceButton(game, { name }, content) {
  const key = pack().games[game].effective.kind;
  const choose = () => {
    closeDialog();
    const own = Array.isArray(pack().games[game].values[key]);
    edit({ op: "set", path: ["games", game, key], value: name });
    if (own) toast(`These replace the ${key} that you had.`, { undo: () => undoOrRedo("undo") });
  };
  return button(content, choose, {
    class: "option",
    "aria-current": pack().games[game].effective.source === name,
  });
}

/** @param {number} game */
export function choosePictureSet(game) {
  const sets = () =>
    state.catalogue.pictures.map((set) =>
      sourceButton(game, set, [
        h("span.samples", {}, set.samples.slice(0, 4).map(picture)),
        h("b", {}, set.label),
      ]),
    );
  openDialog({
    title: "Choose a set of pictures",
    wide: true,
    body: () => h("div.options.sets", {}, sets(), sourceButton(game, THEME_SET, h("b", {}, THEME_SET.label))),
  });
}

/** @param {number} game */
export function chooseWordList(game) {
  const lists = () =>
    state.catalogue.words.map((list) =>
      sourceButton(
        game,
        list,
        h("span", {}, h("b", {}, list.label), h("small.sentence", {}, list.description)),
      ),
    );
  openDialog({ title: "Choose a list of words", wide: true, body: () => h("div.options", {}, lists()) });
}

/** @param {number} game */
export function searchPictures(game) {
  /** @type {Fetched<{ pictures: { value: string, label: string, picture: string }[] }>} */
  const search = new Fetched(80);
  const added = new Set();
  let query = "";
  /** @param {Event} event */
  const oninput = (event) => {
    query = inputOf(event).value;
    redraw();
  };
  /** @param {string} value */
  const add = (value) => {
    added.add(value);
    return edit({ op: "add_items", game, values: [value] });
  };
  const body = () => {
    const q = query.trim();
    const language = pack().effective.language ?? "en";
    const found = q ? search.get("", q, () => get("pictures", { q, language }))?.pictures : undefined;
    const outcome = found?.length
      ? `${counted(found.length, "picture")}. Tap one to add it.`
      : "No picture fits that word. Try another, or add a photo of your own.";
    return [
      h("input", {
        type: "search",
        autofocus: true,
        "aria-label": "Search by name",
        placeholder: "Search by name: dog, cake, train…",
        value: query,
        oninput,
      }),
      h("p.help", { role: "status" }, found && outcome),
      h(
        "div.found",
        {},
        found?.map(({ value, label, picture: src }) =>
          button(
            [picture(src), h("span", {}, label), added.has(value) && h("b", {}, "Added")],
            () => add(value),
            { key: value, class: "option", off: added.has(value) },
          ),
        ),
      ),
    ];
  };
  openDialog({ title: "Find more pictures", wide: true, body, actions: doneButton });
}
