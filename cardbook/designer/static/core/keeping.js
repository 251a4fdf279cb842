// Where the packs are kept. The web site, which keeps them in the browser, replaces these functions.

/** @import { Content } from "./dom.js" */
import { h } from "./dom.js";
import { state } from "./state.js";

export const keeping = {
  /** Tells these packs from those of another designer on the same host. */
  place: () => state.home.folder,
  /** @returns {Content} What the gallery says of it. */
  note: () => h("p.folder", {}, `Your packs are kept in ${state.home.folder}`),
  /** @param {string} folder A made pack's. */
  files: (folder) => `Kept in ${folder}`,
  /** @type {(pack: import("../types.js").Home["own"][number]) => Content} A folder's files are the user's to delete. */
  deleteButton: () => null,
  /** @returns {Content} What stands in for the user's packs, until they are listed. */
  awaited: () => null,
};
