// The real page, the strip of all the pages, and the game's figures.

/** @import { PageChoice, Problem } from "../types.js" */
import { button, iconButton } from "../controls/buttons.js";
import { select } from "../controls/fields.js";
import { picture } from "../controls/pictures.js";
import { allProblems, fixButtons, isError, isQuestion, sectionOf } from "../controls/problems.js";
import { yamlButton } from "../controls/schema-fields.js";
import { get } from "../core/api.js";
import { h, inputOf } from "../core/dom.js";
import { Fetched } from "../core/fetched.js";
import { focusOn, gameIndex, goTo, inPack, pack, redraw, state } from "../core/state.js";

/** @typedef {{ version: string, problems: Problem[] }} Findings */

const MOST_NAMES = 300;
const STAGE_MARGIN = 22;
const LANE = Math.random().toString(36).slice(2);

/** What is being looked at. All count from 1. */
const view = { role: "cards", game: 1, player: 1, page: 1 };
let followed = "";
let enlarged = false;
let isVoid = false;
/** The preview waits for a large or planned pack to be dealt. */
let dealing = false;

/** @type {Fetched<Findings & { image: string | null, pages: number, void?: true }>} */
const preview = new Fetched();
/** @type {Fetched<{ pages: PageChoice[] }>} */
const strip = new Fetched(1200);
/** @type {Fetched<Findings & { text: string[] }>} */
const figures = new Fetched(700);

/** The last page that could be drawn, which stays while the pack has errors. */
let good = { image: "", pages: 1, version: "" };

/**
 * @param {string} role
 * @param {number | null} [game]
 * @param {{ page?: number, player?: number }} [which]
 */
export function turnTo(role, game, { page = 1, player = view.player } = {}) {
  Object.assign(view, { role, game: game ?? view.game, page, player });
  redraw();
  queueMicrotask(revealThumbnail);
}

export const viewedPlayer = () => view.player;

/** The number of the game that is being edited, if any is. */
const openGame = () => pack().games[gameIndex()]?.number;

function revealThumbnail() {
  document
    .querySelector(".thumbnail[aria-current=true]")
    ?.scrollIntoView({ block: "nearest", inline: "center" });
}

/** Requests the current preview and figures, and returns the problems that they found. */
export function previewProblems() {
  const { version, sound, players } = pack();
  if (state.section !== followed && openGame()) turnTo("cards", openGame());
  followed = state.section;
  if (!sound || state.section === "made") return [];
  view.player = Math.min(view.player, players.count);
  const latest = preview.get("", [version, view, enlarged], loadPreview);
  if (latest?.image || latest?.void) good = { ...latest, image: latest.image ?? "" };
  isVoid = Boolean(latest?.void);
  // An older warning stays until it is known to be gone, or it would blink at each keystroke.
  return [latest, figuresNow()].flatMap((found) =>
    found?.version === version
      ? (found.problems ?? [])
      : (found?.problems ?? []).filter((one) => !isError(one)).map((one) => ({ ...one, stale: true })),
  );
}

/** A slow deal is asked for separately, so that edits are saved meanwhile. */
async function loadPreview() {
  const query = { ...view, height: wantedHeight() };
  const answer = await get(inPack("preview"), { ...query, lane: LANE });
  if (answer) dealing = Boolean(answer.dealing);
  if (!answer?.dealing) return answer;
  redraw();
  return get(inPack("dealt-preview"), { ...query, version: answer.version });
}

function blankNote() {
  if (isVoid) return "This player’s cards are void, so they get no pages.";
  return pack().sound && !allProblems().some(isError) ? "Drawing…" : "";
}

/** In the screen's own pixels, which decides how fine the page's photos are. */
function wantedHeight() {
  const room = (document.querySelector(".stage")?.clientHeight ?? innerHeight * 0.8) - STAGE_MARGIN;
  return Math.round(Math.min(Math.max(room, 400) * Math.min(devicePixelRatio, 2) * (enlarged ? 2 : 1), 2000));
}

function figuresNow() {
  const query = { game: view.game };
  const { sound, version } = pack();
  return figures.get("", [version, query], async () => (sound ? get(inPack("figures"), query) : null));
}

function playerChoice() {
  const { list, count } = pack().players;
  /** @param {string} number */
  const choose = (number) => {
    view.player = Math.max(1, Math.min(Math.floor(Number(number)) || 1, count));
    redraw();
  };
  if (!count) return h("span");
  if (count > MOST_NAMES) {
    const onchange = (/** @type {Event} */ event) => choose(inputOf(event).value);
    const mounted = (/** @type {HTMLInputElement} */ input) => Object.assign(input, { value: view.player });
    return h("label", {}, "Player", h("input", { type: "number", min: 1, max: count, onchange, mounted }));
  }
  const names = Array.from({ length: count }, (_, at) => ({
    name: `${at + 1}`,
    label: list[at]?.name ?? `Player ${at + 1}`,
  }));
  return h("label", {}, "Pages for", select(names, `${view.player}`, choose, {}));
}

function pager() {
  const page = Math.min(view.page, good.pages);
  /** @param {number} step */
  const turn = (step) => () => {
    view.page = page + step;
    redraw();
  };
  return h(
    "div.row",
    {},
    iconButton("left", "Previous page", turn(-1), { off: page === 1, "data-repeats": true }),
    `${page} of ${good.pages}`,
    iconButton("right", "Next page", turn(1), { off: page >= good.pages, "data-repeats": true }),
  );
}

/** @param {PageChoice} page */
const isShown = ({ role, game }) => role === view.role && (game ?? view.game) === view.game;

/** @param {PageChoice[]} pages */
function stripView(pages) {
  /** @param {PageChoice} page */
  const thumbnail = (page) =>
    h(
      "li",
      {
        key: `${page.role} ${page.game}`,
        class: page.for,
        mounted: () => isShown(page) && queueMicrotask(revealThumbnail),
      },
      button(
        [h("span.paper", {}, picture(page.picture)), h("small", {}, page.label)],
        () => turnTo(page.role, page.game),
        {
          class: "thumbnail",
          title: page.label,
          "aria-current": isShown(page),
        },
      ),
    );
  return h("ul.strip", { "aria-label": "Pages" }, pages.map(thumbnail));
}

function waitingNote() {
  const problem = allProblems().find(isError);
  if (!problem) return null;
  const section = sectionOf(problem);
  const show = () => {
    goTo(section);
    focusOn("#panel");
    queueMicrotask(() =>
      document.querySelector(".panel .problem.error")?.scrollIntoView({ block: "center" }),
    );
  };
  return h(
    "div.waiting",
    {},
    h(
      "p",
      {},
      h(
        "b",
        {},
        good.image && good.version !== pack().version ? "This is the last good page. " : "To mend first: ",
      ),
      problem.cause.split("\n")[0],
    ),
    !isQuestion(problem) && fixButtons(problem),
    state.section !== "yaml" && (section ? button("Show me", show, { class: "link" }) : yamlButton()),
  );
}

/** @param {string} text */
const withBoldFigures = (text) =>
  text.split(/(\d[\d,.]*%?(?: (?:call|minute|sheet)s?)?)/).map((run, at) => (at % 2 ? h("b", {}, run) : run));

export function previewView() {
  const { version, sound, games } = pack();
  const query = { player: view.player };
  const pages =
    strip.get("", [version, query], async () => (sound ? get(inPack("pages"), query) : null))?.pages ?? [];
  const lastGame = Math.max(1, ...pages.map(({ game }) => game ?? 1));
  if (strip.fresh && sound && pages.length > 0) view.game = Math.min(view.game, lastGame);
  if (!games.length) view.role = state.catalogue.stand_ins[view.role] ?? view.role;
  const current = pages.find(isShown);
  const text = figuresNow()?.text ?? [];
  const enlarge = () => {
    enlarged = !enlarged;
    redraw();
  };
  const alt = `Preview of ${current?.label ?? "the page"}`;
  return h(
    "section.preview",
    { "aria-label": "Preview" },
    h(
      "div.preview-tools",
      {},
      current?.for === "caller" ? h("b", {}, "For the caller") : playerChoice(),
      dealing && sound && !preview.fresh
        ? h("span.help", { role: "status" }, "Dealing…")
        : good.pages > 1
          ? pager()
          : h("span"),
      button("Zoom", enlarge, { class: "button small", "aria-pressed": enlarged }),
    ),
    h(
      "div.stage",
      {
        key: "stage",
        class: enlarged ? "enlarged" : "",
        "aria-busy": sound && !preview.fresh,
        tabindex: enlarged ? 0 : null,
      },
      good.image
        ? h("img", { id: "preview", src: good.image, alt, "data-version": good.version })
        : h("div.blank", {}, blankNote()),
      waitingNote(),
    ),
    stripView(pages),
    h(
      "p.figures",
      { key: "figures", class: figures.fresh && sound ? "" : "stale" },
      text.length > 0 && lastGame > 1 && view.game !== openGame() && `Game ${view.game}: `,
      text.map((part) => h("span", {}, withBoldFigures(part))),
    ),
  );
}
