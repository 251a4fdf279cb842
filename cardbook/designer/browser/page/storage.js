// What the gallery says about the browser's storage, and the buttons that delete a pack or everything.

/** @import { Home } from "../../static/types.js" */
import { button } from "../../static/controls/buttons.js";
import { ask, doneButton, openDialog } from "../../static/controls/dialog.js";
import { packAddress, post } from "../../static/core/api.js";
import { h } from "../../static/core/dom.js";
import { keeping } from "../../static/core/keeping.js";
import { focusOn, redraw, showError, state, toast } from "../../static/core/state.js";
import { tryStorage } from "../../static/core/unsaved-changes.js";
import { whileWaiting } from "../../static/screens/backups.js";
import { deleteFolder, exclusively, hasPacks, SITE_PATH } from "../database.js";
import { explainIfCutShort } from "./cut-short.js";
import { copySite, offline } from "./offline.js";

const deletions = new BroadcastChannel(`cardbook ${SITE_PATH} deleted`);
let [persisted, asked, packsExpected] = [false, false, false];

/** `listed` is false until the engine has started, and has found the user's packs. */
export const storage = { listed: false };

/** Firefox puts the question to the user, so it is asked only once there is something to keep. */
export async function askToPersist() {
  if (asked) return;
  asked = true;
  // Some builds of WebKit have no storage manager.
  persisted = (await navigator.storage?.persist()) ?? false;
  redraw();
}

/**
 * Forgets unsaved changes, typed text and the calling app's games, but none of another site on this host.
 * @param {string} [id] One pack's, or else all.
 */
function forgetChangesAndGames(id) {
  const place = JSON.stringify([SITE_PATH, id]).replace("null]", "");
  const folder = id ? `${id.replace(/\.\w+$/, "")}/` : "";
  const ours = [
    `unsaved ${place}`,
    `typed ${place}`,
    `cardbook:${decodeURIComponent(SITE_PATH)}output/${folder}`,
  ];
  tryStorage(() => {
    for (const key of Object.keys(localStorage)) {
      if (ours.some((start) => key.startsWith(start))) localStorage.removeItem(key);
    }
  });
}

/** @param {string} [id] The pack that this tab or another has deleted, unless it was everything. */
function afterDeleting(id) {
  forgetChangesAndGames(id);
  if (id && state.pack?.id !== id) {
    state.home.own = state.home.own.filter((pack) => pack.id !== id);
    return redraw();
  }
  // An editor records its unsaved changes as it is left.
  window.addEventListener("pagehide", () => forgetChangesAndGames(id));
  location.replace(SITE_PATH);
}

/** @param {Home["own"][number]} pack */
async function deletePack({ id, title, made }) {
  const built = made
    ? "Its cards and games in progress go too, so you could no longer add players to what you have printed. "
    : "";
  const text =
    `This deletes ${id} from this browser, with its names, and any photos and lists that only it uses. ` +
    `${built}This cannot be undone, unless you have saved a backup.`;
  if (!(await ask({ title: `Delete “${title}”?`, text, yes: "Delete this pack", no: "Keep it" }))) return;
  await whileWaiting(`Deleting “${title}”`, post(`${packAddress(id)}/delete`));
  deletions.postMessage({ id });
  afterDeleting(id);
  toast(`“${title}” has been deleted.`);
  focusOn(".own a.pack, .way");
}

/** @param {Home["own"][number]} pack */
const deleteButton = (pack) =>
  button("Delete", () => deletePack(pack), { class: "link", "aria-label": `Delete ${pack.id}` });

async function deleteEverything() {
  const text =
    "All your packs, names, photos and games in progress will be deleted from this browser. " +
    "This cannot be undone. Backups and other files that you have downloaded are not deleted.";
  if (!(await ask({ title: "Delete everything?", text, yes: "Delete everything", no: "Keep my packs" })))
    return;
  await exclusively(deleteFolder);
  deletions.postMessage({});
  afterDeleting();
}

const risk = () =>
  persisted
    ? "This browser has agreed to keep them until you clear its data."
    : "This browser may clear them when the device is short of space, and Safari does after a week without a visit.";

function explain() {
  copySite();
  openDialog({
    title: "Where your packs are kept",
    body: () =>
      h(
        "div.paragraphs",
        {},
        h(
          "p",
          {},
          "Your packs, names and photos are kept in this browser, on this device. Nothing is sent anywhere.",
        ),
        h("p", {}, risk(), " A private window or a guest’s account forgets them when it is closed."),
        h(
          "p",
          {},
          "Save a backup of any pack that you have printed. It also takes the pack to another device.",
        ),
        h(
          "p",
          { role: "status" },
          offline.ready
            ? "cardbook works here without the internet."
            : "cardbook is not yet ready to work without the internet.",
        ),
      ),
    actions: () => [button("Delete everything", deleteEverything), doneButton()],
  });
}

function note() {
  const warn = !persisted && state.home.own.length > 0;
  const where = warn
    ? "This browser may clear your packs, so save backups. "
    : "Your packs are kept in this browser. ";
  return h(
    "p.folder.wraps",
    {},
    storage.listed ? where : "Looking for your packs… ",
    button("Storage and privacy", explain, { class: "link" }),
  );
}

/** The engine takes seconds to start, in which an empty gallery would look as if the packs were lost. */
const awaited = () =>
  packsExpected &&
  !storage.listed &&
  h("section.shelf.awaited", {}, h("h2", {}, "My packs"), h("p", { role: "status" }, "Opening your packs…"));

export function keepInBrowser() {
  const files = () => "It is kept only in this browser, so save a backup of what you print.";
  Object.assign(keeping, { place: () => SITE_PATH, note, files, deleteButton, awaited });
  deletions.onmessage = ({ data }) => afterDeleting(data.id);
  explainIfCutShort();
  hasPacks().then((found) => {
    packsExpected = found;
    redraw();
  });
  navigator.storage?.persisted().then((granted) => {
    persisted ||= granted;
    redraw();
  }, showError);
}
