// What the whole page shares: the open pack, where the user is in it, and the means to draw again.

/** @import { Catalogue, Game, GameKind, Home, Pack, Path, Written } from "../types.js" */
import { packAddress } from "./api.js";
import { byId } from "./dom.js";

export const state = {
  /** Both are loaded before anything is drawn. */
  catalogue: /** @type {Catalogue} */ ({}),
  home: /** @type {Home} */ ({}),
  /** @type {Pack | null} */
  pack: null,
  /** "players", "look", "printing", "game-N" (from 1), "yaml" or "made". */
  section: "game-1",
  /** @type {{ text: string, undo?: () => void, bad?: boolean } | null} */
  toast: null,
};

/** The pack, for views and actions that exist only while one is open. */
export const pack = () => /** @type {Pack} */ (state.pack);

/** @param {string} part */
export const inPack = (part) => `${packAddress(pack().id)}/${part}`;

/** The game being edited, from 0, or -1. */
export const gameIndex = () => Number(/^game-(\d+)$/.exec(state.section)?.[1] ?? 0) - 1;

/** @param {Game} game */
export const kindOf = (game) => state.catalogue.kinds[game.effective.kind];

/** The kinds of game whose items the user lists. A puzzle takes their keys too. */
export const listedKinds = () => Object.values(state.catalogue.kinds).filter(({ listed }) => listed);

/** @param {boolean} pictures The kind that takes a list of pictures, or else a list of words. */
export const kindThatLists = (pictures) =>
  /** @type {GameKind} */ (listedKinds().find((kind) => kind.lists_pictures === pictures));

/** @param {GameKind} kind The built-in sets or lists that its key can name. */
export const builtInFor = (kind) => (kind.lists_pictures ? state.catalogue.pictures : state.catalogue.words);

/**
 * @param {Path} path
 * @param {"values" | "with_style" | "effective"} which As written, with a game's style beneath, or with all defaults.
 * @param {Pack} from
 * @returns {Written}
 */
export function lookUp(path, which = "values", from = pack()) {
  const inGame = path[0] === "games" && path.length > 1;
  const root = inGame
    ? from.games[Number(path[1])]?.[which]
    : from[which === "with_style" ? "values" : which];
  /** @type {(value: Written, step: string | number) => Written} */
  const into = (value, step) => (value && typeof value === "object" ? value[step] : undefined);
  return path.slice(inGame ? 2 : 0).reduce(into, root);
}

let draw = () => {};
let due = false;

/** @param {() => void} drawPage */
export function drawWith(drawPage) {
  draw = drawPage;
}

/** Draws once, after whatever is running now. */
export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    draw();
  });
}

/**
 * Draws, and then moves the focus.
 * @param {string} selector
 */
export function focusOn(selector) {
  redraw();
  queueMicrotask(() => /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus());
}

/** @param {string} section */
export function goTo(section) {
  state.section = section;
  history.replaceState(null, "", `#${section}`);
  redraw();
}

/** @param {string} text What a screen reader should say. */
export function announce(text) {
  byId("announcer").textContent = text;
}

const TOAST_MS = 8000;

/**
 * Shows a brief message. An error stays until it is closed.
 * @param {string} text
 * @param {{ undo?: () => void, bad?: boolean }} options
 */
export function toast(text, options = {}) {
  const note = { text, ...options };
  state.toast = note;
  announce(text);
  redraw();
  if (!options.bad) setTimeout(() => state.toast === note && closeToast(), TOAST_MS);
}

export function closeToast() {
  state.toast = null;
  redraw();
}

/** @param {unknown} error */
export const showError = (error) => toast(error instanceof Error ? error.message : `${error}`, { bad: true });
