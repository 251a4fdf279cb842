// What the gallery says about the browser's storage.

import { button } from "../../static/controls/buttons.js";
import { doneButton, openDialog } from "../../static/controls/dialog.js";
import { h } from "../../static/core/dom.js";
import { keeping } from "../../static/core/keeping.js";
import { redraw, showError, state } from "../../static/core/state.js";
import { hasPacks, SITE_PATH } from "../database.js";
import { explainIfCutShort } from "./cut-short.js";
import { deleteButton, deleteEverything, followOtherTabs } from "./deleting.js";
import { copySite, offline } from "./offline.js";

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
  followOtherTabs();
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
