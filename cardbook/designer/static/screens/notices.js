// What the page says about saving, and its brief messages.

/** @import { Change } from "../core/unsaved-changes.js" */
import { button, iconButton } from "../controls/buttons.js";
import { doneButton, openDialog } from "../controls/dialog.js";
import { h } from "../core/dom.js";
import { counted } from "../core/labels.js";
import { resolveConflict, saving } from "../core/save-queue.js";
import { closeToast, state } from "../core/state.js";

export function savingStatus() {
  const stuck = saving.stopped || saving.conflict || saving.trouble;
  return h("span.saved", {}, !saving.queue.length ? "Saved" : stuck ? "Not saved" : "Saving…");
}

/** @param {Change} change */
function described({ action, text, edits }) {
  if (!edits) return text ?? action;
  const lines = edits.map(({ op, path, ...rest }) => {
    const place = path?.map((/** @type {string | number} */ step) =>
      typeof step === "number" ? step + 1 : step,
    );
    const parts = Object.values(rest).map((part) => (typeof part === "string" ? part : JSON.stringify(part)));
    return `${place?.join(" ") ?? op.replace("_", " ")}: ${parts.join(", ")}`;
  });
  return lines.join("\n");
}

function showUnsaved() {
  const value = saving.queue.map(described).join("\n");
  openDialog({
    title: "Not saved yet",
    body: () => h("textarea", { rows: 12, readonly: true, "aria-label": "The changes, to copy", value }),
    actions: doneButton,
  });
}

/** @param {...import("../core/dom.js").Content} content */
const notice = (...content) => h("div.notice", { role: "alert" }, ...content);

export function savingNotice() {
  const { conflict, stopped, trouble, queue, kept } = saving;
  const show = queue.length > 0 && button("Show my changes", showUnsaved, { class: "link" });
  const drop = button("Drop my change", () => resolveConflict(false), { class: "button small" });
  if (conflict) {
    const whole = queue[0]?.action === "text";
    return notice(
      h(
        "p",
        {},
        h("b", {}, "The same thing was changed somewhere else"),
        " while you were changing it here. Nothing has been overwritten. ",
        show,
      ),
      button(whole ? "Replace it with my YAML" : "Keep my change", () => resolveConflict(true), {
        class: "button small",
      }),
      drop,
    );
  }
  if (stopped) {
    // Only a page on the same port can read the stored changes.
    const port = queue.length ? ` --port ${location.port}` : "";
    const waiting = `${counted(queue.length, "change")} will be saved when it is back${kept ? "" : ", if this page stays open"}. `;
    return notice(
      h(
        "p",
        {},
        h("b", {}, "The designer has stopped."),
        ` Start it again with “cardbook design${port}”, and open this pack in the page that it opens. `,
        queue.length ? waiting : "All your changes are saved.",
        show,
      ),
    );
  }
  return trouble && notice(h("p", {}, trouble, " ", show), queue.length > 0 && drop);
}

export function toastView() {
  const note = state.toast;
  if (!note) return null;
  const undo = () => {
    closeToast();
    note.undo?.();
  };
  return h(
    "aside.toast",
    { class: note.bad ? "bad" : "", "aria-label": "Note" },
    h("p", {}, note.text),
    note.undo && button("Undo that", undo, { class: "link" }),
    iconButton("cross", "Close this note", closeToast),
  );
}
