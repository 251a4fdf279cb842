// The first screen: ways to start, the user's own packs, and the ready ones by occasion.

/** @import { Home, Pack } from "../types.js" */
import { button } from "../controls/buttons.js";
import { cancelButton, closeDialog, openDialog } from "../controls/dialog.js";
import { radios, storedText } from "../controls/fields.js";
import { fileButton, LISTS, PHOTOS, upload } from "../controls/files.js";
import { emoji, picture } from "../controls/pictures.js";
import { get, packAddress, post } from "../core/api.js";
import { h } from "../core/dom.js";
import { keeping } from "../core/keeping.js";
import { capitalised } from "../core/labels.js";
import { focusOn, redraw, showError, state } from "../core/state.js";
import { keepText } from "../core/stored-text.js";
import { giveUploads } from "../game/dropped-files.js";
import { addWords, wordBox } from "../game/typed-words.js";
import { isBackup, openBackupButton, openBackups, saveBackupButton } from "./backups.js";
import { openEditor } from "./editor.js";

const FIRST_OWN = 8;
let occasion = "";
let allOwn = false;
let creating = false;

/** @param {string} id */
const linkTo = (id) => `?${new URLSearchParams({ pack: id })}`;

/** @param {Pack} pack */
function enter(pack) {
  history.pushState(null, "", linkTo(pack.id));
  openEditor(pack);
  focusOn("#panel");
}

/**
 * Without loading the page again, which on the web site would start its engine again.
 * @param {string} id
 * @param {MouseEvent} event
 */
async function openOwn(id, event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const pack = await get(packAddress(id)).catch(showError);
  if (pack && !state.pack && !creating) enter(pack);
}

/**
 * @param {object} from What the new pack starts as.
 * @param {(id: string) => Promise<boolean>} [prepare] If this fails, the pack is not kept.
 */
async function create(from, prepare) {
  if (creating) return;
  creating = true;
  try {
    const created = await post("packs", from);
    if (prepare && !(await prepare(created.id)))
      return void (await post(`${packAddress(created.id)}/discard`));
    enter(created);
  } finally {
    creating = false;
  }
}

/** @param {File[]} files A list's pack is named after the list. */
function titleFor(files) {
  const { name } = files[0];
  const isList = files.length === 1 && LISTS.split(",").some((ending) => name.toLowerCase().endsWith(ending));
  if (!isList) return "Photo Bingo";
  const words = capitalised(name.replace(/( ?\(\d+\))?\.\w+$/, "").replace(/[-_\s]+/g, " ")).trim();
  return /bingo/i.test(words) ? words : `${words} Bingo`;
}

/** @param {File[]} files Photos or a list, for a new pack. */
export async function startWith(files) {
  if (files.every(isBackup)) return openBackups(files);
  /** @type {import("../controls/files.js").Upload[]} */
  let uploads = [];
  await create({ title: titleFor(files) }, async (id) => {
    uploads = await upload(files, ["picture", "list"], id);
    return uploads.length > 0;
  });
  if (uploads.length) await giveUploads(0, uploads, { fit: true });
}

function startWithWords() {
  const words = storedText("first words");
  const start = async () => {
    const text = words.text();
    closeDialog();
    await create({ ready: "words", title: "Word Bingo" }, async () => {
      words.keep("");
      return true;
    });
    if (!state.pack || !text.trim()) return;
    keepText(wordBox(0), text);
    await addWords(0, true);
  };
  openDialog({
    title: "Use my words",
    body: () => [
      h("label.label", { for: "words" }, "Type or paste them, one on each line"),
      h("textarea", { id: "words", rows: 10, autofocus: true, ...words.props() }),
      h("p.help", {}, "Or ", fileButton("choose a spreadsheet or a list", startWith, { accept: LISTS }), "."),
    ],
    actions: () => [
      cancelButton(),
      button(words.text().trim() ? "Use these words" : "Start with an example", start, {
        class: "button primary",
      }),
    ],
  });
}

/**
 * @param {{ title: string, description: string, picture: string }} pack
 * @param {string} [note]
 */
const cardOf = (pack, note = capitalised(pack.description)) => [
  h("span.paper", {}, picture(pack.picture)),
  h("b", { dir: "auto" }, pack.title),
  h("small", {}, note),
];

function hero() {
  /** @type {(sign: string, title: string, note: string) => import("../core/dom.js").Content} */
  const way = (sign, title, note) => [emoji(sign), h("span", {}, h("b", {}, title), h("small", {}, note))];
  return h(
    "section.hero",
    {},
    h("h1", {}, "Make your own bingo"),
    h("p", {}, "Start with something of yours, or pick a ready pack below. Each can be printed as it is."),
    h(
      "div.ways",
      {},
      fileButton(way("📷", "Use my photos", "Choose them, or drop them here"), startWith, {
        accept: PHOTOS,
        multiple: true,
        look: "way first",
      }),
      button(way("📝", "Use my words", "Type, paste or bring a spreadsheet"), startWithWords, {
        class: "way",
      }),
      button(
        way("🎟️", "Classic numbers", "90-ball tickets, or 75-ball cards"),
        () => create({ ready: "uk90" }),
        { class: "way" },
      ),
    ),
  );
}

/** @param {Home["own"]} own */
function ownPacks(own) {
  const showAll = () => {
    allOwn = true;
    redraw();
  };
  /** @param {Home["own"][number]} pack */
  const card = (pack) =>
    h(
      "li",
      { key: pack.id },
      h(
        "a.pack",
        { href: linkTo(pack.id), onclick: openOwn.bind(null, pack.id) },
        cardOf(pack, pack.made ? `${pack.id} · made` : pack.id),
      ),
      h(
        "div.pack-links",
        {},
        button("Make a copy", () => create({ copy: pack.id }), {
          class: "link",
          "aria-label": `Make a copy of ${pack.id}`,
        }),
        saveBackupButton(pack.id, { class: "link", "aria-label": `Save a backup of ${pack.id}` }),
        keeping.deleteButton(pack),
      ),
    );
  return h(
    "section.shelf.own",
    {},
    h("h2", {}, "My packs"),
    h("ul.packs", {}, (allOwn ? own : own.slice(0, FIRST_OWN)).map(card)),
    !allOwn && own.length > FIRST_OWN && button(`Show all ${own.length}`, showAll),
  );
}

/** @param {Home["occasions"][number]} shelf */
function readyPacks({ name, packs }) {
  const cards = packs.map((pack) =>
    h(
      "li",
      { key: pack.name },
      button(cardOf(pack), () => create({ ready: pack.name }), { class: "pack" }),
    ),
  );
  return h("section.shelf", { key: name }, h("h2", {}, name), h("ul.packs", {}, cards));
}

export function galleryView() {
  const { occasions, own } = state.home;
  const choices = [{ name: "", label: "All" }, ...occasions.map(({ name }) => ({ name, label: name }))];
  /** @param {string} name */
  const choose = (name) => {
    occasion = name;
    redraw();
  };
  return h(
    "div.gallery",
    {},
    h("header.bar", {}, h("span.brand", {}, "cardbook"), keeping.note(), openBackupButton()),
    h(
      "main",
      {},
      hero(),
      own.length > 0 ? ownPacks(own) : keeping.awaited(),
      h(
        "fieldset.shelf",
        {},
        h("legend.unseen", {}, "Occasion"),
        radios("occasion", "chips", choices, occasion, choose),
      ),
      occasions.filter(({ name }) => !occasion || name === occasion).map(readyPacks),
    ),
  );
}
