// Saves a pack with its config, lists and photos as one zip, and opens such a zip as a new pack.

import { button } from "../controls/buttons.js";
import { closeDialog, openDialog } from "../controls/dialog.js";
import { fileButton } from "../controls/files.js";
import { get, getFile, packAddress, postFile } from "../core/api.js";
import { h } from "../core/dom.js";
import { saveFile } from "../core/downloads.js";
import { saving } from "../core/save-queue.js";
import { focusOn, redraw, state, toast } from "../core/state.js";

const POLL_MS = 50;

/** @param {File} file A browser names a second download "farm.cardbook (1).zip". */
export const isBackup = ({ name }) => /\.cardbook[^.]*\.zip$/i.test(name);

/**
 * @template T
 * @param {string} title
 * @param {Promise<T>} work
 */
export async function whileWaiting(title, work) {
  let open = true;
  const closed = () => {
    open = false;
  };
  openDialog({ title, body: () => h("progress", { "aria-label": title }), closed });
  redraw();
  try {
    return await work;
  } finally {
    if (open) closeDialog();
  }
}

/** @param {string} id */
async function saveBackup(id) {
  // A backup matters most when changes cannot be saved, so it does not wait for them then.
  while (saving.queue.length && !(saving.stopped || saving.conflict || saving.trouble)) {
    await new Promise((wake) => setTimeout(wake, POLL_MS));
  }
  const stuck = saving.queue.length > 0;
  const name = `${id.replace(/\.ya?ml$/i, "")}.cardbook.zip`;
  saveFile(await whileWaiting("Saving a backup", getFile(`${packAddress(id)}/backup`)), name);
  const lacking = stuck ? " It lacks the changes that are not saved." : "";
  toast(`${name} is in your downloads. It holds the players’ names and your photos.${lacking}`);
}

/** @param {File[]} files */
export async function openBackups(files) {
  for (const file of files) {
    const { id, was } = await whileWaiting(`Opening ${file.name}`, postFile("backups", file));
    state.home = await get("home");
    const beside = id === was ? "" : ` The ${was} that was here has not been changed.`;
    toast(`The backup is now in My packs, as ${id}.${beside}`);
    focusOn(".own a.pack");
  }
}

/**
 * @param {string} id
 * @param {import("../core/dom.js").Props} [props]
 */
export const saveBackupButton = (id, props) => button("Save a backup", () => saveBackup(id), props);

export const openBackupButton = () =>
  fileButton("Open a backup", openBackups, { accept: ".zip", multiple: true, look: "button" });
