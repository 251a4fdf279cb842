// Deletes one pack, or everything, from this browser, and tells the site's other tabs.

/** @import { Home } from "../../static/types.js" */
import { button } from "../../static/controls/buttons.js";
import { ask } from "../../static/controls/dialog.js";
import { packAddress, post } from "../../static/core/api.js";
import { focusOn, redraw, state, toast } from "../../static/core/state.js";
import { tryStorage } from "../../static/core/unsaved-changes.js";
import { whileWaiting } from "../../static/screens/backups.js";
import { deleteFolder, exclusively, SITE_PATH } from "../database.js";

/** @typedef {{ id: string, folder: string } | null} Deleted One pack and its folder, or null for everything. */

const deletions = new BroadcastChannel(`cardbook ${SITE_PATH} deleted`);

/**
 * Forgets unsaved changes, typed text and the calling app's games, but none of another site on this host.
 * @param {Deleted} pack
 */
function forgetChangesAndGames(pack) {
  const place = pack ? JSON.stringify([SITE_PATH, pack.id]) : `[${JSON.stringify(SITE_PATH)},`;
  const games = `cardbook:${decodeURIComponent(SITE_PATH)}output/${pack ? `${pack.folder}/` : ""}`;
  const ours = [`unsaved ${place}`, `typed ${place}`, games];
  tryStorage(() => {
    for (const key of Object.keys(localStorage)) {
      if (ours.some((start) => key.startsWith(start))) localStorage.removeItem(key);
    }
  });
}

/** @param {Deleted} pack What this tab or another has deleted. */
function afterDeleting(pack) {
  forgetChangesAndGames(pack);
  if (pack && state.pack?.id !== pack.id) {
    state.home.own = state.home.own.filter(({ id }) => id !== pack.id);
    return redraw();
  }
  // An editor records its unsaved changes as it is left.
  window.addEventListener("pagehide", () => forgetChangesAndGames(pack));
  location.replace(SITE_PATH);
}

/** @param {Deleted} pack */
function tellEveryTab(pack) {
  deletions.postMessage(pack);
  afterDeleting(pack);
}

export function followOtherTabs() {
  deletions.onmessage = ({ data }) => afterDeleting(data);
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
  const { folder } = await whileWaiting(`Deleting “${title}”`, post(`${packAddress(id)}/delete`));
  tellEveryTab({ id, folder });
  toast(`“${title}” has been deleted.`);
  focusOn(".own a.pack, .way");
}

/** @param {Home["own"][number]} pack */
export const deleteButton = (pack) =>
  button("Delete", () => deletePack(pack), { class: "link", "aria-label": `Delete ${pack.id}` });

export async function deleteEverything() {
  const text =
    "All your packs, names, photos and games in progress will be deleted from this browser. " +
    "This cannot be undone. Backups and other files that you have downloaded are not deleted.";
  if (!(await ask({ title: "Delete everything?", text, yes: "Delete everything", no: "Keep my packs" })))
    return;
  await exclusively(deleteFolder);
  tellEveryTab(null);
}
