// A browser kills a tab that runs out of memory, with no word to the page. The next page in that tab explains.

import { showError } from "../../static/core/state.js";
import { tryStorage } from "../../static/core/unsaved-changes.js";
import { SITE_PATH } from "../database.js";

const KEY = `building ${SITE_PATH}`;

/** @param {boolean} building */
export const noteBuilding = (building) =>
  tryStorage(() => (building ? sessionStorage.setItem(KEY, "yes") : sessionStorage.removeItem(KEY)));

export function explainIfCutShort() {
  if (tryStorage(() => sessionStorage.getItem(KEY))) {
    showError(
      "This tab stopped while it was making a pack, probably because it ran out of memory. " +
        "Your work is safe. Close other tabs and try again, or use fewer players or photos.",
    );
  }
  noteBuilding(false);
  // A page that is left on purpose gets this event, and one that is killed does not.
  addEventListener("pagehide", () => noteBuilding(false));
}
