// Shares a built pack with phones where the designer has no server: the user puts its site on a web host.

/** @import { Problem } from "../types.js" */
import { button } from "../controls/buttons.js";
import { cancelButton, doneButton, openDialog } from "../controls/dialog.js";
import { problemList } from "../controls/problems.js";
import { post } from "../core/api.js";
import { h, inputOf } from "../core/dom.js";
import { inPack, redraw, showError } from "../core/state.js";

/** @typedef {{ hosted_at: string, site: string, invites: string | null, caller: string | null, problems: Problem[] }} Site */

const NEW_TAB = { target: "_blank", rel: "noopener noreferrer" };

/** @param {Site} site */
const stepsView = ({ hosted_at: address, site, invites, caller, problems }) => [
  h(
    "ol.site-steps",
    {},
    h("li", {}, h("a", { href: site, download: true }, "Download the site"), ", and unzip it."),
    h("li", {}, address ? `Put its files at ${address}` : "Put its files on a web host."),
    h(
      "li",
      {},
      invites
        ? h("a", { href: invites, ...NEW_TAB }, "Print a code for each player")
        : "Come back here and type its address, to get a code for each player.",
      caller && [" · ", h("a", { href: caller, ...NEW_TAB }, "The caller’s page")],
    ),
  ),
  h(
    "p.help",
    {},
    "Nobody can see the names or cards on the site without a code. If you make the pack again, put up a new site.",
  ),
  problemList(problems),
];

/** @param {string} address Where the site was last said to be. */
export function shareAsSite(address) {
  /** @type {Site | null} */
  let site = null;
  let working = false;
  const prepare = async () => {
    working = true;
    redraw();
    try {
      site = await post(inPack("share"), { address });
    } finally {
      working = false;
      redraw();
    }
  };
  /** @param {Event} event */
  const oninput = (event) => {
    address = inputOf(event).value;
  };
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    if (event.key === "Enter" && !working) prepare().catch(showError);
  };
  const question = () => [
    h(
      "p",
      {},
      "Each player gets their own cards on their own phone. cardbook makes a small web site for this game, which you put on any web host.",
    ),
    h(
      "div.field",
      {},
      h("label.label", { for: "site-address" }, "Where will it be?"),
      h("input", {
        id: "site-address",
        value: address,
        inputmode: "url",
        autocapitalize: "off",
        oninput,
        onkeydown,
      }),
      h("p.help", {}, "Such as example.org/bingo. Leave this empty if you do not know yet."),
    ),
  ];
  const label = () => (working ? "Making the site…" : "Make the site");
  openDialog({
    title: "Share to phones",
    body: () => (site ? stepsView(site) : question()),
    actions: () =>
      site
        ? doneButton()
        : [cancelButton(), button(label(), prepare, { class: "button primary", off: working })],
  });
}
